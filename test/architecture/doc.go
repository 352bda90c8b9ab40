// Package architecture tests that the code is laid out as docs/architecture.md says.
package architecture
