package pact

import (
	"fmt"
	"maps"
	"slices"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/predicate"
	"github.com/surety/surety/internal/yamldoc"
)

// maxChainID is the largest integer that canonical JSON holds exactly.
const maxChainID = 1<<53 - 1

// Bundle is a complete pact, bound to one deployment: the document whose hash the parties sign.
// Only Freeze and ParseBundle make one, and it must not be changed afterwards. Store its Bytes.
type Bundle struct {
	Format  int            `json:"format"`
	ChainID uint64         `json:"chainId"`
	Escrow  common.Address `json:"escrow"`
	Anchors common.Address `json:"anchors"`
	Salt    common.Hash    `json:"salt"`
	Amends  Amendment      `json:"amends,omitzero"`
	Pact    `json:"pact"`

	canonical []byte
	hash, id  common.Hash
	compiled  []*predicate.Predicate
	warnings  yamldoc.Problems

	conditions []Condition
}

// ParseBundle reads a bundle. It comes from another party, so every rule for a pact file is
// applied again. The error is a yamldoc.Problems.
func ParseBundle(file string, data []byte) (*Bundle, error) {
	b := new(Bundle)
	doc, canonical, err := readStored(file, data, "bundle", b)
	if err != nil {
		return nil, err
	}
	envelope := newChecker(&b.Pact, source{file, doc.Root})
	envelope.checkEnvelope(b)

	root, _ := doc.Root.Find("pact")
	c := newChecker(&b.Pact, source{file, root})
	c.report.Errors = envelope.report.Errors
	c.resolveContacts(nil)
	c.resolveAgentPacts(nil)
	c.issuer = b.issuer()
	report := c.run()
	if err := report.Err(); err != nil {
		return nil, err
	}
	if c.readsOwnScores() && !isLocal(b.ChainID) {
		return nil, fmt.Errorf("%s: %s", file, ownScores)
	}
	b.canonical, b.compiled, b.warnings = canonical, c.compiled, report.Warnings
	b.hash, b.conditions = crypto.Keccak256Hash(canonical), c.conditions
	if b.id = b.Amends.Pact; b.Number() > 1 {
		return b, nil
	}
	if b.id, err = b.Domain().PactID(b.Terms()); err != nil {
		return nil, fmt.Errorf("%s: %w", file, err)
	}
	return b, nil
}

func (c *checker) checkEnvelope(b *Bundle) {
	if b.ChainID == 0 || b.ChainID > maxChainID {
		c.errorf("chainId", "must be from 1 to %d", uint64(maxChainID))
	}
	if b.Escrow == (common.Address{}) {
		c.errorf("escrow", "is the zero address")
	}
	if b.Anchors == (common.Address{}) {
		c.errorf("anchors", "is the zero address")
	}
	if a := b.Amends; a != (Amendment{}) && (a.Pact == common.Hash{} || a.Version < 2) {
		c.errorf("amends", "must name a pact, and a version from 2")
	}
	if b.Salt == (common.Hash{}) {
		c.errorf("salt", "must be random, not zero")
	}
}

// Bytes returns the bundle as RFC 8785 canonical JSON.
func (b *Bundle) Bytes() []byte { return slices.Clone(b.canonical) }

// Hash returns the Keccak-256 of Bytes, which the contract's terms carry.
func (b *Bundle) Hash() common.Hash { return b.hash }

// Compiled returns the predicate at an index of Predicates, ready to judge runs. It returns nil
// for a built-in predicate, which has no expression, and for an index that the pact does not have.
func (b *Bundle) Compiled(index int) *predicate.Predicate {
	if index < 0 || index >= len(b.compiled) {
		return nil
	}
	return b.compiled[index]
}

// Signers returns who must approve the pact, once each: the promisor, the counterparty, and then
// the owner of each role's agent.
func (b *Bundle) Signers() []common.Address { return addresses(b.signers()) }

// Channel returns the rules of the pact's evidence log, with the tenures that it opens with. A roster
// has those of later versions and swaps.
func (b *Bundle) Channel(pactID common.Hash) evidence.Channel {
	readers := b.signers()
	for _, seat := range slices.Concat(b.Jury.Seats, b.Jury.Appeal.Seats) {
		readers = append(readers, seat.Key)
	}
	channel := b.WritingRules()
	channel.Pact, channel.ChainID, channel.Anchors, channel.HostKey = pactID, b.ChainID, b.Anchors, b.Evidence.Key.Address
	channel.AnchorWithin = b.Evidence.AnchorWithin.Duration()
	channel.Readers = addresses(append(readers, b.Observers()...))
	return channel
}

// WritingRules returns the part of the channel that a draft already fixes: who logs what.
func (p *Pact) WritingRules() evidence.Channel {
	promisor := evidence.Writer{Role: evidence.RoleOperator, Owner: p.Promisor().Owner.Address}
	if p.Kind == Solo {
		promisor.Role, promisor.Works = evidence.RoleAgent, true
	}
	writers := []evidence.Writer{promisor, {Role: evidence.RoleCounterparty, Owner: p.Parties.Counterparty.Address}}
	for i, role := range p.Roles {
		writers = append(writers, evidence.Writer{Role: role.Name, Owner: role.Agent.Owner.Address, Works: true, Tenure: uint16(i + 1)})
	}
	if arbiter := p.Conflicts.Arbiter; arbiter != (Party{}) {
		writers = append(writers, evidence.Writer{Role: evidence.RoleArbiter, Owner: arbiter.Address})
	}
	signers := map[string]string{}
	maps.Copy(signers, p.Facts)
	return evidence.Channel{Writers: writers, FactSigners: signers, MaxRun: p.Term.MaxRun.Duration()}
}

// Keys returns the address of each seat, in the panel's order.
func (p Panel) Keys() []common.Address {
	keys := make([]common.Address, len(p.Seats))
	for i, seat := range p.Seats {
		keys[i] = seat.Key.Address
	}
	return keys
}

// addresses returns the parties' addresses in order, once each.
func addresses(parties []Party) []common.Address {
	var distinct []common.Address
	for _, party := range parties {
		if !slices.Contains(distinct, party.Address) {
			distinct = append(distinct, party.Address)
		}
	}
	return distinct
}
