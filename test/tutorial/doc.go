// Package tutorial tests the tutorial and the guides by running their commands with the built binary.
package tutorial
