// Package api tests that the public packages keep every name that a release has exported.
package api
