package claims

import (
	"context"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"golang.org/x/sync/errgroup"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/juror"
	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/roster"
	"github.com/surety/surety/internal/verdict"
)

// Judge decides a run against each of the predicates, in their order. It leaves out percentiles.
func (f Finder) Judge(ctx context.Context, run evidence.RunSummary, predicates []pact.Predicate) ([]Finding, error) {
	bundle, err := f.Roster.BundleAt(run.Began)
	if err != nil {
		return nil, err
	}
	record, err := f.basis(bundle, run.Incident, run.Began).Record(ctx, f.Mirror, false)
	if err != nil {
		return nil, err
	}
	var findings []Finding
	for _, p := range predicates {
		if p.Measurement.IsPercentile() {
			continue
		}
		record.Predicate = p.ID
		finding := f.decide(record, run.Name, p)
		if len(finding.Questions) > 0 && len(f.Judges) > 0 {
			if finding.Polled, err = f.poll(ctx, record, bindings.CaseID(f.Roster.State.ID, p.ID, run.Incident)); err != nil {
				return nil, err
			}
			finding.Verdict = f.agreed(finding.Polled)
		}
		findings = append(findings, finding)
	}
	return findings, nil
}

// PeriodAt returns the period that holds a time, if it is covered and the predicate is a percentile.
func (f Finder) PeriodAt(p pact.Predicate, t time.Time) (pact.Period, bool) {
	return roster.CoverAt(f.Roster.State, t).PeriodAt(f.Roster.State.ID, p.Period, t)
}

// JudgePeriod decides a period against a percentile. One that is not yet due is judged as if nothing more were
// logged before it is.
func (f Finder) JudgePeriod(ctx context.Context, period pact.Period, p pact.Predicate) (Finding, error) {
	bundle, err := f.Roster.BundleAt(period.Start)
	if err != nil {
		return Finding{}, err
	}
	due := bundle.Due(period)
	if f.Now.Before(due) {
		f.Now = due
	}
	basis := f.basis(bundle, period.Incident, period.Start)
	basis.Filing.Predicate = p.ID
	record, err := basis.Record(ctx, f.Mirror, false)
	if err != nil {
		return Finding{}, err
	}
	finding := f.decide(record, period.Name(), p)
	finding.ClaimFrom = due
	return finding, nil
}

func (f Finder) decide(record verdict.Record, name string, p pact.Predicate) Finding {
	return Finding{
		Run: name, Predicate: p.ID, Incident: record.Incident, Began: record.IncidentTime, ClaimBy: f.claimBy(record.IncidentTime),
		Worth: record.Bundle.Share(p).Of(record.Bundle.Bond.Amount), Verdict: verdict.Decide(record, nil),
	}
}

// poll asks every judge at once.
func (f Finder) poll(ctx context.Context, record verdict.Record, id common.Hash) ([]juror.Decision, error) {
	decisions := make([]juror.Decision, len(f.Judges))
	judges, ctx := errgroup.WithContext(ctx)
	for i, judge := range f.Judges {
		judges.Go(func() (err error) {
			decisions[i], err = judge.Foresee(ctx, record, id)
			return err
		})
	}
	return decisions, judges.Wait()
}

// agreed returns the verdict that a threshold of the decisions reached.
func (f Finder) agreed(decisions []juror.Decision) verdict.Verdict {
	hung := verdict.Verdict{Reason: "too few seats agree"}
	votes := map[bindings.Outcome]int{}
	for _, decision := range decisions {
		votes[decision.Outcome]++
		switch {
		case decision.Outcome == bindings.OutcomeNone:
			hung.Reason += "; " + decision.Reason
		case votes[decision.Outcome] == f.Threshold:
			return decision.Verdict
		}
	}
	return hung
}

// basis is that of a claim filed now, to which nobody answers.
func (f Finder) basis(bundle *pact.Bundle, incident common.Hash, began time.Time) juror.Basis {
	p := f.Roster.State
	return juror.Basis{
		Bundle: bundle, Cover: roster.CoverAt(p, began), Kind: bindings.KindClaim, Closed: f.Now, Pledges: p.Pledges, Anchors: f.Anchors,
		Filing: chain.Filing{Pact: p.ID, Incident: incident, IncidentTime: began, FiledAt: f.Now},
	}
}
