package main

import (
	"context"
	"fmt"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/surety/surety/internal/doctor"
	"github.com/surety/surety/internal/units"
	"github.com/surety/surety/jury"
)

func juryDoctorCommand() command {
	return command{
		name: "doctor", summary: "Check each seat's key, model, format and context",
		details: "It asks each seat three short questions, and sends one long text to see that the server reads it whole.\n" +
			"It exits with 1 if a seat is unfit.",
		example: "surety jury doctor --jury jury.yaml",
		flags: []cli.Flag{
			modelsFlag(),
			textFlag("seat", "", "check only the seat with this `NAME`"),
			&cli.IntFlag{Name: "probe-tokens", DefaultText: "all on your own server, and otherwise 16384", Usage: "check a context up to `N` tokens"},
		},
		run: juryDoctor,
	}
}

type doctorResult struct {
	Seats   []doctor.Report `json:"seats"`
	Warning string          `json:"warning,omitempty"`
}

func juryDoctor(ctx context.Context, s *session) error {
	const fewestProbeTokens = 1024
	limit := s.flags.Int("probe-tokens")
	if s.flags.IsSet("probe-tokens") && limit < fewestProbeTokens {
		return usagef("--probe-tokens must be at least %d", fewestProbeTokens)
	}
	config, err := s.neededJury()
	if err != nil {
		return err
	}
	seats, err := chosenSeats(s, config, config.Seats)
	if err != nil {
		return err
	}
	result := doctorResult{Warning: doctor.FamilyWarning(config)}
	var unfit []string
	// In turn, since local models may share a machine.
	for _, seat := range seats {
		tokens := doctor.ProbeTokens(seat, limit)
		s.progressf("Checking seat %s, with three short questions and a text of %s tokens.", seat.Name, units.Grouped(tokens))
		report := doctor.Examine(ctx, seat, jury.Options{}, tokens)
		if ctx.Err() != nil {
			return ctx.Err()
		}
		if result.Seats = append(result.Seats, report); !report.Fit {
			unfit = append(unfit, seat.Name)
		}
	}
	if err := s.print(result, result.write); err != nil || len(unfit) == 0 {
		return err
	}
	return fmt.Errorf("%s unfit: %s", count(len(unfit), "seat is", "seats are"), strings.Join(unfit, ", "))
}

func (r doctorResult) write(p *page) {
	for _, seat := range r.Seats {
		p.gap()
		state := "unfit"
		if seat.Fit {
			state = "fit"
		}
		p.linef("Seat %s is %s (%s).", seat.Seat, state, tokensInWords(seat.Tokens))
		writeCheck(p, "key", seat.Key)
		writeCheck(p, "model", seat.Model)
		writeCheck(p, "format", seat.Format)
		writeCheck(p, "context", seat.Context)
	}
	if r.Warning != "" {
		p.gap()
		p.linef("Warning: %s", r.Warning)
	}
}

func writeCheck(p *page, name string, check doctor.Check) {
	p.linef("  %s", strings.TrimSpace(fmt.Sprintf("%-8s %-10s %s", name, check.Status, check.Detail)))
	if check.Mend != "" {
		p.linef("%22sTo do: %s", "", check.Mend)
	}
}
