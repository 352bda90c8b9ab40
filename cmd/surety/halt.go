package main

import (
	"context"
	"encoding/json"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/urfave/cli/v2"

	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/client"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/gate"
	"github.com/surety/surety/internal/predicate"
)

func haltCommand() command {
	return command{
		name: "halt", summary: "Halt a run in a dispute, and rule on halts as the arbiter", details: pactArgHelp,
		subcommands: []command{
			{
				name: "dispute", args: "PACT", summary: "Halt a run until the arbiter rules",
				details: "It needs the logging key of a working role. The dispute stays in the log under that role's name.\n" + pactArgHelp,
				example: `surety halt dispute briefing.bundle.json --run week-16 --predicate no_conflicts --reason "The brief names a listed firm."`,
				flags: []cli.Flag{
					textFlag("role", "", "the `ROLE`, if the home has keys for more than one"),
					textFlag("run", "", "the run's `NAME`"),
					textFlag("reason", "", "`TEXT`, or @FILE, for the arbiter"),
					textFlag("predicate", "", "`ID` of the predicate that you believe is broken"),
					textFlag("entry", "", "`ID` of the entry that you object to"),
					hostFlag(),
				},
				run: haltDispute,
			},
			{
				name: "list", args: "PACT", summary: "List the halts that await the arbiter, with their grounds",
				details: "It shows the start of each draft in a conflict. With --json it gives them whole.\n" + pactArgHelp,
				example: "surety halt list briefing.bundle.json --account umpire",
				flags:   []cli.Flag{textFlag("run", "", "only the run with this `NAME`"), hostFlag()},
				run:     haltList,
			},
			haltRuleCommand(),
		},
	}
}

func haltDispute(ctx context.Context, s *session) (err error) {
	run, dispute := s.flags.String("run"), gate.Dispute{Predicate: s.flags.String("predicate")}
	if run == "" || !s.flags.IsSet("reason") {
		return usagef("a dispute needs --run and --reason")
	}
	if dispute.Reason, err = s.textOrFile("reason"); err != nil {
		return err
	}
	if s.flags.IsSet("entry") {
		if dispute.Entry, err = parseEntryID("entry", s.flags.String("entry")); err != nil {
			return err
		}
	}
	l, writer, err := s.loggingWriter(ctx)
	if err != nil {
		return err
	}
	logged, err := writer.Dispute(ctx, run, dispute, s.entryTime(ctx))
	if err != nil {
		return err
	}
	if err := s.keepReceipt(l, logged.Receipted); err != nil {
		return err
	}
	return s.printf(map[string]any{"id": logged.Receipt.ID, "receipt": logged.Receipt},
		"Run %s is halted until the arbiter rules on %s.", run, chain.Short(logged.Receipt.ID))
}

// listedHalt is a halt as --json gives it.
type listedHalt struct {
	ID       common.Hash    `json:"id"`
	Index    int64          `json:"index"`
	Run      string         `json:"run"`
	Role     string         `json:"role"`
	Since    time.Time      `json:"since"`
	Grounds  string         `json:"grounds"`
	Dispute  *gate.Dispute  `json:"dispute,omitempty"`
	Conflict *gate.Conflict `json:"conflict,omitempty"`
	Drafts   []listedDraft  `json:"drafts,omitempty"`
}

// listedDraft is what a ruling would allow, if the predicate that it fails were to yield.
type listedDraft struct {
	Fails   string          `json:"fails"`
	Started time.Time       `json:"started"`
	Ended   time.Time       `json:"ended"`
	Input   json.RawMessage `json:"input,omitempty"`
	Output  json.RawMessage `json:"output,omitempty"`
	Meta    json.RawMessage `json:"meta,omitempty"`
}

func haltList(ctx context.Context, s *session) error {
	l, err := s.logToRead(ctx)
	if err != nil {
		return err
	}
	halts, more, err := l.host.Halts(ctx, s.flags.String("run"))
	if err != nil {
		return err
	}
	listed := make([]listedHalt, len(halts))
	for i, halt := range halts {
		listed[i] = listHalt(halt)
	}
	if more {
		s.progressf("There are more halts than these: rule on some, or choose a run with --run.")
	}
	return s.print(listed, func(p *page) {
		for _, halt := range listed {
			halt.write(p)
		}
		if len(listed) == 0 {
			p.linef("No halt awaits the arbiter.")
		}
	})
}

func listHalt(h client.Halt) listedHalt {
	listed := listedHalt{
		ID: h.ID, Index: h.Index, Run: h.Run, Role: h.Role, Since: h.Ended, Grounds: h.Grounds(), Dispute: h.Dispute, Conflict: h.Conflict,
	}
	draft := func(step *evidence.Step, fails string) listedDraft {
		return listedDraft{Fails: fails, Started: step.Started, Ended: step.Ended, Input: step.Input, Output: step.Output, Meta: step.Meta}
	}
	if h.Conflict != nil {
		listed.Drafts = []listedDraft{draft(h.Denied, h.Conflict.Passes), draft(h.Step, h.Conflict.Fails)}
	}
	return listed
}

func (h listedHalt) write(p *page) {
	p.gap()
	p.linef("%s  run %s, since %s", chain.Short(h.ID), h.Run, h.Since.UTC().Format(time.RFC3339))
	if d := h.Dispute; d != nil {
		p.linef("  %s disputes it: %s", h.Role, d.Reason)
		if d.Predicate != "" {
			p.linef("  Predicate: %s", d.Predicate)
		}
		if d.Entry != (common.Hash{}) {
			p.linef("  Entry: %s", d.Entry)
		}
		return
	}
	p.linef("  %s", h.Grounds)
	for _, draft := range h.Drafts {
		p.linef("  The draft that fails %s: %.300s", draft.Fails, predicate.Text(draft.Output))
	}
}
