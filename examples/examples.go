// Package examples embeds the pact and runs that `surety demo` plays.
package examples

import _ "embed" // for the files

// BriefingPact is a joint pact: three agents write a weekly briefing for an advisory firm's clients.
//
//go:embed briefing.pact.yaml
var BriefingPact []byte

// BriefingRuns are five weeks of that work, four of which break the pact.
//
//go:embed briefing.runs.jsonl
var BriefingRuns []byte
