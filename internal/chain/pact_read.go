package chain

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/bindings"
)

// Pact returns a pact with its terms, pledges and open cases. Callers share the result, and must
// not change it.
func (v View) Pact(ctx context.Context, id common.Hash) (*Pact, error) {
	pacts, failures := v.Pacts(ctx, []common.Hash{id})
	return pacts[0], failures[0]
}

// Pacts is Pact for several, in shared requests. Each id gets a pact or an error.
func (v View) Pacts(ctx context.Context, ids []common.Hash) ([]*Pact, []error) {
	b, readings := &batch{view: v}, make([]pactReading, len(ids))
	for i, id := range ids {
		r := &readings[i]
		r.batch, r.known = b, &Pact{}
		if last, ok := v.pacts.Load(id); ok {
			r.known = last.(*Pact)
		}
		if r.known.block != v.Block.Hash {
			r.start(id)
		}
	}
	err := b.run(ctx)

	pacts, failures := make([]*Pact, len(ids)), make([]error, len(ids))
	for i, r := range readings {
		if r.known.block == v.Block.Hash {
			pacts[i] = r.known
		} else if failures[i] = cmp.Or(r.err, err); failures[i] == nil {
			pacts[i] = r.finish()
			v.pacts.Store(ids[i], pacts[i])
		}
	}
	return pacts, failures
}

// Forget frees what the client remembers of a pact.
func (c *Client) Forget(id common.Hash) { c.pacts.Delete(id) }

// pactReading takes from an earlier reading only what an id fixes, which no reorg can change: the
// first terms, and the owner and name of a bond.
type pactReading struct {
	*batch
	known *Pact
	pact  *Pact
	cases []bindings.ICasesCaseView
	err   error
}

func (r *pactReading) start(id common.Hash) {
	queue(r.batch, &r.err, r.view.ToEscrow(Escrow.PackGetPact(id)), Escrow.UnpackGetPact, func(raw bindings.IPactsPactView) {
		r.pact = &Pact{
			ID: id, Status: bindings.Status(raw.Status), Paused: raw.Paused, EndedEarly: raw.EndedEarly,
			CoverStart: Time(raw.CoverStart), End: Time(raw.End), Holders: raw.Holders,
			Versions: make([]Version, raw.Version), Pledges: make([]Pledge, raw.Tenures),
			lastEvent: raw.LastEvent.Uint64(), block: r.view.Block.Hash,
		}
		for i := range raw.Version {
			r.readVersion(i + 1)
		}
		for tenure := range raw.Tenures {
			r.readPledge(tenure)
		}
		queue(r.batch, &r.err, r.view.ToEscrow(Escrow.PackOpenCases(id)), Escrow.UnpackOpenCases, func(cases []bindings.ICasesCaseView) {
			r.cases = cases
		})
	})
}

func (r *pactReading) readVersion(number uint8) {
	if number == 1 && len(r.known.Versions) > 0 {
		r.pact.Versions[0] = Version{Terms: r.known.Versions[0].Terms, Start: r.pact.CoverStart}
		return
	}
	queue(r.batch, &r.err, r.view.ToEscrow(Escrow.PackGetTerms(r.pact.ID, number)), Escrow.UnpackGetTerms, func(signed bindings.GetTermsOutput) {
		r.pact.Versions[number-1] = Version{Terms: signed.Arg0, Start: Time(signed.Arg1)}
	})
}

func (r *pactReading) readPledge(tenure uint16) {
	p, pledge := r.pact, &r.pact.Pledges[tenure]
	queue(r.batch, &r.err, r.view.ToEscrow(Escrow.PackGetPledge(p.ID, tenure)), Escrow.UnpackGetPledge, func(raw bindings.IPactsPledgeView) {
		*pledge = Pledge{
			Tenure: tenure, Role: raw.Pledge.Role,
			Amount: Amount(raw.Pledge.Amount), Available: Amount(raw.Available), Penalty: Amount(raw.Pledge.Penalty),
			Start: Time(raw.Pledge.Start), End: time.Unix(min(raw.Pledge.End.Int64(), p.End.Unix()), 0).UTC(),
			Leaving: raw.Pledge.End.Cmp(openEnded) != 0,
			TailEnd: Time(raw.TailEnd), Released: raw.Pledge.Released, Releasable: raw.Releasable, Rescinded: raw.Rescinded,
		}
		if known := r.known.Pledges; int(tenure) < len(known) && known[tenure].Ref().ID() == raw.Pledge.Bond {
			pledge.Owner, pledge.Name = known[tenure].Owner, known[tenure].Name
			return
		}
		queue(r.batch, &r.err, r.view.ToEscrow(Escrow.PackGetBond(raw.Pledge.Bond)), Escrow.UnpackGetBond, func(bond bindings.IBondsBondView) {
			pledge.Owner, pledge.Name = bond.Owner, bond.Name
		})
	})
}

func (r *pactReading) finish() *Pact {
	p := r.pact
	p.Cases = make([]Case, len(r.cases))
	for i, c := range r.cases {
		p.Cases[i] = newCase(p, c)
	}
	slices.SortFunc(p.Cases, func(a, b Case) int { return cmp.Compare(a.Number, b.Number) })
	return p
}
