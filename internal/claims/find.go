// Package claims finds the breaches in a pact's log that can still be claimed. It decides each as a
// seat would, so that a counterparty does not stake its deposit on a different reading.
package claims

import (
	"context"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/juror"
	"github.com/surety/surety/internal/roster"
	"github.com/surety/surety/internal/store"
	"github.com/surety/surety/internal/units"
	"github.com/surety/surety/internal/verdict"
)

// Finding is how one run, or one period, stands against one predicate. With no outcome, it was not judged.
type Finding struct {
	Run       string      `json:"run"` // or the period's name
	Predicate string      `json:"predicate"`
	Incident  common.Hash `json:"incident"`
	Began     time.Time   `json:"began"`
	ClaimFrom time.Time   `json:"claimFrom,omitzero"` // for a period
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
	// Pending are the periods that fail so far, and cannot be claimed yet.
	Pending []Finding `json:"pending"`
}

// Anchor returns the anchor that fixes the log.
func (f Finder) Anchor() chain.Anchor { return juror.Basis{Anchors: f.Anchors}.Anchor() }

// Find judges every run and period that can be claimed, against each predicate that has not been filed for it.
func (f Finder) Find(ctx context.Context, view chain.View) (Found, error) {
	runs, err := f.Mirror.Runs(ctx, f.Roster.State.ID, f.Anchor().Size)
	if err != nil {
		return Found{}, err
	}
	return f.FindIn(ctx, view, runs)
}

// FindIn is Find for some of the anchored runs.
func (f Finder) FindIn(ctx context.Context, view chain.View, runs []evidence.RunSummary) (Found, error) {
	found := Found{Breaches: []Finding{}, NotJudged: []Finding{}, Pending: []Finding{}}
	judged := map[periodOf]bool{}
	for _, run := range runs {
		if !f.isCovered(run.Began) || !f.Now.Before(f.claimBy(run.Began)) {
			continue
		}
		found.Runs++
		findings, err := f.judgeAll(ctx, run, judged)
		if err != nil {
			return Found{}, err
		}
		for _, finding := range findings {
			if finding.Outcome == bindings.OutcomeRejected {
				continue
			}
			switch filed, err := view.IsFiled(ctx, f.Roster.State.ID, bindings.CaseID(f.Roster.State.ID, finding.Predicate, finding.Incident)); {
			case err != nil:
				return Found{}, err
			case filed:
			case finding.Outcome == bindings.OutcomeNone:
				found.NotJudged = append(found.NotJudged, finding)
			case view.Block.Time.Before(finding.ClaimFrom):
				found.Pending = append(found.Pending, finding)
			default:
				found.Breaches = append(found.Breaches, finding)
			}
		}
	}
	return found, nil
}

// periodOf names a period of one predicate.
type periodOf struct {
	predicate string
	incident  common.Hash
}

// judgeAll decides a run, and those of its periods that can still be claimed and have not been judged.
func (f Finder) judgeAll(ctx context.Context, run evidence.RunSummary, judged map[periodOf]bool) ([]Finding, error) {
	bundle, err := f.Roster.BundleAt(run.Began)
	if err != nil {
		return nil, err
	}
	predicates := bundle.Predicates()
	findings, err := f.Judge(ctx, run, predicates)
	if err != nil {
		return nil, err
	}
	for _, p := range predicates {
		period, isPeriod := f.PeriodAt(p, run.Began)
		if !isPeriod || judged[periodOf{p.ID, period.Incident}] || !f.Now.Before(f.claimBy(period.Start)) {
			continue
		}
		judged[periodOf{p.ID, period.Incident}] = true
		finding, err := f.JudgePeriod(ctx, period, p)
		if err != nil {
			return nil, err
		}
		findings = append(findings, finding)
	}
	return findings, nil
}

func (f Finder) isCovered(began time.Time) bool {
	return !began.Before(f.Roster.State.CoverStart) && began.Before(f.Roster.State.End)
}

func (f Finder) claimBy(began time.Time) time.Time {
	return began.Truncate(time.Second).Add(units.Seconds(f.Roster.State.VersionAt(began).Term.ClaimWindow).Duration())
}
