// Package docs embeds the part of the manual that the program prints.
package docs

import _ "embed" // for the file

// PactSchema is the JSON Schema of a pact file.
//
//go:embed pact.schema.json
var PactSchema string
