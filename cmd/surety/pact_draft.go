package main

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"strings"

	"github.com/surety/surety/docs"
	"github.com/surety/surety/internal/atomicfile"
	"github.com/surety/surety/internal/home"
	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/party"
	"github.com/surety/surety/internal/textfile"
	"github.com/surety/surety/internal/yamldoc"
)

func pactInit(_ context.Context, s *session) error {
	template, err := pact.Template(s.flags.String("template"))
	if err != nil {
		return usagef("--template: %v", err)
	}
	path := cmp.Or(s.arg(0), "pact.yaml")
	if err := home.WriteNew(path, template); errors.Is(err, fs.ErrExist) {
		return fmt.Errorf("%s exists: name another file", path)
	} else if err != nil {
		return err
	}
	return s.printf(map[string]any{"file": path}, "Wrote %s. `surety pact lint %[1]s` lists what to fill in.", path)
}

type lintResult struct {
	File string `json:"file"`
	pact.Report
}

func pactLint(_ context.Context, s *session) error {
	var results []lintResult
	failed := 0
	for _, path := range s.args {
		result := s.lint(path)
		if len(result.Errors) > 0 || (len(result.Gaps) > 0 && s.flags.Bool("strict")) {
			failed++
		}
		results = append(results, result)
	}
	err := s.print(results, func(p *page) {
		for _, result := range results {
			result.write(p)
		}
	})
	if err == nil && failed > 0 {
		err = fmt.Errorf("%s did not pass", count(failed, "file", "files"))
	}
	return err
}

func (s *session) lint(path string) lintResult {
	var report pact.Report
	if data, err := readFile(path, maxInputBytes); err != nil {
		report.Errors = yamldoc.Problems{{File: path, Message: strings.TrimPrefix(s.sentence(err), path+": ")}}
	} else {
		var draft *pact.Draft
		if draft, report = pact.Lint(path, data); draft != nil {
			report.Warnings = append(report.Warnings, draft.CheckSubPacts(s.home.Shelf.Get)...)
		}
	}
	return lintResult{path, pact.Report{Errors: orEmpty(report.Errors), Gaps: orEmpty(report.Gaps), Warnings: orEmpty(report.Warnings)}}
}

func (r lintResult) write(p *page) {
	line := func(kind string, problem yamldoc.Problem) {
		problem.Message = kind + ": " + problem.Message
		p.linef("%s", problem)
	}
	for _, problem := range r.Errors {
		line("error", problem)
	}
	needed := 0
	for _, gap := range r.Gaps {
		if gap.Kind == pact.GapDefault {
			line("gap (optional)", gap.Problem)
		} else {
			needed++
			line("gap", gap.Problem)
		}
	}
	for _, problem := range r.Warnings {
		line("warning", problem)
	}
	p.linef("%s: %s, %s, %s", r.File, count(len(r.Errors), "error", "errors"),
		count(len(r.Gaps), "gap", "gaps"), count(len(r.Warnings), "warning", "warnings"))
	switch {
	case len(r.Errors) > 0:
	case needed > 0:
		p.linef("Fill in %s before `surety pact propose`. `surety simulate` supplies parties, a host and a jury of its own.", count(needed, "gap", "gaps"))
	case len(r.Gaps) > 0:
		p.linef("Each gap has a default, so it can be proposed as it is.")
	}
}

func pactSchema(_ context.Context, s *session) error {
	return s.print(json.RawMessage(docs.PactSchema), func(p *page) { p.lines(docs.PactSchema) })
}

// isBundle tells a bundle from a pact file, which has no salt.
func isBundle(data []byte) bool {
	var fields struct{ Salt string }
	text, err := textfile.Decode(data)
	return err == nil && json.Unmarshal(text, &fields) == nil && fields.Salt != ""
}

func pactPropose(ctx context.Context, s *session) error {
	draft, err := s.completeDraft(s.arg(0))
	if err != nil {
		return err
	}
	view, err := s.view(ctx)
	if err != nil {
		return err
	}
	bundle, err := draft.Freeze(party.Proposal(ctx, view, s.resolve))
	if err != nil {
		return err
	}
	out, err := s.keepBundle(bundle, stem(s.arg(0))+".bundle.json")
	if err != nil {
		return err
	}
	return s.print(map[string]any{"pact": bundle.ID(), "version": bundle.Number(), "file": out, "signers": bundle.Signers()}, func(p *page) {
		p.linef("Wrote %s, the bundle of pact %s.", out, bundle.ID())
		p.linef("Send it to each of these, to run `surety pact sign`:")
		for _, signer := range bundle.Signers() {
			p.linef("  %s", s.nameAndAddress(signer))
		}
	})
}

// completeDraft reads a pact file that has no errors and no gap that blocks, and passes on its warnings.
func (s *session) completeDraft(path string) (*pact.Draft, error) {
	data, err := readFile(path, maxInputBytes)
	if err != nil {
		return nil, err
	}
	draft, report := pact.Lint(path, data)
	if err := report.Err(); err != nil {
		return nil, err
	}
	for _, gap := range report.Gaps {
		if gap.Section == pact.SectionConflicts {
			s.progressf("Warning: %s", gap.Problem) // the one default that no amendment can change
		}
	}
	for _, warning := range report.Warnings {
		s.progressf("Warning: %s", warning)
	}
	return draft, nil
}

// keepBundle writes a proposal to --out or else a default file, and keeps it in the home.
func (s *session) keepBundle(bundle *pact.Bundle, byDefault string) (out string, err error) {
	out = cmp.Or(s.flags.String("out"), byDefault)
	if err := checkReplaceable(out, "a bundle", isBundle); err != nil {
		return "", err
	}
	if err := atomicfile.Write(out, bundle.Bytes()); err != nil {
		return "", err
	}
	return out, s.home.Shelf.Put(bundle)
}

func pactAdd(_ context.Context, s *session) error {
	bundle, err := s.shelve(s.arg(0))
	if err != nil {
		return err
	}
	return s.printf(map[string]any{"pact": bundle.ID(), "name": bundle.Name}, "Kept the bundle of pact %s (%s).", bundle.ID(), bundle.Name)
}

// stem returns "a/briefing" for "a/briefing.pact.yaml" or "a/briefing.bundle.json".
func stem(path string) string {
	path = strings.TrimSuffix(path, filepath.Ext(path))
	for _, kind := range []string{".pact", ".bundle", ".swap"} {
		path = strings.TrimSuffix(path, kind)
	}
	return path
}

// checkReplaceable lets an output file replace an earlier one of its kind, and nothing else.
func checkReplaceable(path, kind string, isOfKind func([]byte) bool) error {
	data, err := readFile(path, maxInputBytes)
	if errors.Is(err, fs.ErrNotExist) || (err == nil && (len(data) == 0 || isOfKind(data))) {
		return nil
	}
	return fmt.Errorf("%s exists, and is not %s: choose another file with --out", path, kind)
}
