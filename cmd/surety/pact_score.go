package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/urfave/cli/v2"

	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/evaluation"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/roster"
	"github.com/surety/surety/internal/store"
	"github.com/surety/surety/internal/units"
)

func pactScoreCommand() command {
	return command{
		name: "score", args: "PACT", summary: "Show a pact's score and standing, with its latest failures",
		details: "The figures are the host's word. With --verify it fetches the whole log, judges it here, and fails if they differ.\n" + pactArgHelp,
		example: "surety pact score briefing.bundle.json --account harbor-wealth --verify",
		flags:   []cli.Flag{hostFlag(), switchFlag("verify", "recompute the score and the samples' draws from the log and the chain")},
		run:     pactScore,
	}
}

type scoreReport struct {
	evaluation.Score
	Check    *evaluation.Check `json:"check,omitempty"`
	Withheld int               `json:"withheld,omitempty"` // entries that lack a payload
}

func pactScore(ctx context.Context, s *session) error {
	l, err := s.logToRead(ctx)
	if err != nil {
		return err
	}
	var report scoreReport
	if report.Score, err = l.host.Score(ctx); err != nil {
		return err
	}
	if s.flags.Bool("verify") {
		if err := s.verifyScore(ctx, l, &report); err != nil {
			return err
		}
	}
	if err := s.print(report, report.write); err != nil {
		return err
	}
	switch {
	case report.Check == nil || report.Check.Agrees:
		return nil
	case report.Withheld > 0:
		return fmt.Errorf("the host's score cannot be confirmed: the payloads of %s are erased or withheld", count(report.Withheld, "entry", "entries"))
	case report.Check.Recomputed.Progress.Timed < report.Progress.Timed || report.Check.Recomputed.Progress.Drawn < report.Progress.Drawn:
		return errors.New("the host's score rests on anchors that this node does not have as final: try again shortly")
	case report.Progress.Revising:
		return errors.New("the host's score cannot be confirmed while it revises some results: try again shortly")
	}
	return errors.New("the host's score does not follow from its log")
}

// verifyScore uses a scratch mirror, since the home's holds only what is anchored.
func (s *session) verifyScore(ctx context.Context, l pactLog, report *scoreReport) error {
	client, err := s.connect(ctx)
	if err != nil {
		return err
	}
	view, err := client.Final(ctx)
	if err != nil {
		return err
	}
	r, err := roster.Read(ctx, view, s.home.Shelf, l.Pact)
	if err != nil {
		return err
	}
	dir, err := os.MkdirTemp("", "surety-score-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	mirror, err := store.Open(ctx, filepath.Join(dir, "mirror.db"))
	if err != nil {
		return err
	}
	defer mirror.Close()

	anchor, err := view.LastAnchor(ctx, l.Pact, l.HostKey)
	if err != nil {
		return err
	}
	checkpoint, _, err := l.host.Checkpoint(ctx, evidence.Head{Size: anchor.Size, Root: anchor.Root})
	if err != nil {
		return err
	}
	s.progressf("Fetching and judging %s.", count(checkpoint.Size, "entry", "entries"))
	if err := l.host.Sync(ctx, mirror, checkpoint.Head); err != nil {
		return err
	}
	missing, err := mirror.Missing(ctx, l.Pact, checkpoint.Size)
	if err != nil {
		return err
	}
	evaluator := evaluation.Evaluator{Store: mirror, Chain: &evaluation.FinalChain{Client: client}}
	check, err := evaluator.Recompute(ctx, r, report.Score, s.entryTime(ctx))
	report.Check, report.Withheld = &check, len(missing)
	return err
}

func (r scoreReport) write(p *page) {
	p.linef("%s", standingOf(r.Score))
	p.linef("It counts the runs that began from %s until %s.", chain.Date(r.From), chain.Date(r.To))
	if lag := r.Progress.Lag(); lag > 0 {
		p.linef("Not judged yet: the last %s.", count(lag, "entry", "entries"))
	}
	p.gap()
	rows := [][]any{{"PREDICATE", "SEVERITY", "WEIGHT", "MEASURED", "RATE", "PASS", "FAIL", "UNKNOWN", "YIELDED", "NOT JUDGED"}}
	for _, part := range r.Predicates {
		rows = append(rows, []any{
			part.Predicate, part.Severity, part.Weight, part.Measurement, rateOf(part.Rate), part.Pass, part.Fail, part.Unknown, part.Yielded, part.NotJudged,
		})
	}
	p.table(rows)
	if len(r.Failures) > 0 {
		p.gap()
		rows = [][]any{{"BEGAN", "RUN", "PREDICATE", "RESULT"}}
		for _, f := range r.Failures {
			rows = append(rows, []any{chain.Date(f.Began), f.Run, f.Predicate, failureOf(f)})
		}
		p.table(rows)
	}
	if r.Check != nil {
		p.gap()
		r.writeCheck(p)
	}
}

func (r scoreReport) writeCheck(p *page) {
	verb := map[bool]string{true: "agree", false: "DO NOT agree"}
	p.linef("Recomputed from the first %s: %s. The host's figures %s, and its samples %s.",
		count(r.Check.Recomputed.Progress.Judged, "entry", "entries"), rateOf(r.Check.Recomputed.Score), verb[r.Check.Agrees], verb[r.Check.DrawsAgree])
	if current := r.Check.Current; rateOf(current.Score) != rateOf(r.Check.Recomputed.Score) {
		p.linef("The host is behind. On all that can be judged now: %s", standingOf(current))
	}
}

func standingOf(s evaluation.Score) string {
	switch s.Standing {
	case evaluation.Good:
		return fmt.Sprintf("Score %s: in good standing, which takes %s.", rateOf(s.Score), s.GoodStanding)
	case evaluation.Poor:
		return fmt.Sprintf("Score %s: not in good standing, which takes %s.", rateOf(s.Score), s.GoodStanding)
	default:
		return "Unrated: nothing has been judged."
	}
}

func failureOf(f evaluation.Result) string {
	text := string(f.Outcome)
	if f.Index > 0 {
		text += fmt.Sprintf(" at entry %d", f.Index)
	}
	if f.Reason != "" {
		text += ": " + f.Reason
	}
	if f.Provisional {
		text += " (still open)"
	}
	return text
}

func rateOf(rate *units.Bps) string {
	if rate == nil {
		return "-"
	}
	return rate.String()
}
