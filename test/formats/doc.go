// Package formats opens the files that each release of Surety wrote, so that every later one must.
// docs/reference/formats.md lists them.
package formats
