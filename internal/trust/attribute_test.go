package trust

import (
	"encoding/json"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/evaluation"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/fault"
	"github.com/surety/surety/internal/gate"
	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/pact/pacttest"
	"github.com/surety/surety/internal/rating"
	"github.com/surety/surety/internal/roster"
	"github.com/surety/surety/internal/units"
)

var began = time.Date(2026, 4, 13, 6, 0, 0, 0, time.UTC)

// unshown stands for a run that shows nothing of the subject.
const unshown = -1

// opened returns the roster of a bundle whose cover began with the run.
func opened(b *pact.Bundle) roster.Roster {
	state := &chain.Pact{ID: b.ID(), CoverStart: began, End: began.AddDate(0, 3, 0), Versions: []chain.Version{{Terms: b.Terms(), Start: began}}}
	state.Pledges = []chain.Pledge{{Owner: b.Promisor().Owner.Address, Name: b.Promisor().Name}}
	for i, role := range b.Roles {
		state.Pledges = append(state.Pledges, chain.Pledge{
			Tenure: uint16(i + 1), Role: role.Name, Owner: role.Agent.Owner.Address, Name: role.Agent.Name, Start: began, End: state.End,
		})
	}
	return roster.Of([]*pact.Bundle{b}, state)
}

func runWith(b *pact.Bundle, incident byte, f evaluation.Finding) judgedRun {
	f.Tenures, f.Subjects = []uint16{1, 2, 3}, 1
	if f.Outcome.Breaks() {
		f.Failing = 1
	}
	return judgedRun{
		RunSummary: evidence.RunSummary{Incident: common.Hash{incident}, Began: began}, bundle: b,
		results: []evaluation.Result{{Began: began, Version: 1, Finding: f}},
	}
}

// faultsIn returns the first run's fault for the pact itself, and then for each role's agent.
func faultsIn(r roster.Roster, runs []judgedRun, cases ...*chain.CaseHistory) (faults []int) {
	subjects := []rating.Subject{rating.OfPact(r.State.ID)}
	for _, pledge := range r.State.Pledges[1:] {
		subjects = append(subjects, rating.OfAgent(pledge.Ref()))
	}
	for _, subject := range subjects {
		a, part := newAttribution(r, subject, runs, cases, began), unshown
		a.run(runs[0])
		for _, fault := range a.faults {
			part = int(fault)
		}
		faults = append(faults, part)
	}
	return faults
}

func closed(outcome bindings.Outcome, by bindings.Closing, faults ...chain.Fault) chain.Proceeding {
	return chain.Proceeding{Closed: &chain.Closed{Outcome: outcome, By: by}, Rulings: []chain.Ruled{{Ruling: chain.Ruling{Outcome: outcome, Faults: faults}}}}
}

