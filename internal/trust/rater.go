package trust

import (
	"context"
	"maps"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/rating"
	"github.com/surety/surety/internal/roster"
	"github.com/surety/surety/internal/store"
	"github.com/surety/surety/internal/units"
)

// heldPact is an opened pact, and how much of its log is at hand.
type heldPact struct {
	roster.Roster
	Head evidence.Head
}

// bearsOn reports whether the pact is the subject, or one that the subject has worked in.
func (h heldPact) bearsOn(subject rating.Subject) bool {
	if subject.IsPact() {
		return h.State.ID == subject.Pact
	}
	return slices.ContainsFunc(h.State.Pledges, func(p chain.Pledge) bool {
		return p.Ref() == subject.Agent && (p.Tenure != bindings.PromisorTenure || h.Latest().Kind == pact.Solo)
	})
}

func heldAmong(pacts []heldPact, id common.Hash) (heldPact, bool) {
	if i := slices.IndexFunc(pacts, func(h heldPact) bool { return h.State.ID == id }); i >= 0 {
		return pacts[i], true
	}
	return heldPact{}, false
}

// rater computes records from logs and the chain, for the issuer and for whoever checks it. It is
// not safe for concurrent use.
type rater struct {
	store *store.Store
	logs  map[common.Hash]*judgedLog
	cases map[common.Hash]caseList
}

// caseList is a pact's cases as of its latest event.
type caseList struct {
	lastEvent uint64
	cases     []*chain.CaseHistory
}

func newRater(logs *store.Store) *rater {
	return &rater{store: logs, logs: map[common.Hash]*judgedLog{}, cases: map[common.Hash]caseList{}}
}

// rate returns an unsigned record, with no certifications and no joint score. The pacts are those
// that bear on the subject, as of the view.
func (r *rater) rate(ctx context.Context, view chain.View, subject rating.Subject, pacts []heldPact, find subPactFinder, now time.Time) (rating.Record, error) {
	record := rating.Record{ID: subject.String(), IssuedAt: now, Basis: rating.Basis{
		Block: rating.Block{Number: view.Block.Number, Hash: view.Block.Hash, Time: view.Block.Time}, Pacts: []rating.Log{},
	}}
	var runs []rating.Run
	faults := map[common.Hash]units.Bps{}
	inherited := inheritance{rater: r, view: view, now: now, failures: map[common.Hash]map[common.Hash][]failure{}}
	inherited.find = func(ctx context.Context, id common.Hash) (heldPact, bool, error) {
		if held, own := heldAmong(pacts, id); own {
			return held, true, nil
		}
		return find(ctx, id)
	}
	for _, held := range pacts {
		judged, a, err := r.attribute(ctx, view, subject, held, now)
		if err != nil {
			return rating.Record{}, err
		}
		for _, one := range judged {
			run := a.run(one)
			if err := inherited.charge(ctx, a, one, &run); err != nil {
				return rating.Record{}, err
			}
			runs = append(runs, run)
		}
		maps.Copy(faults, a.faults)
	}
	for _, held := range slices.Concat(pacts, inherited.read) {
		if log := (rating.Log{Pact: held.State.ID, Size: held.Head.Size, Root: held.Head.Root}); !slices.Contains(record.Basis.Pacts, log) {
			record.Basis.Pacts = append(record.Basis.Pacts, log)
		}
	}

	bonded, bond, err := bondOf(ctx, view, subject)
	if err != nil {
		return rating.Record{}, err
	}
	var slashes []rating.Slash
	for _, p := range bonded {
		cases, err := r.casesOf(ctx, view, p)
		if err != nil {
			return rating.Record{}, err
		}
		slashes = append(slashes, slashesIn(p, cases, subject, faults)...)
	}
	record.Bond, record.Rating = bond, rating.Rate(runs, slashes, now)
	return record, nil
}

// attribute judges a pact's latest runs, and reads its cases.
func (r *rater) attribute(ctx context.Context, view chain.View, subject rating.Subject, held heldPact, now time.Time) ([]judgedRun, attribution, error) {
	id := held.State.ID
	if r.logs[id] == nil {
		r.logs[id] = new(judgedLog)
	}
	judged, err := r.logs[id].judge(ctx, r.store, view, held)
	if err != nil {
		return nil, attribution{}, err
	}
	cases, err := r.casesOf(ctx, view, held.State)
	if err != nil {
		return nil, attribution{}, err
	}
	return judged, newAttribution(held.Roster, subject, judged, cases, now), nil
}

// bondOf returns a subject's money, and every pact on the chain that it has pledged to. So a slash
// follows an agent to an issuer that never saw the evidence.
func bondOf(ctx context.Context, view chain.View, subject rating.Subject) (pacts []*chain.Pact, money units.USDC, err error) {
	if subject.IsPact() {
		p, err := view.Pact(ctx, subject.Pact)
		if err != nil {
			return nil, 0, err
		}
		for _, pledge := range p.Pledges {
			if !pledge.Released && (pledge.Tenure == bindings.PromisorTenure || bindings.Mode(p.Terms().Mode) == bindings.ModePooled) {
				money += pledge.Amount
			}
		}
		return []*chain.Pact{p}, money, nil
	}
	bond, err := view.Bond(ctx, subject.Agent.ID())
	if err != nil || bond.Owner == (common.Address{}) {
		return nil, 0, err
	}
	ids, err := view.PactsOf(ctx, bond.Owner)
	if err != nil {
		return nil, 0, err
	}
	all, failures := view.Pacts(ctx, ids)
	for i, p := range all {
		if failures[i] != nil {
			return nil, 0, failures[i]
		}
		if slices.ContainsFunc(p.Pledges, func(pledge chain.Pledge) bool { return pledge.Ref() == subject.Agent }) {
			pacts = append(pacts, p)
		}
	}
	return pacts, bond.Free + bond.Pledged, nil
}

func (r *rater) casesOf(ctx context.Context, view chain.View, p *chain.Pact) ([]*chain.CaseHistory, error) {
	if known, ok := r.cases[p.ID]; ok && known.lastEvent == p.LastEvent() {
		return known.cases, nil
	}
	cases, err := view.CaseHistories(ctx, p)
	if err == nil {
		r.cases[p.ID] = caseList{p.LastEvent(), cases}
	}
	return cases, err
}
