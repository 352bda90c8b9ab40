package simulate

import (
	"context"
	"time"

	"github.com/surety/surety/examples"
	"github.com/surety/surety/internal/recording"
	"github.com/surety/surety/jury"
)

// Example returns the built-in pact and its runs.
func Example() (*Script, error) {
	return Load(
		File{Name: "briefing.pact.yaml", Data: examples.BriefingPact},
		File{Name: "briefing.runs.jsonl", Data: examples.BriefingRuns},
	)
}

// Demo runs the example with the small open models, whose replies come through the tape.
func Demo(ctx context.Context, tape *recording.Tape) (*Result, error) {
	script, err := Example()
	if err != nil {
		return nil, err
	}
	models, err := jury.ParseConfig("jury.llamacpp.yaml", examples.SmallJury)
	if err != nil {
		return nil, err
	}
	result, err := Run(ctx, script, models, jury.Options{Transport: tape, RetryWait: time.Millisecond})
	if err != nil {
		return nil, err
	}
	if err := tape.Err(); err != nil {
		return nil, err
	}
	result.Recorded = true
	return result, nil
}
