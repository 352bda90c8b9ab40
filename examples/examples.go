// Package examples embeds the pact, runs and recorded replies that `surety demo` plays.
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

// SmallJury names the three models that `make models` serves.
//
//go:embed jury.llamacpp.yaml
var SmallJury []byte

// BriefingReplies are what those models replied on the runs. Only `make record-demo` writes the file.
//
//go:embed briefing.replies.json
var BriefingReplies []byte