func TestWhoIsCharged(t *testing.T) {
	const whole, id = int(units.Whole), "no_conflicts"
	bundle := pacttest.Example(t)
	r := opened(bundle)
	var (
		passed   = evaluation.Finding{Predicate: id, Outcome: evaluation.Pass}
		traced   = evaluation.Finding{Predicate: id, Outcome: evaluation.Fail, Weights: []evaluation.Weight{{Tenure: 1, Bps: 7000}, {Tenure: 2, Bps: 3000}}}
		untraced = evaluation.Finding{Predicate: id, Outcome: evaluation.Fail}
		byCode   = []int{whole, 7000, 3000, 0}
		nobody   = []int{whole, unshown, unshown, unshown}

		paid     = closed(bindings.OutcomeUpheld, bindings.ClosingRuling)
		rejected = closed(bindings.OutcomeRejected, bindings.ClosingRuling)
		givenUp  = closed(bindings.OutcomeRejected, bindings.ClosingConcession)
		onSender = closed(bindings.OutcomeUpheld, bindings.ClosingRuling, chain.Fault{Tenure: 3, Bps: 10000})
		appealed = chain.Proceeding{Rulings: onSender.Rulings}
		reversed = chain.Proceeding{Rulings: append(onSender.Rulings[:1:1], rejected.Rulings...), Closed: rejected.Closed}
	)
	for name, c := range map[string]struct {
		finding evaluation.Finding
		course  *chain.CaseHistory
		want    []int
	}{
		"a pass":                      {passed, nil, []int{0, 0, 0, 0}},
		"a pass on a capability":      {evaluation.Finding{Predicate: "kyc_current", Outcome: evaluation.Pass}, nil, []int{0, unshown, unshown, 0}},
		"timely anchoring":            {evaluation.Finding{Predicate: pact.EvidenceTimely, Outcome: evaluation.Pass}, nil, []int{unshown, unshown, unshown, unshown}},
		"late anchoring":              {evaluation.Finding{Predicate: pact.EvidenceTimely, Outcome: evaluation.Fail}, nil, nobody},
		"a yield":                     {evaluation.Finding{Predicate: id, Outcome: evaluation.Yielded}, nil, []int{unshown, unshown, unshown, unshown}},
		"missing evidence":            {evaluation.Finding{Predicate: id, Outcome: evaluation.Unknown}, nil, nobody},
		"a failure that code traced":  {traced, nil, byCode},
		"a failure that it could not": {untraced, nil, nobody},
		"a pending claim on a pass":   {passed, &chain.CaseHistory{Claim: appealed}, []int{0, 0, 0, 0}},
		"a pending clawback":          {untraced, &chain.CaseHistory{Claim: paid, Clawback: &appealed}, nobody},
		"a settled clawback":          {traced, &chain.CaseHistory{Claim: paid, Clawback: &onSender}, []int{whole, 0, 0, whole}},
		"a claim on a run not drawn":  {evaluation.Finding{Predicate: id}, &chain.CaseHistory{Claim: paid, Clawback: &onSender}, []int{whole, 0, 0, whole}},
		"a rejected clawback":         {traced, &chain.CaseHistory{Claim: paid, Clawback: &rejected}, nobody},
		"a waived clawback":           {traced, &chain.CaseHistory{Claim: paid, Clawback: &givenUp}, byCode},
		"a rejected claim":            {traced, &chain.CaseHistory{Claim: rejected}, []int{0, 0, 0, 0}},
		"an overturned claim":         {traced, &chain.CaseHistory{Claim: reversed}, []int{0, 0, 0, 0}},
		"an overturned clawback":      {traced, &chain.CaseHistory{Claim: paid, Clawback: &reversed}, nobody},
		"a withdrawn claim":           {traced, &chain.CaseHistory{Claim: givenUp}, byCode},
		"a misfiled claim":            {traced, &chain.CaseHistory{Filing: chain.Filing{IncidentTime: began.Add(time.Second)}, Claim: rejected}, byCode},
		"a false claim, conceded":     {passed, &chain.CaseHistory{Claim: closed(bindings.OutcomeUpheld, bindings.ClosingConcession)}, []int{whole, 0, 0, 0}},
	} {
		var cases []*chain.CaseHistory
		if c.course != nil {
			c.course.ID = bindings.CaseID(r.State.ID, id, common.Hash{1})
			if c.course.IncidentTime.IsZero() {
				c.course.IncidentTime = began
			}
			cases = append(cases, c.course)
		}
		assert.Equal(t, c.want, faultsIn(r, []judgedRun{runWith(bundle, 1, c.finding)}, cases...), name)
	}
}

func TestAMissCountsOnlyIfItsPercentileIsBreached(t *testing.T) {
	bundle := pacttest.Changed(t, pact.Amendment{}, func(p *pact.Pact) {
		onTime := &p.Declared[4]
		onTime.Measurement, onTime.Period, onTime.MinCount, onTime.Allocation = "p50", units.Day, 4, fault.Joint
	})
	period := func(misses, hits int) (runs []judgedRun) {
		for i := range misses + hits {
			f := evaluation.Finding{Predicate: "on_time", Outcome: evaluation.Pass}
			if i < misses {
				f.Outcome, f.Weights = evaluation.Fail, []evaluation.Weight{{Tenure: 1, Bps: 10000}}
			}
			runs = append(runs, runWith(bundle, byte(i+1), f))
		}
		return runs
	}
	assert.Equal(t, []int{0, 0, 0, 0}, faultsIn(opened(bundle), period(1, 3)))
	assert.Equal(t, []int{10000, 10000, 0, 0}, faultsIn(opened(bundle), period(3, 1)))
	assert.Equal(t, []int{unshown, unshown, unshown, unshown}, faultsIn(opened(bundle), period(3, 0)))
}

