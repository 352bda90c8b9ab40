package main

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"path/filepath"

	"github.com/urfave/cli/v2"

	"github.com/surety/surety/examples"
	"github.com/surety/surety/internal/atomicfile"
	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/recording"
	"github.com/surety/surety/internal/simulate"
	"github.com/surety/surety/jury"
)

func simulateCommand() command {
	return command{
		name: "simulate", args: "FILE RECORDS", summary: "Learn what a pact would have cost, on your own runs",
		details: "FILE is a pact file. RECORDS has one JSON object a line, for each step, fact or end of a run, such as\n" +
			"`{\"run\": \"week-1\", \"role\": \"writer\", \"ended\": \"2026-04-06T10:00:00Z\", \"output\": \"Yields fell.\"}`.\n" +
			"They are played on a chain inside the process, through the same contracts, seats and relayer as in\n" +
			"production. It needs no key and no network.\n" + tracesHelp,
		example: "surety simulate examples/briefing.pact.yaml examples/briefing.runs.jsonl\n" +
			"surety simulate examples/briefing.pact.yaml examples/briefing.runs.jsonl --html cases.html\n" +
			"surety simulate examples/agent.pact.yaml traces.json --map 'agent=summarise*'",
		flags: append(tracesFlags(), juryFlag(), textFlag("html", "", "also write each case's page to one HTML `FILE`, which needs no server")),
		run:   simulateFiles,
	}
}

func demoCommand() command {
	return command{
		name: "demo", summary: "Play the built-in example, from bond to withdrawal",
		details: "The jury's replies are recordings of three small open models, checked again as they are played.",
		example: "surety demo\nsurety demo --jury examples/jury.llamacpp.yaml",
		flags:   []cli.Flag{textFlag("jury", "", "jury `FILE` that names live models, to ask in place of the recordings")},
		run:     demo,
	}
}

func juryFlag() cli.Flag {
	return textFlag("jury", "", "jury `FILE` that names the models; without it, what needs a model is not judged")
}

func demo(ctx context.Context, s *session) error {
	if s.flags.String("jury") != "" {
		script, err := simulate.Example()
		if err != nil {
			return err
		}
		return s.simulate(ctx, script)
	}
	tape, err := recording.Replay(examples.BriefingReplies)
	if err != nil {
		return err
	}
	result, err := simulate.Demo(ctx, tape)
	if err != nil {
		return err
	}
	defer s.progressf("To ask live models, name them with --jury FILE.")
	return s.print(result, func(p *page) { p.lines(result.Story()) })
}

func simulateFiles(ctx context.Context, s *session) error {
	if err := checkPagesPath(s.flags.String("html"), s.arg(0), s.arg(1), s.flags.String("jury")); err != nil {
		return err
	}
	if filepath.Ext(s.arg(0)) == ".jsonl" {
		return usagef("the pact file comes first, and then the records")
	}
	data, err := readFile(s.arg(0), maxInputBytes)
	if err != nil {
		return err
	}
	draft, err := pact.Load(s.arg(0), data)
	if err != nil {
		return err
	}
	runs, err := s.readRuns(s.arg(1), draft.WritingRules(), nil) // no money is at stake
	if err != nil {
		return err
	}
	script, err := simulate.Load(simulate.File{Name: s.arg(0), Data: data}, simulate.File{Name: runs.name, Data: runs.data})
	if err != nil {
		return err
	}
	return s.simulate(ctx, script)
}

func (s *session) simulate(ctx context.Context, script *simulate.Script) error {
	models, err := s.jury()
	if err != nil {
		return err
	}
	if len(models.Seats) > 0 {
		s.progressf("Playing the runs, and asking %s where code cannot decide.", count(len(models.Seats), "model", "models"))
	}
	pages := s.flags.String("html")
	script.KeepsPages = pages != ""
	result, err := simulate.Run(ctx, script, models, jury.Options{})
	if err != nil {
		return err
	}
	if len(models.Seats) == 0 && len(result.NotJudged) > 0 {
		defer s.progressf("To have models judge the rest, name them with --jury FILE.")
	}
	if err := s.print(result, func(p *page) { p.lines(result.Story()) }); err != nil || pages == "" {
		return err
	}
	var file bytes.Buffer
	if err := result.Pages.Render(&file); err != nil {
		return err
	}
	if err := atomicfile.Write(pages, file.Bytes()); err != nil {
		return fmt.Errorf("--html: %w", err)
	}
	s.progressf("Wrote %s to %s. It quotes the evidence, so send it only to those who may read that.", count(len(result.Claims), "case", "cases"), pages)
	return nil
}

// checkPagesPath refuses a path that would lose an input, before any model is paid.
func checkPagesPath(path string, inputs ...string) error {
	out, err := os.Stat(path)
	if err != nil {
		return nil //nolint:nilerr // there is nothing to lose
	}
	if !out.Mode().IsRegular() {
		return usagef("--html: %s is not an ordinary file: name one", path)
	}
	for _, input := range inputs {
		if in, err := os.Stat(input); err == nil && os.SameFile(in, out) {
			return usagef("--html: %s is one of the inputs: name another file", path)
		}
	}
	return nil
}

// jury reads the file that --jury names. With no such flag the result has no seats.
func (s *session) jury() (jury.Config, error) {
	path := s.flags.String("jury")
	if path == "" {
		return jury.Config{}, nil
	}
	data, err := readFile(path, maxInputBytes)
	if err != nil {
		return jury.Config{}, err
	}
	return jury.ParseConfig(path, data)
}
