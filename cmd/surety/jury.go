package main

import (
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/surety/surety/internal/units"
	"github.com/surety/surety/jury"
)

func juryCommand() command {
	return command{name: "jury", summary: "Try models as jurors before a pact names them", subcommands: []command{
		juryDoctorCommand(), juryAskCommand(), juryBenchCommand(),
	}}
}

func modelsFlag() cli.Flag {
	return textFlag("jury", "", "jury `FILE` that names the models")
}

// neededJury is jury for a command that cannot do without one.
func (s *session) neededJury() (jury.Config, error) {
	if s.flags.String("jury") == "" {
		return jury.Config{}, usagef("name the models with --jury FILE")
	}
	return s.jury()
}

// seatNamed returns the place of a seat in the jury. flag is where the name came from.
func seatNamed(config jury.Config, flag, name string) (int, error) {
	var names []string
	for _, seat := range config.Seats {
		names = append(names, seat.Name)
	}
	i := slices.Index(names, name)
	if i < 0 {
		return 0, usagef("--%s must name one of the seats of the --jury file: %q", flag, names)
	}
	return i, nil
}

// chosenSeats narrows a list, which has an item for each seat, to the one that --seat names, if it names one.
func chosenSeats[T any](s *session, config jury.Config, all []T) ([]T, error) {
	if !s.flags.IsSet("seat") {
		return all, nil
	}
	i, err := seatNamed(config, "seat", s.flags.String("seat"))
	if err != nil {
		return nil, err
	}
	return all[i : i+1], nil
}

func tokensInWords(tokens jury.Tokens) string {
	return units.Grouped(tokens.Prompt) + " tokens in, " + units.Grouped(tokens.Completion) + " out"
}

// inWords lists names as "a, b and c".
func inWords(names []string) string {
	last := len(names) - 1
	if last < 1 {
		return strings.Join(names, "")
	}
	return strings.Join(names[:last], ", ") + " and " + names[last]
}
