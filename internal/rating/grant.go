package rating

import (
	"fmt"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"

	"github.com/surety/surety/internal/evidence"
)

const grantPrefix = "Surety certification\n"

// Grant has an issuer's oracle put a certification in an agent's records. Of the grants of one name
// the last issued stands, so one that has expired already revokes the others.
type Grant struct {
	Format    int            `json:"format"`
	ChainID   uint64         `json:"chain_id"`
	Escrow    common.Address `json:"escrow"`
	Agent     string         `json:"agent"`
	Name      string         `json:"name"`
	Expires   time.Time      `json:"expires"`
	IssuedAt  time.Time      `json:"issued_at"`
	Signature hexutil.Bytes  `json:"signature,omitempty"`
}

// SignGrant completes a grant with its format and deployment, and signs it with the issuer's key.
func (i Issuer) SignGrant(g Grant, key evidence.Signer) (Grant, error) {
	g.Format, g.ChainID, g.Escrow, g.Signature = Format, i.Domain.ChainID, i.Domain.Escrow, nil
	g.Expires, g.IssuedAt = g.Expires.UTC().Truncate(time.Second), g.IssuedAt.UTC()
	if _, err := g.subject(); err != nil {
		return Grant{}, err
	}
	digest, err := digestOf(grantPrefix, g)
	if err != nil {
		return Grant{}, err
	}
	g.Signature, err = key.Sign(digest)
	return g, err
}

// VerifyGrant returns the agent of a grant that the issuer signed.
func (i Issuer) VerifyGrant(g Grant) (Subject, error) {
	if g.Format != Format {
		return Subject{}, fmt.Errorf("%w: the grant has format %d, and this version of surety reads format %d", evidence.ErrFormat, g.Format, Format)
	}
	signature := g.Signature
	g.Signature = nil
	if g.ChainID != i.Domain.ChainID || g.Escrow != i.Domain.Escrow || !i.signed(grantPrefix, g, signature) {
		return Subject{}, fmt.Errorf("%w: only %s grants certifications here, for escrow %s on chain %d",
			evidence.ErrUnauthorised, i.Address, i.Domain.Escrow, i.Domain.ChainID)
	}
	return g.subject()
}

func (g Grant) subject() (Subject, error) {
	agent, err := ParseSubject(g.Agent, nil)
	if err != nil || agent.IsPact() {
		return Subject{}, fmt.Errorf("%w: a certification is for an agent, written owner/name", evidence.ErrMalformed)
	}
	if err := checkName(g.Name); err != nil {
		return Subject{}, fmt.Errorf("%w: a certification's %w", evidence.ErrMalformed, err)
	}
	for _, t := range []time.Time{g.IssuedAt, g.Expires} {
		if err := evidence.CheckTime(t); err != nil {
			return Subject{}, err
		}
	}
	return agent, nil
}
