package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/urfave/cli/v2"

	"github.com/surety/surety/internal/bench"
	"github.com/surety/surety/internal/units"
)

const maxParallel = 64

func juryBenchCommand() command {
	return command{
		name: "bench", args: "CASES...", summary: "Score a jury on labelled cases",
		details: "CASES are files or folders: Surety's JSON Lines, SummEdits, StorySumm or Who&When. It estimates the cost and\n" +
			"asks first. Each answer is stored as it comes, so the same command carries on where it stopped.",
		example: "surety jury bench examples/sway.cases.jsonl --jury jury.yaml\n" +
			"surety jury bench data/summedits --jury jury.yaml --sample 200 --price a=2/8 --dry-run\n" +
			"surety jury bench storysumm.json --recorded predicted_labels",
		flags: []cli.Flag{
			modelsFlag(),
			textFlag("results", "jury-bench.results", "`FILE` that keeps the answers"),
			&cli.UintFlag{Name: "sample", DefaultText: "all", Usage: "take `N` cases, balanced by label"},
			&cli.Uint64Flag{Name: "seed", Value: 1, Usage: "`NUMBER` that fixes the sample"},
			&cli.UintFlag{Name: "max-chars", DefaultText: "no limit", Usage: "leave out cases with more than `N` characters of evidence"},
			&cli.Float64Flag{Name: "pass-mark", Value: 1, Usage: "the lowest `SCORE` that keeps a promise, where a case gives none"},
			&cli.StringSliceFlag{Name: "price", Usage: "`SEAT=IN/OUT`: dollars for a million tokens; once for each seat"},
			textFlag("seat", "", "ask only the seat with this `NAME`"),
			switchFlag("in-turn", "ask one seat after another, for models that share a machine"),
			&cli.IntFlag{Name: "parallel", Value: 1, Usage: "put `N` questions to each seat at once"},
			switchFlag("dry-run", "estimate the cost, and ask no model"),
			switchFlag("report", "score the answers so far, and ask no model"),
			&cli.StringSliceFlag{Name: "recorded", Usage: "replay StorySumm's recorded votes at `PATH`, in place of --jury; may be repeated"},
		},
		run: juryBench,
	}
}

// benchCases says which cases a bench took.
type benchCases struct {
	Formats  []string `json:"formats"`
	Read     int      `json:"read"`
	MaxChars uint     `json:"maxChars,omitempty"`
	TooLong  int      `json:"leftOutAsTooLong"`
	Taken    int      `json:"taken"`
	Seed     uint64   `json:"seed"`

	list []bench.Case
}

func (c benchCases) String() string {
	text := fmt.Sprintf("Read %s (%s).", count(c.Read, "case", "cases"), inWords(c.Formats))
	if c.MaxChars > 0 {
		text += fmt.Sprintf(" Left out %d with more than %s characters.", c.TooLong, units.Grouped(int(c.MaxChars)))
	}
	if c.Taken < c.Read-c.TooLong {
		text += fmt.Sprintf(" Sampled %d with seed %d.", c.Taken, c.Seed)
	}
	return text
}

func (s *session) benchCases() (benchCases, error) {
	set, err := bench.Load(s.args...)
	if err != nil {
		return benchCases{}, err
	}
	c := benchCases{Formats: set.Formats, Read: len(set.Cases), MaxChars: s.flags.Uint("max-chars"), Seed: s.flags.Uint64("seed")}
	short := slices.DeleteFunc(set.Cases, func(one bench.Case) bool { return c.MaxChars > 0 && uint(one.Size()) > c.MaxChars })
	if len(short) == 0 {
		return c, fmt.Errorf("every case has more than the %d characters of --max-chars", c.MaxChars)
	}
	all := uint(len(short))
	c.list = bench.Sample(short, int(min(cmp.Or(s.flags.Uint("sample"), all), all)), c.Seed)
	c.TooLong, c.Taken = c.Read-len(short), len(c.list)
	return c, nil
}

func (s *session) checkBenchFlags() error {
	switch mark := s.flags.Float64("pass-mark"); {
	case s.flags.IsSet("jury") == s.flags.IsSet("recorded"):
		return usagef("give either --jury FILE, or --recorded PATH")
	case s.flags.IsSet("sample") && s.flags.Uint("sample") == 0:
		return usagef("--sample must be more than zero")
	case s.flags.Int("parallel") < 1 || s.flags.Int("parallel") > maxParallel:
		return usagef("--parallel must be from 1 to %d", maxParallel)
	case mark > 0 && mark <= 1:
		return nil
	default:
		return usagef("--pass-mark must be above 0, up to 1")
	}
}

func juryBench(ctx context.Context, s *session) error {
	if err := s.checkBenchFlags(); err != nil {
		return err
	}
	cases, err := s.benchCases()
	if err != nil {
		return err
	}
	if s.flags.IsSet("recorded") {
		return s.replayVotes(cases)
	}
	config, err := s.neededJury()
	if err != nil {
		return err
	}
	var unfinished error
	if !s.flags.Bool("report") {
		ask, err := s.planBench(ctx, config, cases)
		if err != nil {
			return err
		}
		unfinished = ask()
	}
	results, err := bench.ReadResults(s.flags.String("results"))
	if err != nil {
		return err
	}
	var judges []bench.Judge
	result := benchResult{Cases: cases, PassMark: s.flags.Float64("pass-mark")}
	for _, seat := range bench.Seats(config) {
		judges = append(judges, seat.Judge(cases.list, results, result.PassMark))
	}
	result.Report = bench.Score(cases.list, judges, config.Threshold, cases.Seed)
	return errors.Join(s.print(result, result.write), unfinished)
}

func (s *session) replayVotes(cases benchCases) error {
	judges, skipped, err := bench.Recordings(cases.list, s.flags.StringSlice("recorded")...)
	if err != nil {
		return err
	}
	if len(skipped) > 0 {
		s.progressf("Left out, since they hold scores and no votes: %s.", inWords(skipped))
	}
	result := benchResult{
		Cases: cases, RecordedBy: "the authors of StorySumm (Subbiah et al., 2024), with their own prompts",
		Report: bench.Score(cases.list, judges, len(judges)/2+1, cases.Seed),
	}
	return s.print(result, result.write)
}
