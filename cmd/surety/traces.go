package main

import (
	"errors"
	"fmt"
	"slices"

	"github.com/urfave/cli/v2"

	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/home"
	"github.com/surety/surety/internal/otlp"
	"github.com/surety/surety/internal/records"
	"github.com/surety/surety/internal/yamldoc"
)

const tracesHelp = "Exported OpenTelemetry traces will do in place of records, as JSON or protobuf, gzipped or not."

func mapFlag() cli.Flag {
	return &cli.StringSliceFlag{Name: "map", Usage: "`ROLE=PATTERN`: the role has the spans whose name, agent or service fits, and * is any text; other spans are left out"}
}

// tracesFlags belong on every command that calls readRuns.
func tracesFlags() []cli.Flag {
	return []cli.Flag{mapFlag(), textFlag("save-records", "", "write the records that were made of traces to a new `FILE`, to read or to add facts to")}
}

func (s *session) spanRules() (rules []otlp.Rule, err error) {
	for _, text := range s.flags.StringSlice("map") {
		rule, err := otlp.ParseRule(text)
		if err != nil {
			return nil, usagef("--map: %v", err)
		}
		rules = append(rules, rule)
	}
	return rules, nil
}

// runsFile is a records file, which may have been made of traces.
type runsFile struct {
	name    string
	data    []byte
	account *otlp.Account // nil unless it was
}

// readRuns takes only chosen spans for the roles that are delivering.
func (s *session) readRuns(path string, channel evidence.Channel, delivering []string) (runsFile, error) {
	data, err := readFile(path, records.MaxFileBytes)
	if err != nil {
		return runsFile{}, err
	}
	spans, err := otlp.ReadFile(data)
	switch {
	case err == nil:
		return s.recordsOf(path, spans, channel, delivering)
	case !errors.Is(err, otlp.ErrNotTraces):
		return runsFile{}, fmt.Errorf("%s: %w", path, err)
	case s.flags.IsSet("map") || s.flags.IsSet("save-records"):
		return runsFile{}, usagef("--map and --save-records are for traces, and %s holds none", path)
	}
	return runsFile{name: path, data: data}, nil
}

func (s *session) recordsOf(path string, spans []otlp.Span, channel evidence.Channel, delivering []string) (runsFile, error) {
	rules, err := s.spanRules()
	if err != nil {
		return runsFile{}, err
	}
	roles := slices.Compact(slices.Sorted(slices.Values(rolesOf(
		slices.DeleteFunc(slices.Clone(channel.Writers), func(w evidence.Writer) bool { return !w.Works })))))
	for _, rule := range rules {
		if !slices.Contains(roles, rule.Role) {
			return runsFile{}, usagef("--map: no role %q works in the pact: %s", rule.Role, yamldoc.Suggest(rule.Role, roles))
		}
	}
	data, account, err := otlp.Records(spans, rules, roles, delivering)
	if err != nil {
		return runsFile{}, err
	}
	s.progressf("%s holds %s, and gives %s.", path, count(account.Spans, "span", "spans"), count(account.Taken, "step", "steps"))
	for _, skipped := range account.Skipped {
		s.progressf("  %s", skipped)
	}
	if account.Taken == 0 {
		return runsFile{}, fmt.Errorf("no span in %s is a step, for the reasons above", path)
	}
	file := runsFile{name: path + " (as records)", data: data, account: &account}
	if saved := s.flags.String("save-records"); saved != "" {
		file.name, err = saved, home.WriteNew(saved, data)
	}
	return file, err
}
