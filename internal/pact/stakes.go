package pact

import (
	"slices"
	"time"

	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/fault"
	"github.com/surety/surety/internal/units"
)

// Stake is the most that one party can lose in one part, and how long it can be kept waiting.
type Stake struct {
	Role   string      `json:"role"`
	Party  Party       `json:"party"`
	Pledge *units.USDC `json:"pledge"`

	Loss        *units.USDC `json:"worstLoss"`        // of that pledge, in all
	ExitPenalty units.USDC  `json:"exitPenalty"`      // part of Loss
	Deposits    units.USDC  `json:"depositsPerClaim"` // besides, for each claim and its clawback

	// Release is the most seconds from the pact's end until the pledge can be freed. For the
	// counterparty, which has none, it is until its deposits and its payments can be settled.
	Release   int64     `json:"latestRelease"`
	ReleaseBy time.Time `json:"latestReleaseDate,omitzero"`
}

// Timeline holds, in seconds, the waits that follow from the terms, if each case is settled when it
// falls due, which anyone may do.
type Timeline struct {
	Unappealed  int64 `json:"unappealedCase"` // from filing until a first ruling can be settled
	Longest     int64 `json:"longestCase"`    // from filing, through a lapse, a reopening and an appeal, to the end
	Release     int64 `json:"release"`        // from the pact's end until pledges return, with no case open
	LastRelease int64 `json:"latestRelease"`  // from the pact's end until no case can be open

	CoverStart time.Time `json:"coverStart,omitzero"`
	End        time.Time `json:"end,omitzero"`
}

func (p *Pact) timeline() Timeline {
	c := p.Cases
	first := int64(c.Answer) + int64(c.Vote)
	second := int64(c.SecondAnswer) + int64(c.SecondVote)
	unappealed := first + int64(c.Appeal)
	lapsed := first + second // with no ruling there is nothing to appeal
	t := Timeline{Unappealed: unappealed, Longest: lapsed + int64(c.Reopen) + unappealed + second, Release: int64(p.Term.ClaimWindow)}
	t.LastRelease = t.Release
	if p.takesClaims() {
		t.LastRelease += t.Longest
	}
	if p.clawsBack() {
		t.LastRelease += t.Longest
	}
	return t
}

func (p *Pact) takesClaims() bool { return !p.unbonded() || len(p.Jury.Seats) > 0 }

// reachesAgents reports whether any case can take from the roles' pledges.
func (p *Pact) reachesAgents() bool {
	blames := slices.ContainsFunc(p.Declared, func(promise Predicate) bool { return promise.Allocation != fault.Operator })
	return p.takesClaims() && (p.Bond.Clawback || p.Bond.Mode == ModePooled) && (blames || len(p.Declared) == 0)
}

func (p *Pact) clawsBack() bool { return p.Bond.Clawback && p.reachesAgents() }

func (p *Pact) stakes() []Stake {
	t, pledge := p.timeline(), given(p.PromisorPledge())
	promisor := Stake{Role: p.promisorRole(), Party: p.Promisor().Owner, Pledge: pledge, Loss: pledge, Release: t.Release}
	counterparty := Stake{Role: evidence.RoleCounterparty, Party: p.Parties.Counterparty, Pledge: given(0), Loss: given(0)}
	if p.takesClaims() {
		// A clawback takes nothing from the promisor's pledge, and does not hold it.
		promisor.Deposits, promisor.Release = p.Cases.AppealDeposit, t.Release+t.Longest
		counterparty.Deposits, counterparty.Release = p.Cases.ClaimDeposit+p.Cases.AppealDeposit, t.Release+t.Longest
	}
	if p.clawsBack() {
		promisor.Deposits += p.Cases.AppealDeposit
	}
	stakes := []Stake{promisor}
	for _, role := range p.Roles {
		stakes = append(stakes, p.stakeOf(role, t))
	}
	return append(stakes, counterparty)
}

func (p *Pact) stakeOf(role Role, t Timeline) Stake {
	s := Stake{Role: role.Name, Party: role.Agent.Owner, Pledge: given(role.Pledge), Release: t.Release}
	if s.Pledge != nil {
		s.ExitPenalty = p.Bond.ExitPenalty.Of(role.Pledge)
		s.Loss = given(s.ExitPenalty)
	}
	if p.reachesAgents() {
		s.Loss, s.Deposits, s.Release = s.Pledge, p.Cases.AppealDeposit, t.LastRelease
	}
	return s
}

func (p *Pact) promisorRole() string {
	if p.Kind == Solo {
		return evidence.RoleAgent
	}
	return evidence.RoleOperator
}

func given(amount units.USDC) *units.USDC {
	if amount == Unset {
		return nil
	}
	return &amount
}
