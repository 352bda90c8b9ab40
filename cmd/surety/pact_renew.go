package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"os"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/rating"
	"github.com/surety/surety/internal/renegotiation"
	"github.com/surety/surety/internal/renewal"
	"github.com/surety/surety/internal/roster"
	"github.com/surety/surety/internal/trust"
	"github.com/surety/surety/internal/units"
)

func pactRenew(ctx context.Context, s *session) error {
	by, file, err := s.renewalArgs()
	if err != nil {
		return err
	}
	view, r, err := s.openedRoster(ctx, s.arg(0))
	if err != nil {
		return err
	}
	current, err := r.BundleAt(r.State.End)
	if err != nil {
		return err
	}
	present, err := renegotiation.Present(current, r.State)
	if err != nil {
		return err
	}
	sources := renewal.Sources{State: r.State, Earlier: current, Present: &present.Pact}
	next, err := s.renewed(ctx, view, r, by, file)
	switch {
	case err == nil:
		sources.Proposed = &next.Pact
	case !s.flags.Bool("dry-run") || file != "":
		return err
	default:
		sources.Gaps = []string{"The proposed terms: " + s.sentence(err)}
	}
	audit, err := s.audit(ctx, view, r, sources)
	if err != nil {
		return err
	}
	if s.flags.Bool("dry-run") {
		return s.print(map[string]any{"dryRun": true, "audit": audit}, func(p *page) { s.writeAudit(p, audit) })
	}
	var name string
	if file != "" {
		name = stem(file)
	}
	return s.proposeNext(ctx, view, r, next, name, map[string]any{"audit": audit}, func(p *page) { s.writeAudit(p, audit); p.gap() })
}

// renewalArgs takes a lone argument for a file if there is such a file.
func (s *session) renewalArgs() (by units.Seconds, file string, err error) {
	if _, noFile := os.Stat(s.arg(1)); s.arg(1) == "" || noFile == nil && s.arg(2) == "" {
		return 0, s.arg(1), nil
	}
	if by, err = units.ParseSeconds(s.arg(1)); err != nil {
		return 0, "", usagef("%v; nor has any file that name", err)
	}
	if by == 0 {
		return 0, "", usagef("DURATION must be more than zero")
	}
	return by, s.arg(2), nil
}

// renewed freezes the next version. A file's own term.length stands if it is longer and no duration is given.
func (s *session) renewed(ctx context.Context, view chain.View, r roster.Roster, by units.Seconds, file string) (*pact.Bundle, error) {
	current := r.Latest()
	draft, err := renegotiation.Present(current, r.State)
	if file != "" {
		draft, err = s.completeDraft(file)
	}
	if err != nil {
		return nil, err
	}
	if by == 0 && draft.Term.Length > current.Term.Length {
		return s.freezeNext(ctx, view, r, draft)
	}
	switch by = cmp.Or(by, draft.Term.RenewEvery); {
	case by == 0:
		return nil, usagef("give a DURATION, since the pact has no term.renewEvery")
	case current.Term.Length > math.MaxUint32-by:
		return nil, errors.New("the term would be longer than 136 years")
	}
	draft.Term.Length = current.Term.Length + by
	return s.freezeNext(ctx, view, r, draft)
}

// audit goes on without the host or the oracle, and says what it lacks.
func (s *session) audit(ctx context.Context, view chain.View, r roster.Roster, sources renewal.Sources) (audit renewal.Audit, err error) {
	lacks := func(what string, err error) { sources.Gaps = append(sources.Gaps, what+": "+s.sentence(err)) }
	if sources.Cases, err = view.CaseHistories(ctx, r.State); err != nil {
		return audit, err
	}
	if number := r.Latest().Number(); number > 1 {
		if earlier, ok := r.Version(number - 1); ok {
			sources.Earlier = earlier
		} else {
			lacks("The last version", errors.New("run `surety pact proposals` or `surety pact add`"))
		}
	}
	if tally, err := s.tally(ctx); err == nil {
		sources.Tally = &tally
	} else {
		lacks("Results", err)
	}
	oracle, _ := trust.SourceOf(r.Latest())
	sources.Trust = map[bindings.BondRef]*rating.Record{}
	for _, pledge := range renewal.Tenures(r.State) {
		if oracle.URL == "" || pledge.Party(r.State.Terms()) == evidence.RoleOperator {
			continue
		}
		if record, err := trust.Fetch(ctx, oracle, rating.OfAgent(pledge.Ref())); err == nil {
			sources.Trust[pledge.Ref()] = &record
		} else {
			lacks("The trust record of "+s.bondName(pledge.Ref()), err)
		}
	}
	return renewal.Make(sources), ctx.Err()
}

func (s *session) tally(ctx context.Context) (renewal.Tally, error) {
	if _, err := s.key(ctx); err != nil {
		return renewal.Tally{}, err
	}
	l, err := s.pactLog(ctx, s.asReader(ctx))
	if err != nil {
		return renewal.Tally{}, err
	}
	return l.host.Tally(ctx)
}

func (s *session) writeAudit(p *page, audit renewal.Audit) {
	p.linef("Renewal audit of pact %s, version %d, since %s.", s.pactName(audit.Pact), audit.Version, chain.Date(audit.Since))
	p.gap()
	rows := [][]any{{"ROLE", "AGENT", "PASSED", "FAILED", "AT FAULT", "TRUST", "SLASHED", "OPEN CASES", "PLEDGE LEFT"}}
	for _, agent := range audit.Agents {
		role, results, standing := agent.Role, []any{"-", "-", "-"}, "-"
		if !agent.Left.IsZero() {
			role += " (leaver)"
		}
		if r := agent.Results; r != nil {
			if results = []any{r.Passed, r.Failed, r.AtFault}; agent.Tenure == bindings.PromisorTenure {
				results[2] = "-"
			}
		}
		if record := agent.Trust; record != nil && record.CompositeScore != nil {
			standing = fmt.Sprintf("%d %s", *record.CompositeScore, record.Tier)
		} else if record != nil {
			standing = string(record.Tier)
		}
		row := append([]any{role, s.bondName(bindings.BondRef{Owner: agent.Owner, Name: agent.Name})}, results...)
		rows = append(rows, append(row, standing, agent.Slashed, agent.OpenCases, agent.Pledge))
	}
	p.table(rows)
	writeAuditedChanges(p, fmt.Sprintf("Since version %d was signed", audit.From), audit.Past)
	if audit.Proposed != nil {
		writeAuditedChanges(p, "In the proposed version", *audit.Proposed)
	}
	for _, gap := range audit.Gaps {
		p.linef("Not audited. %s", gap)
	}
}

func writeAuditedChanges(p *page, title string, c renewal.Changes) {
	p.gap()
	p.linef("%s:", title)
	var rows [][]any
	for i, changes := range [][]string{c.Composition, c.Qualifications, c.Predicates, c.Bond, c.Term} {
		topic := [...]string{"Composition", "Qualifications", "Predicates", "Bond", "Term"}[i]
		if len(changes) == 0 {
			changes = []string{"no change"}
		}
		for _, change := range changes {
			rows, topic = append(rows, []any{"  " + topic, change}), ""
		}
	}
	p.table(rows)
}
