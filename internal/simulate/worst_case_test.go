package simulate_test

import (
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/devnet"
	"github.com/surety/surety/internal/party"
	"github.com/surety/surety/internal/shelf"
	"github.com/surety/surety/internal/units"
)

// No two windows are alike, so that a sum which misses one, or counts another twice, is wrong.
const slowPact = `pact:
  name: Slow
  parties: {operator: operator, counterparty: client}
  bond: {amount: 1000 USDC, slash: {P3: 100%}}
  cases: {answer: 1d, vote: 2d, appeal: 4d, secondAnswer: 8d, secondVote: 16d, reopen: 32d}
  roles: [{name: a, agent: vendor/bot, exposure: 400 USDC}]
  predicates: [{id: clean, successCriteria: "output == 'fine'"}]
`

// lastMoment leaves room for the few transactions of one move, which take a second each.
const lastMoment = 30 * time.Second

// stalling has every party and seat act at the last moment, with no relayer.
type stalling struct {
	*testing.T
	net *devnet.Net
	id  common.Hash
}

func TestTheSlowestCaseEndsWhenExplainSays(t *testing.T) {
	script, err := load(slowPact, pipeline("r", 0, good))
	require.NoError(t, err)
	pacts := shelf.In(t.TempDir())
	net, err := devnet.Start(t.Context(), devnet.Config{Dir: t.TempDir(), Shelf: pacts, Accounts: script.Accounts(), SkipsDuties: true})
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, net.Close()) })
	opened, err := script.Open(t.Context(), net, pacts)
	require.NoError(t, err)

	s := stalling{t, net, opened.Bundle.ID()}
	_, state := s.read()
	stakes := opened.Bundle.Explain().During(state.CoverStart, state.End).Stakes
	operator, agent := stakes[0], stakes[1]
	s.fund("operator", "default", operator.Deposits)
	s.fund("client", "default", stakes[2].Deposits)

	began := state.End.Add(-time.Second)
	s.advance(began.Add(opened.Bundle.Term.ClaimWindow.Duration() - lastMoment))
	file, _, err := party.File(net.Client.Network, state, "clean", common.Hash{1}, began)
	require.NoError(t, err)
	s.send("client", file.Data)

	s.stall("client", bindings.PromisorTenure, nil)
	s.releasedJustBefore(operator.ReleaseBy, bindings.PromisorTenure)
	s.stall("operator", 1, []bindings.Fault{{Tenure: 1, Bps: 3000}})
	s.releasedJustBefore(agent.ReleaseBy, 1)

	// The operator lost both appeals and its whole pledge, and has only what it clawed back.
	view, _ := s.read()
	bond, err := view.Bond(t.Context(), opened.Bundle.Promisor().Ref().ID())
	require.NoError(t, err)
	assert.Equal(t, 300*units.OneUSDC, bond.Free)
}

// stall takes the one open case through a lapse, a reopening, a ruling and the operator's appeal.
func (s stalling) stall(claimant string, held uint16, faults []bindings.Fault) {
	s.toDeadline(0) // each round's answers and votes pass
	s.toDeadline(0)
	s.toDeadline(0)
	c := s.toDeadline(0)
	s.send(claimant, chain.Escrow.PackSettle(s.id, c.ID))
	s.toDeadline(lastMoment)
	s.send(claimant, chain.Escrow.PackReopen(s.id, c.ID))
	s.uphold(faults)
	s.toDeadline(lastMoment)
	s.send("operator", chain.Escrow.PackAppeal(s.id, c.ID, "default"))
	s.uphold(faults)

	view, _ := s.read()
	release := view.ToEscrow(chain.Escrow.PackRelease(s.id, held))
	require.True(s, chain.RevertsWith[*bindings.EscrowHeldByCase](view.Try(s.Context(), release)))
	s.send(claimant, chain.Escrow.PackSettle(s.id, c.ID))
}

func (s stalling) uphold(faults []bindings.Fault) {
	s.toDeadline(0)
	c := s.toDeadline(lastMoment)
	ruling := bindings.Ruling{Outcome: uint8(bindings.OutcomeUpheld), Faults: faults}
	var votes []bindings.Vote
	for i, seat := range c.Panel().Seats {
		digest, err := s.net.Client.Domain().Vote(c.Hearing(), ruling, seat, c.ID).Digest()
		require.NoError(s, err)
		for _, account := range s.net.Accounts {
			if account.Address() == seat {
				signature, err := account.Sign(digest)
				require.NoError(s, err)
				votes = append(votes, bindings.Vote{Seat: uint8(i), Report: c.ID, Signature: signature})
			}
		}
	}
	s.send("client", chain.Escrow.PackRule(s.id, c.ID, ruling, votes))
}

func (s stalling) releasedJustBefore(promised time.Time, tenure uint16) {
	s.send("vendor", chain.Escrow.PackRelease(s.id, tenure))
	view, _ := s.read()
	assert.WithinRange(s, view.Block.Time, promised.Add(-10*lastMoment), promised)
}

// toDeadline moves the clock to the end of the open case's window, less a margin.
func (s stalling) toDeadline(margin time.Duration) chain.Case {
	_, state := s.read()
	s.advance(state.Cases[0].Deadline.Add(-margin))
	return state.Cases[0]
}

func (s stalling) advance(to time.Time) { require.NoError(s, s.net.Chain.AdvanceTo(s.Context(), to)) }

func (s stalling) send(from string, data []byte) {
	require.NoError(s, s.net.Account(from).Send(s.Context(), s.net.Client.ToEscrow(data)))
}

func (s stalling) read() (chain.View, *chain.Pact) {
	view, err := s.net.Client.Now(s.Context())
	require.NoError(s, err)
	state, err := view.Pact(s.Context(), s.id)
	require.NoError(s, err)
	return view, state
}

func (s stalling) fund(name, bond string, amount units.USDC) {
	owner := s.net.Account(name)
	require.NoError(s, s.net.Mint(s.Context(), owner, amount))
	view, _ := s.read()
	calls, err := party.Post(s.Context(), view, bindings.BondRef{Owner: owner.Address(), Name: bond}, amount)
	require.NoError(s, err)
	require.NoError(s, owner.Send(s.Context(), calls...))
}
