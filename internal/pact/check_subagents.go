package pact

import (
	"slices"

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
