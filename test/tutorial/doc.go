// Package tutorial tests docs/tutorial.md by running its commands, with the built binary, against anvil.
package tutorial
