package trust

import (
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/evaluation"
	"github.com/surety/surety/internal/fault"
	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/rating"
	"github.com/surety/surety/internal/roster"
	"github.com/surety/surety/internal/units"
)

// attribution turns one pact's results and cases into what they show of a subject. It does no I/O.
type attribution struct {
	roster  roster.Roster
	subject rating.Subject
	cases   map[common.Hash]*chain.CaseHistory
	periods map[common.Hash]evaluation.Outcome // of each percentile, by the id that its case would have

	// faults gathers an agent's part in each incident, by case.
	faults map[common.Hash]units.Bps
}

func newAttribution(r roster.Roster, subject rating.Subject, runs []judgedRun, cases []*chain.CaseHistory, now time.Time) attribution {
	a := attribution{
		roster: r, subject: subject, cases: map[common.Hash]*chain.CaseHistory{},
		periods: map[common.Hash]evaluation.Outcome{}, faults: map[common.Hash]units.Bps{},
	}
	for _, c := range cases {
		a.cases[c.ID] = c
	}
	periods := evaluation.Periods{Roster: r}
	for _, run := range runs {
		for _, result := range run.results {
			periods.Take(result)
		}
	}
	for _, period := range periods.Results(now) {
		a.periods[bindings.CaseID(r.State.ID, period.Predicate, period.Incident)] = period.Outcome
	}
	return a
}

// run returns what a run shows of the subject, which may be nothing.
func (a attribution) run(judged judgedRun) rating.Run {
	run := rating.Run{Pact: a.roster.State.ID, Began: judged.Began, Stopped: slices.ContainsFunc(judged.stopped, a.holds)}
	if buyer := judged.bundle.Parties.Counterparty.Address; buyer != a.subject.Agent.Owner {
		run.Counterparty, run.Stake = buyer, a.stake(judged)
	}
	for _, promise := range judged.bundle.Predicates() {
		finding, id, c := a.finding(judged, promise)
		part, shown := wholeFault(finding, c)
		if !a.answersForAll(judged.bundle) {
			part, shown = a.ownFault(judged.bundle, promise, finding, c)
		}
		// That the host anchored a run on time says nothing of the work in it.
		if shown && (part > 0 || !promise.BuiltIn) {
			run.Judged(promise.Category, promise.Severity, part)
			a.faults[id] = max(a.faults[id], part)
		}
	}
	for _, held := range judged.audits {
		run.Audited(held)
	}
	return run
}

// answersForAll reports whether every breach of the pact is the subject's.
func (a attribution) answersForAll(b *pact.Bundle) bool {
	return a.subject.IsPact() || b.Kind == pact.Solo
}

func (a attribution) holds(tenure uint16) bool {
	pledges := a.roster.State.Pledges
	return a.subject.IsPact() || int(tenure) < len(pledges) && pledges[tenure].Ref() == a.subject.Agent
}

// finding returns how a run stands against a promise, with the id of the case that would be about
// that, and the case if there has been one.
func (a attribution) finding(run judgedRun, promise pact.Predicate) (f evaluation.Finding, id common.Hash, c *chain.CaseHistory) {
	if i := slices.IndexFunc(run.results, func(r evaluation.Result) bool { return r.Predicate == promise.ID }); i >= 0 {
		f = run.results[i].Finding
	}
	state, began := a.roster.State, run.Began
	id = bindings.CaseID(state.ID, promise.ID, run.Incident)
	if promise.Measurement.IsPercentile() {
		if period, covered := roster.CoverAt(state, began).PeriodAt(state.ID, promise.Period, began); covered {
			id, began = bindings.CaseID(state.ID, promise.ID, period.Incident), period.Start
		}
		// Only the runs that missed the mark bear a period's breach, and a miss is no fault without one.
		if !f.Outcome.Breaks() {
			return f, id, nil
		}
		if a.periods[id] != evaluation.Fail {
			f.Outcome = a.periods[id]
		}
	}
	// Seats reject a claim that gives the wrong time without looking at the work, so it clears nothing.
	if c = a.cases[id]; c == nil || c.IncidentTime.Unix() != began.Unix() {
		return f, id, nil
	}
	if f.Outcome.Breaks() && ruled(&c.Claim, bindings.OutcomeRejected) {
		f.Outcome = evaluation.Pass
	}
	return f, id, c
}