func TestWhatWasAtStake(t *testing.T) {
	stake := func(change func(*pact.Pact), after time.Duration) units.USDC {
		bundle := pacttest.Changed(t, pact.Amendment{}, change)
		run := runWith(bundle, 1, evaluation.Finding{})
		run.Began = began.Add(after)
		return newAttribution(opened(bundle), rating.OfAgent(bundle.Roles[0].Agent.Ref()), nil, nil, began).run(run).Stake
	}
	assert.Equal(t, 4000*units.OneUSDC, stake(func(*pact.Pact) {}, 0))
	assert.Zero(t, stake(func(*pact.Pact) {}, -time.Second), "before the cover")
	assert.Zero(t, stake(func(p *pact.Pact) { p.Bond.Clawback = false }, 0))
	assert.Zero(t, stake(func(p *pact.Pact) { p.Roles[0].Agent.Owner = p.Parties.Counterparty }, 0))
}

func TestAPooledSlashCostsPointsOnlyForOwnFault(t *testing.T) {
	r := opened(pacttest.Example(t))
	c := &chain.CaseHistory{Filing: chain.Filing{ID: common.Hash{1}, Version: 1, Predicate: "no_conflicts"}, Claim: closed(bindings.OutcomeUpheld, bindings.ClosingRuling)}
	c.Claim.Payments = []chain.Payment{
		{Kind: chain.PaymentForfeitedDeposit, Amount: 1}, {Kind: chain.PaymentSlash, Amount: 20}, {Kind: chain.PaymentSlash, Tenure: 1, Amount: 300},
	}
	slashes := func(subject rating.Subject, shown units.Bps) []rating.Slash {
		return slashesIn(r.State, []*chain.CaseHistory{c}, subject, map[common.Hash]units.Bps{c.ID: shown})
	}
	want := func(amount units.USDC, part units.Bps) []rating.Slash {
		return []rating.Slash{{Pact: r.State.ID, Case: c.ID, Amount: amount, Share: 5000, Fault: part}}
	}
	researcher := rating.OfAgent(r.State.Pledges[1].Ref())
	assert.Equal(t, want(300, 0), slashes(researcher, 0))
	assert.Equal(t, want(300, 7000), slashes(researcher, 7000))
	assert.Equal(t, want(320, units.Whole), slashes(rating.OfPact(r.State.ID), 0))
	assert.Empty(t, slashes(rating.OfAgent(r.State.Pledges[2].Ref()), 3000))
}

func TestWhichRefusalsCount(t *testing.T) {
	note := func(tenure uint16, action gate.Action, stage pact.Stage, consumes ...*evidence.Step) evidence.Note {
		value, err := json.Marshal(gate.Decision{Format: gate.Format, Action: action, Stage: stage, Predicate: "no_conflicts"})
		require.NoError(t, err)
		return evidence.Note{Kind: evidence.KindGate, Step: &evidence.Step{Tenure: tenure, Consumes: consumes}, Value: value}
	}
	assert.Equal(t, []uint16{1, 2}, stoppedIn(&evidence.Run{Notes: []evidence.Note{
		note(1, gate.Deny, pact.Midflight), note(2, gate.Deny, pact.Posthoc, &evidence.Step{Tenure: 2}),
		note(3, gate.Deny, pact.Midflight, &evidence.Step{Tenure: 1}), note(4, gate.Deny, pact.Preflight), note(5, gate.Allow, pact.Midflight),
	}}))
}
