// Package claims finds the breaches in a pact's log that can still be claimed. It decides each as a
// seat would, so that a counterparty does not stake its deposit on a different reading.
package claims

import (
	"context"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"golang.org/x/sync/errgroup"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/juror"
	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/roster"
	"github.com/surety/surety/internal/store"
	"github.com/surety/surety/internal/units"
	"github.com/surety/surety/internal/verdict"
)

// Finding is how one run stands against one predicate. With no outcome, it was not judged.
type Finding struct {
	Run       string      `json:"run"`
	Predicate string      `json:"predicate"`
	Incident  common.Hash `json:"incident"`
	Began     time.Time   `json:"began"`
	ClaimBy   time.Time   `json:"claimBy"`
	Worth     units.USDC  `json:"worth"` // if that much of the bond is left
	verdict.Verdict
	// Polled is each judge's own decision, in the judges' order, if models were needed.
	Polled []juror.Decision `json:"-"`
}

// Finder reads one pact's anchored log.
type Finder struct {
	Roster  roster.Roster // of a pact that has been opened
	Anchors []chain.Anchor
	Mirror  *store.Store // holds the log up to the last of the anchors
	Now     time.Time

	// Judges stand in for the panel where a model is needed, and Threshold of them must agree.
	Judges    []*juror.Judge
	Threshold int
}

// Found is what is left to claim.
type Found struct {
	Runs      int       `json:"runs"` // that are covered, and whose claim window is open
	Breaches  []Finding `json:"breaches"`
	NotJudged []Finding `json:"notJudged"`
}

// Anchor returns the anchor that fixes the log.
func (f Finder) Anchor() chain.Anchor { return juror.Basis{Anchors: f.Anchors}.Anchor() }

// Find judges every run that can be claimed, against each predicate that has not been filed for it.
func (f Finder) Find(ctx context.Context, view chain.View) (Found, error) {
	found := Found{Breaches: []Finding{}, NotJudged: []Finding{}}
	runs, err := f.Mirror.Runs(ctx, f.Roster.State.ID, f.Anchor().Size)
	if err != nil {
		return Found{}, err
	}
	for _, run := range runs {
		if run.Began.Before(f.Roster.State.CoverStart) || !run.Began.Before(f.Roster.State.End) || !f.Now.Before(f.claimBy(run)) {
			continue
		}
		found.Runs++
		bundle, err := f.Roster.BundleAt(run.Began)
		if err != nil {
			return Found{}, err
		}
		// No record can show a breach of this one, so listing it for every run would only be noise.
		predicates := slices.DeleteFunc(bundle.Predicates(), func(p pact.Predicate) bool { return p.ID == pact.RolesQualified })
		findings, err := f.Judge(ctx, run, predicates)
		if err != nil {
			return Found{}, err
		}
		for _, finding := range findings {
			if finding.Outcome == bindings.OutcomeRejected {
				continue
			}
			switch filed, err := view.IsFiled(ctx, f.Roster.State.ID, bindings.CaseID(f.Roster.State.ID, finding.Predicate, run.Incident)); {
			case err != nil:
				return Found{}, err
			case filed:
			case finding.Outcome == bindings.OutcomeUpheld:
				found.Breaches = append(found.Breaches, finding)
			default:
				found.NotJudged = append(found.NotJudged, finding)
			}
		}
	}
	return found, nil
}

// Judge decides a run against each of the predicates, in their order.
func (f Finder) Judge(ctx context.Context, run evidence.RunSummary, predicates []pact.Predicate) ([]Finding, error) {
	bundle, err := f.Roster.BundleAt(run.Began)
	if err != nil {
		return nil, err
	}
	record, err := f.basis(bundle, run).Record(ctx, f.Mirror, false)
	if err != nil {
		return nil, err
	}
	findings := make([]Finding, len(predicates))
	for i, p := range predicates {
		record.Predicate = p.ID
		findings[i] = Finding{
			Run: run.Name, Predicate: p.ID, Incident: run.Incident, Began: run.Began, ClaimBy: f.claimBy(run),
			Worth: bundle.Share(p).Of(bundle.Bond.Amount), Verdict: verdict.Decide(record, nil),
		}
		if len(findings[i].Questions) > 0 && len(f.Judges) > 0 {
			if findings[i].Polled, err = f.poll(ctx, record, bindings.CaseID(f.Roster.State.ID, p.ID, run.Incident)); err != nil {
				return nil, err
			}
			findings[i].Verdict = f.agreed(findings[i].Polled)
		}
	}
	return findings, nil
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
func (f Finder) basis(bundle *pact.Bundle, run evidence.RunSummary) juror.Basis {
	return juror.Basis{
		Bundle: bundle, Kind: bindings.KindClaim, Closed: f.Now, Pledges: f.Roster.State.Pledges, Anchors: f.Anchors,
		Filing: chain.Filing{Pact: f.Roster.State.ID, Incident: run.Incident, IncidentTime: run.Began, FiledAt: f.Now},
	}
}

func (f Finder) claimBy(run evidence.RunSummary) time.Time {
	return run.Began.Truncate(time.Second).Add(units.Seconds(f.Roster.State.VersionAt(run.Began).Term.ClaimWindow).Duration())
}