// ruled reports whether a jury ended a proceeding so. What parties settle between them clears nobody.
func ruled(p *chain.Proceeding, outcome bindings.Outcome) bool {
	return p != nil && p.Closed != nil && p.Closed.Outcome == outcome && p.Closed.By == bindings.ClosingRuling
}

func upheld(p *chain.Proceeding) bool {
	return p != nil && p.Closed != nil && p.Closed.Outcome == bindings.OutcomeUpheld
}

func wholeFault(f evaluation.Finding, c *chain.CaseHistory) (part units.Bps, shown bool) {
	if f.Outcome.Breaks() || c != nil && upheld(&c.Claim) {
		return units.Whole, true
	}
	return 0, f.Outcome == evaluation.Pass
}

// ownFault is for an agent in a joint pact. A failure that neither code nor a jury has laid on anyone
// shows nothing of it.
func (a attribution) ownFault(b *pact.Bundle, promise pact.Predicate, f evaluation.Finding, c *chain.CaseHistory) (part units.Bps, shown bool) {
	mayBeBlamed := slices.ContainsFunc(f.Tenures, func(tenure uint16) bool { return a.holds(tenure) && a.mayBear(b, promise, tenure) })
	switch {
	case c != nil && upheld(c.Clawback):
		part = partOf(c.Clawback, a.holds)
	case f.Outcome == evaluation.Pass:
	case f.Outcome != evaluation.Fail || len(f.Weights) == 0 || c != nil && ruled(c.Clawback, bindings.OutcomeRejected):
		return 0, false
	default:
		for _, w := range f.Weights {
			if a.holds(w.Tenure) {
				part += units.Bps(w.Bps)
			}
		}
	}
	return part, part > 0 || mayBeBlamed
}

// mayBear keeps an agent from earning credit for a promise that it could never be charged for.
func (a attribution) mayBear(b *pact.Bundle, promise pact.Predicate, tenure uint16) bool {
	if promise.Allocation == fault.Capability {
		return slices.Contains(roleOf(b, a.roster.State.Pledges[tenure].Role).Capabilities, promise.Capability)
	}
	return promise.Allocation != fault.Operator
}

// partOf returns some tenures' part in the ruling that ended an upheld clawback.
func partOf(clawback *chain.Proceeding, holds func(tenure uint16) bool) (part units.Bps) {
	for _, f := range clawback.Rulings[len(clawback.Rulings)-1].Faults {
		if holds(f.Tenure) {
			part += units.Bps(f.Bps)
		}
	}
	return part
}

// stake returns how much of the subject's money a claim on the run could reach, by the signed terms.
func (a attribution) stake(run judgedRun) (stake units.USDC) {
	state, b := a.roster.State, run.bundle
	switch {
	case state.Status == bindings.StatusCancelled || run.Began.Before(state.CoverStart) || !run.Began.Before(state.End):
		return 0
	case a.answersForAll(b):
		return b.Bond.Amount
	case !b.Bond.Clawback && b.Bond.Mode != pact.ModePooled:
		return 0
	}
	for _, pledge := range state.Pledges {
		if a.holds(pledge.Tenure) && !run.Began.Before(pledge.Start) && run.Began.Before(pledge.End) {
			stake += roleOf(b, pledge.Role).Pledge
		}
	}
	return stake
}

func roleOf(b *pact.Bundle, name string) pact.Role {
	if i := slices.IndexFunc(b.Roles, func(role pact.Role) bool { return role.Name == name }); i >= 0 {
		return b.Roles[i]
	}
	return pact.Role{}
}
