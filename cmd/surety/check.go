package main

import (
	"context"
	"fmt"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/surety/surety/internal/client"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/gate"
	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/server/wire"
)

func checkCommand() command {
	return command{
		name: "check", args: "PACT", summary: "Ask the gate whether a draft step may go ahead",
		details: "The exit status is 0 for allow, 3 for deny and 4 for halt. It needs the home's logging key, and no account.\n" +
			"The host logs the decision with the draft, and the receipt is kept in the home. Give the step as to\n" +
			"`surety evidence append`, and log it there once it is done.\n" + pactArgHelp + "\n" +
			"With --offline, PACT is a pact file or a bundle file. Nothing is logged, no model is asked and nothing yields.",
		example: "surety check briefing.bundle.json --stage midflight --run week-16 --output @note.txt --meta '{\"feed\": \"marketwire\"}'\n" +
			"surety check briefing.pact.yaml --offline --records briefing.runs.jsonl --stage midflight --role summarizer --consumes week-16/note --output 'Oil rose 3%.'",
		flags: []cli.Flag{
			textFlag("stage", "", "the `STAGE`: preflight, midflight or posthoc"),
			textFlag("role", "", "the `ROLE`, if the home has keys for more than one"),
			textFlag("run", "", "the run's `NAME`"),
			&cli.StringSliceFlag{Name: "consumes", Usage: "`ID` of an entry, or with --offline of a record, whose output the step uses"},
			textFlag("started", "", "`TIME` at which the step began; by default when it ended"),
			textFlag("ended", "", "`TIME` at which the draft was ready; by default now, or with --offline when what it consumes ended"),
			textFlag(evidence.Input, "", "`PAYLOAD` that the step was given"),
			textFlag(evidence.Output, "", "`PAYLOAD` that it would pass on"),
			textFlag(evidence.Meta, "", "`PAYLOAD` about the step, usually a JSON object"),
			switchFlag("text", "take the input and the output as text, even if they look like JSON"),
			switchFlag("offline", "judge the draft here, with no host"),
			textFlag("records", "", "with --offline, a `FILE` of records that has the facts and the earlier work"),
			hostFlag(),
		},
		run: check,
	}
}

func check(ctx context.Context, s *session) error {
	stage := pact.Stage(strings.ToLower(s.flags.String("stage")))
	if gate.CheckStage(stage) != nil {
		return usagef("--stage takes preflight, midflight or posthoc")
	}
	ask := s.checkAtHost
	if s.flags.Bool("offline") {
		ask = s.checkOffline
	} else if s.flags.IsSet("records") {
		return usagef("--records goes with --offline")
	}
	answer, err := ask(ctx, stage)
	if err != nil {
		return err
	}
	answer.Note = nil // it is among the receipts
	if err := s.print(answer, func(p *page) { writeAnswer(p, answer) }); err != nil || answer.Action == gate.Allow {
		return err
	}
	if answer.Action == gate.Halt {
		return exitStatus(exitHalt)
	}
	return exitStatus(exitDeny)
}

func (s *session) checkAtHost(ctx context.Context, stage pact.Stage) (answer wire.CheckAnswer, err error) {
	draft, err := s.draftEntry(ctx)
	if err != nil {
		return answer, err
	}
	l, writer, err := s.loggingWriter(ctx)
	if err != nil {
		return answer, err
	}
	if draft.Ended.IsZero() {
		draft.Ended = s.entryTime(ctx)
	}
	if answer, err = writer.Check(ctx, stage, draft); err != nil || answer.Note == nil {
		return answer, err
	}
	return answer, s.keepReceipt(l, evidence.Receipted{Entry: *answer.Note, Receipt: *answer.Receipt})
}

// loggingWriter returns the pact's log, and the writer that the home's logging key and --role choose.
func (s *session) loggingWriter(ctx context.Context) (pactLog, *client.Writer, error) {
	l, err := s.pactLog(ctx, nil)
	if err != nil {
		return l, nil, err
	}
	tenure, err := s.loggingTenure(l)
	if err != nil {
		return l, nil, err
	}
	writer, err := s.logAs(l, tenure)
	return l, writer, err
}

func (s *session) keepReceipt(l pactLog, receipted evidence.Receipted) error {
	if err := s.home.KeepReceipts(l.Pact, []evidence.Receipted{receipted}); err != nil {
		return fmt.Errorf("entry %s is logged, but its receipt was not kept: %w", receipted.Receipt.ID, err)
	}
	return nil
}

func writeAnswer(p *page, answer wire.CheckAnswer) {
	p.linef("%s: %s", answer.Action, answer.Reason)
	if len(answer.Results) > 0 {
		rows := [][]any{{"Predicate", "Result"}}
		for _, result := range answer.Results {
			rows = append(rows, []any{result.Predicate, strings.ReplaceAll(string(result.Outcome), "_", " ")})
		}
		p.gap()
		p.table(rows)
	}
	if answer.Receipt != nil {
		p.gap()
		p.linef("Logged as note %d, %s.", answer.Receipt.Index, answer.ID)
	}
}
