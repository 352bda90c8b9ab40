package main

import (
	"context"
	"fmt"
	"math"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/surety/surety/internal/rating"
	"github.com/surety/surety/internal/units"
)

func trustVetCommand() command {
	policy := rating.DefaultPolicy()
	flags := []cli.Flag{scoreFlag("composite", policy.Composite)}
	for _, d := range rating.Dimensions() {
		flags = append(flags, scoreFlag(flagOf(d), policy.Dimensions[d]))
	}
	return command{
		name: "vet", args: "ID", summary: "Hold an agent's trust record against a hiring policy, and fail if it falls short",
		details: "Each flag replaces that part of the default policy, and 0 asks nothing. A score can be bought by self-dealing,\n" +
			"so ask for --counterparties and --money where it matters.\n" + trustArgHelp,
		example: "surety trust vet acme/research-v3 --pact briefing.bundle.json --accuracy 75 --counterparties 2",
		flags: issuerFlags(append(flags,
			textFlag("within", units.Seconds(policy.Within.Seconds()).String(), "the longest `DURATION` since the last evaluation"),
			&cli.StringSliceFlag{Name: "certification", Usage: "`NAME` of one that it must hold; may be repeated"},
			&cli.UintFlag{Name: "counterparties", Usage: "the least `NUMBER` behind the score"},
			textFlag("money", "0", "the least `AMOUNT` of USDC behind the score"),
		)...),
		run: trustVet,
	}
}

func scoreFlag(name string, byDefault int) cli.Flag {
	return &cli.IntFlag{Name: name, Value: byDefault, Usage: "the least " + name + " `SCORE`"}
}

type vetReport struct {
	Passed bool          `json:"passed"`
	Checks rating.Checks `json:"checks"`
	Record rating.Record `json:"record"`
}

func trustVet(ctx context.Context, s *session) error {
	policy, err := s.policy()
	if err != nil {
		return err
	}
	record, err := s.trustRecord(ctx)
	if err != nil {
		return err
	}
	checks := policy.Apply(record, s.entryTime(ctx))
	unmet := checks.Unmet()
	err = s.print(vetReport{len(unmet) == 0, checks, record}, func(p *page) {
		s.writeRating(p, record)
		p.gap()
		rows := [][]any{{"pass", "the record is signed by " + s.nameAndAddress(record.Issuer)}}
		for _, check := range checks {
			rows = append(rows, []any{map[bool]string{true: "pass", false: "FAIL"}[check.Met], check.Reason})
		}
		p.table(rows)
	})
	if err == nil && len(unmet) > 0 {
		err = fmt.Errorf("%s does not meet the policy: %s", s.subjectName(record), strings.Join(unmet, "; "))
	}
	return err
}

func (s *session) policy() (p rating.Policy, err error) {
	score := func(flag string) int {
		least := s.flags.Int(flag)
		if least < 0 || least > 100 {
			err = usagef("--%s is a score from 0 to 100", flag)
		}
		return least
	}
	p = rating.Policy{
		Composite: score("composite"), Dimensions: map[rating.Dimension]int{},
		Certifications: s.flags.StringSlice("certification"), Counterparties: int(min(s.flags.Uint("counterparties"), math.MaxInt32)),
	}
	for _, d := range rating.Dimensions() {
		p.Dimensions[d] = score(flagOf(d))
	}
	if err != nil {
		return p, err
	}
	within, err := units.ParseSeconds(s.flags.String("within"))
	if err != nil {
		return p, usagef("--within: %v", err)
	}
	p.Within = within.Duration()
	if p.Money, err = units.ParseUSDC(s.flags.String("money")); err != nil {
		return p, usagef("--money: %v", err)
	}
	return p, nil
}
