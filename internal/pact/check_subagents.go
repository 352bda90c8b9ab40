package pact

import (
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/predicate"
	"github.com/surety/surety/internal/rating/attest"
)

const ownScores = "a predicate reads sub_agents_used, and with no trust.issuer an agent writes those scores itself: only a local chain takes such a pact"

// isLocal reports the chain of a simulation or of development, where no money is real.
func isLocal(chainID uint64) bool { return chainID == 1337 || chainID == 31337 }

func (b *Bundle) issuer() *attest.Issuer {
	if b.Trust.Issuer == (Party{}) {
		return nil
	}
	return &attest.Issuer{Key: b.Trust.Issuer.Address, ChainID: b.ChainID, Escrow: b.Escrow, MaxRun: b.Term.MaxRun.Duration()}
}

func (c *checker) readsOwnScores() bool {
	return c.Trust.Issuer == Party{} && slices.ContainsFunc(c.compiled, func(p *predicate.Predicate) bool { return p != nil && p.ReadsSubAgents() })
}

func (c *checker) checkSubAgents() {
	if c.readsOwnScores() {
		c.warnf("predicates", "%s", ownScores)
	}
}

// DelegatesUnder reports whether subPacts lists an agent pact: by its id or, where it gives none, by its agent.
func (b *Bundle) DelegatesUnder(sub *Bundle) bool {
	return slices.ContainsFunc(b.SubPacts, func(s SubPact) bool {
		return s.Pact == sub.ID() || s.Pact == common.Hash{} && s.Agent.Ref() == sub.Promisor().Ref()
	})
}
