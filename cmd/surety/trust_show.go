package main

import (
	"context"
	"errors"
	"fmt"
	"strconv"

	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/rating"
	"github.com/surety/surety/internal/shelf"
	"github.com/surety/surety/internal/trust"
)

func trustShowCommand() command {
	return command{
		name: "show", args: "ID", summary: "Show the signed trust record of an agent or a pact", details: trustArgHelp,
		example: "surety trust show acme/research-v3 --pact briefing.bundle.json",
		flags:   issuerFlags(switchFlag("recompute", "work it out again from the logs and the chain, as a reader of its pacts, and fail if it differs")),
		run:     trustShow,
	}
}

type trustReport struct {
	rating.Record
	Recomputed *trust.Recomputation `json:"recomputed,omitempty"`
}

func trustShow(ctx context.Context, s *session) (err error) {
	var report trustReport
	if report.Record, err = s.trustRecord(ctx); err != nil {
		return err
	}
	if s.flags.Bool("recompute") {
		if report.Recomputed, err = s.recompute(ctx, report.Record); err != nil {
			return err
		}
	}
	if err := s.print(report, func(p *page) { s.writeTrust(p, report) }); err != nil {
		return err
	}
	switch check := report.Recomputed; {
	case check == nil || check.Agrees:
		return nil
	case check.Withheld > 0:
		return fmt.Errorf("the record cannot be confirmed: the payloads of %s are erased or withheld", count(check.Withheld, "entry", "entries"))
	}
	return errors.New("the record does not follow from the logs and the chain")
}

func (s *session) recompute(ctx context.Context, record rating.Record) (*trust.Recomputation, error) {
	client, err := s.connect(ctx)
	if err != nil {
		return nil, err
	}
	s.progressf("Fetching and judging the logs of %s.", count(len(record.Basis.Pacts), "pact", "pacts"))
	check, err := trust.Reader{Chain: client, Shelf: s.home.Shelf, Servers: s.serversOf}.Recompute(ctx, record)
	if errors.Is(err, shelf.ErrNoBundle) {
		err = fmt.Errorf("%w: only a reader of every pact behind a record can recompute it, once it has run `surety pact add BUNDLE`", err)
	}
	return &check, err
}

func (s *session) writeTrust(p *page, report trustReport) {
	r := report.Record
	s.writeRating(p, r)
	if j := r.Joint; j != nil {
		p.linef("Joint score: %s. Its standing is %s, and good takes %s.", rateOf(j.Score), j.Standing, j.Required)
	}
	p.linef("Bond: %s.", r.Bond)
	for _, c := range r.Certifications {
		p.linef("Certified %q until %s.", c.Name, chain.Date(c.Expires))
	}
	if r.CompositeScore != nil {
		rows := [][]any{{"DIMENSION", "SCORE"}}
		for _, d := range rating.Dimensions() {
			rows = append(rows, []any{d, scoreOf(r.Dimensions[d])})
		}
		p.gap()
		p.table(rows)
	}
	if len(r.Slashes) > 0 {
		rows := [][]any{{"SLASHED", "AMOUNT", "OWN FAULT", "POINTS", "PACT", "CASE"}}
		for _, slash := range r.Slashes {
			rows = append(rows, []any{chain.Date(slash.Settled), slash.Amount, slash.Fault, slash.Points(r.IssuedAt), chain.Short(slash.Pact), chain.Short(slash.Case)})
		}
		p.gap()
		p.table(rows)
	}
	p.gap()
	p.linef("Signed by %s at %s, by formula %d, from %s and block %d.", s.nameAndAddress(r.Issuer), chain.Date(r.IssuedAt),
		r.Formula, count(len(r.Basis.Pacts), "pact", "pacts"), r.Basis.Block.Number)
	if check := report.Recomputed; check != nil && check.Agrees {
		p.linef("Recomputed from those logs and the chain: it agrees.")
	} else if check != nil {
		p.linef("Recomputed from those logs and the chain: it DOES NOT agree.")
		for _, difference := range check.Differences {
			p.linef("  %s", difference)
		}
	}
}

func (s *session) writeRating(p *page, r rating.Record) {
	if r.CompositeScore == nil || r.LastEvaluated == nil {
		p.linef("%s is unrated: this issuer has judged no run of it.", s.subjectName(r))
		return
	}
	p.linef("%s scores %d of 100 (tier: %s), last evaluated at %s.", s.subjectName(r), *r.CompositeScore, r.Tier, chain.Date(*r.LastEvaluated))
	if r.Stale {
		p.linef("The score is stale.")
	}
	b := r.Backing
	p.linef("Behind it: %s, %s and %s at stake.", count(b.Runs, "run", "runs"), count(b.Counterparties, "counterparty", "counterparties"), b.Money)
	if b.TrialRuns > 0 {
		p.linef("Trial runs, with no money behind them: %d of %d.", b.TrialRuns, b.Runs)
	}
}

func scoreOf(score *int) string {
	if score == nil {
		return "unrated"
	}
	return strconv.Itoa(*score)
}
