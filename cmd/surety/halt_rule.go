package main

import (
	"context"
	"fmt"
	"slices"

	"github.com/urfave/cli/v2"

	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/client"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/gate"
)

func haltRuleCommand() command {
	return command{
		name: "rule", args: "PACT HALT", summary: "End a halt, as the pact's arbiter",
		details: "It needs the arbiter's logging key, from `surety evidence key`. A ruling is final, and moves no money.\n" +
			"HALT is an id from `surety halt list`, or the start of one.\n" + pactArgHelp,
		example: `surety halt rule briefing.bundle.json 0x7c41d9e0 --yield concise --reason "The disclosure is required in full."`,
		flags: []cli.Flag{
			switchFlag("proceed", "the run goes on, and nothing yields"),
			switchFlag("stop", "every later check under the run's name is denied"),
			textFlag("yield", "", "the `PREDICATE` of a conflict that gives way, for the draft that fails it"),
			textFlag("reason", "", "`TEXT`, or @FILE, for the log"),
			textFlag("run", "", "the `NAME` of the halted run, if there are too many halts to list"),
			hostFlag(),
		},
		run: haltRule,
	}
}

func haltRule(ctx context.Context, s *session) error {
	ruling, err := s.arbitersRuling()
	if err != nil {
		return err
	}
	l, err := s.pactLog(ctx, nil)
	if err != nil {
		return err
	}
	tenure, err := l.writer(evidence.RoleArbiter, anyWriter)
	if err != nil {
		return fmt.Errorf("pact %s names no arbiter", s.pactName(l.Pact))
	}
	writer, err := s.logAs(l, tenure)
	if err != nil {
		return err
	}
	halts, _, err := writer.Reader().Halts(ctx, s.flags.String("run"))
	if err != nil {
		return err
	}
	halts = slices.DeleteFunc(halts, func(h client.Halt) bool { return !startsID(s.arg(1), h.ID) })
	if len(halts) == 0 {
		return fmt.Errorf("no open halt has that id: see `surety halt list %s`", chain.Short(l.Pact))
	}
	if len(halts) > 1 {
		return usagef("%d open halts have an id that begins so: give more of it", len(halts))
	}
	logged, err := writer.Rule(ctx, halts[0], ruling, s.entryTime(ctx))
	if err != nil {
		return err
	}
	if err := s.keepReceipt(l, logged.Receipted); err != nil {
		return err
	}
	effect := map[gate.Order]string{
		gate.Proceed: "the halt is lifted", gate.Stop: "the run is stopped", gate.MakeYield: ruling.Predicate + " yields, and the halt is lifted",
	}[ruling.Order]
	return s.printf(map[string]any{"id": logged.Receipt.ID, "receipt": logged.Receipt, "halt": halts[0].ID, "run": halts[0].Run, "order": ruling.Order},
		"Ruled on %s in run %s: %s.", chain.Short(halts[0].ID), halts[0].Run, effect)
}

func (s *session) arbitersRuling() (ruling gate.Ruling, err error) {
	ruling.Predicate = s.flags.String("yield")
	given := 0
	for order, set := range map[gate.Order]bool{gate.Proceed: s.flags.Bool("proceed"), gate.Stop: s.flags.Bool("stop"), gate.MakeYield: ruling.Predicate != ""} {
		if set {
			ruling.Order, given = order, given+1
		}
	}
	if given != 1 || !s.flags.IsSet("reason") {
		return ruling, usagef("give --reason, and one of --proceed, --stop and --yield")
	}
	ruling.Reason, err = s.textOrFile("reason")
	return ruling, err
}
