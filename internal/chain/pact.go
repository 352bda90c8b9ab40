package chain

import (
	"context"
	"math/big"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/units"
)

// openEnded is the end of a tenure that lasts as long as its pact.
var openEnded = big.NewInt(1<<40 - 1)

// Pact is all that the escrow holds on a pact at one block.
type Pact struct {
	ID         common.Hash     `json:"id"`
	Status     bindings.Status `json:"status"`
	Paused     bool            `json:"paused"`
	EndedEarly bool            `json:"endedEarly"`
	CoverStart time.Time       `json:"coverStart"`
	End        time.Time       `json:"end"`
	Pledges    []Pledge        `json:"pledges"`   // every tenure there has been, by number
	Cases      []Case          `json:"openCases"` // in the order of filing
	Holders    []uint16        `json:"-"`         // each role's latest tenure
	Versions   []Version       `json:"-"`         // version n is at n-1

	lastEvent uint64
	block     common.Hash // at which it was read
}

// Version is one version of a pact's terms.
type Version struct {
	bindings.Terms
	Start time.Time // of the incidents that it covers
}

// Pledge is one tenure, and the money behind it.
type Pledge struct {
	Tenure     uint16         `json:"tenure"`
	Role       string         `json:"role,omitempty"` // empty for the promisor
	Owner      common.Address `json:"owner"`
	Name       string         `json:"bond"`
	Amount     units.USDC     `json:"amount"`
	Available  units.USDC     `json:"available"` // to cases under the latest version
	Penalty    units.USDC     `json:"exitPenalty,omitzero"`
	Start      time.Time      `json:"start"`
	End        time.Time      `json:"end"`     // the tenure's, or the pact's if that is sooner
	TailEnd    time.Time      `json:"tailEnd"` // when its last claim window closes
	Leaving    bool           `json:"leaving"` // the tenure has an end of its own
	Released   bool           `json:"released"`
	Releasable bool           `json:"releasable"`
	Rescinded  bool           `json:"-"` // its agent pact was rescinded, and nobody has recorded that
}

// Ref returns the bond behind the pledge.
func (p Pledge) Ref() bindings.BondRef { return bindings.BondRef{Owner: p.Owner, Name: p.Name} }

// Party returns the part that the pledge's owner plays: its role, "operator", or in an agent pact "agent".
func (p Pledge) Party(terms bindings.Terms) string {
	switch {
	case p.Tenure != bindings.PromisorTenure:
		return p.Role
	case bindings.Mode(terms.Mode) == bindings.ModeAgent:
		return "agent"
	default:
		return "operator"
	}
}

// Terms returns the latest version's terms.
func (p *Pact) Terms() bindings.Terms { return p.Versions[len(p.Versions)-1].Terms }

// VersionAt returns the version that covers incidents at a time within the cover.
func (p *Pact) VersionAt(t time.Time) Version {
	i := len(p.Versions) - 1
	for i > 0 && p.Versions[i].Start.After(t) {
		i--
	}
	return p.Versions[i]
}

// Holder returns the latest tenure in a role of the latest version.
func (p *Pact) Holder(role string) (Pledge, bool) {
	for _, tenure := range p.Holders {
		if p.Pledges[tenure].Role == role {
			return p.Pledges[tenure], true
		}
	}
	return Pledge{}, false
}

// TopUpRoom returns how far the promisor's pledge is short of what it signed in the latest version.
func (p *Pact) TopUpRoom() units.USDC {
	terms := p.Terms()
	signed := Amount(terms.Bond)
	for _, role := range terms.Roles {
		if bindings.Mode(terms.Mode) == bindings.ModePooled {
			signed -= Amount(role.Pledge)
		}
	}
	return signed - p.Pledges[bindings.PromisorTenure].Available
}

// Case returns the open case with an id.
func (p *Pact) Case(id common.Hash) (Case, bool) {
	i := slices.IndexFunc(p.Cases, func(c Case) bool { return c.ID == id })
	if i < 0 {
		return Case{}, false
	}
	return p.Cases[i], true
}

// Finished reports whether the pact has no money and no case left, so that nothing can change in it.
func (p *Pact) Finished() bool {
	return len(p.Cases) == 0 && !slices.ContainsFunc(p.Pledges, func(p Pledge) bool { return !p.Released })
}

// IsUnknownPact reports whether an error says that a pact has not been opened.
func IsUnknownPact(err error) bool { return RevertsWith[*bindings.EscrowUnknownPact](err) }

// PactsOf returns the ids of the pacts that an address has been party to, oldest first.
func (v View) PactsOf(ctx context.Context, party common.Address) ([]common.Hash, error) {
	raw, err := readAll(ctx, v, func(offset, limit *big.Int) ethereum.CallMsg {
		return v.ToEscrow(Escrow.PackPactsOf(party, offset, limit))
	}, Escrow.UnpackPactsOf)
	ids := make([]common.Hash, len(raw))
	for i, id := range raw {
		ids[i] = id
	}
	return ids, err
}

// NominatedAt returns when a swap was nominated, or the zero time.
func (v View) NominatedAt(ctx context.Context, swap bindings.Swap) (time.Time, error) {
	at, err := read(ctx, v, v.ToEscrow(Escrow.PackNominatedAt(swap)), Escrow.UnpackNominatedAt)
	if err != nil || at.Sign() == 0 {
		return time.Time{}, err
	}
	return Time(at), nil
}
