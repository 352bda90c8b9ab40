// Package rating defines trust records: the formula behind their scores, the issuer's signature,
// and the policies and qualifications that they are held against. It does no I/O and reads no clock.
package rating

import (
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/rating/attest"
	"github.com/surety/surety/internal/units"
)

// Format is the version of a record and of a grant.
const Format = attest.Format

const day = 24 * time.Hour

// How long a score stands after the last run behind it, and a record after it was issued.
const (
	StaleAfter = attest.StaleAfter
	RecordLife = attest.RecordLife
)

// Record is what an issuer says of an agent or a pact. It is public, so it holds no evidence.
type Record struct {
	Format  int            `json:"format"`
	ChainID uint64         `json:"chain_id"`
	Escrow  common.Address `json:"escrow"`
	ID      string         `json:"id" doc:"An agent's owner/name, or a pact's id."`

	Rating
	Bond           units.USDC      `json:"bond" doc:"An agent's free and pledged money, or what is pledged to a pact."`
	Joint          *JointScore     `json:"joint,omitempty" doc:"Only for a pact."`
	Certifications []Certification `json:"certifications"`
	Basis          Basis           `json:"basis"`

	Issuer    common.Address `json:"issuer"`
	IssuedAt  time.Time      `json:"issued_at"`
	Signature hexutil.Bytes  `json:"signature,omitempty"`
}

// Rating is the part of a record that the formula gives. A score that has no data is nil.
type Rating struct {
	Formula        int        `json:"formula"`
	CompositeScore *int       `json:"composite_score" doc:"From 0 to 100, or null if unrated."`
	Tier           Tier       `json:"tier" enum:"Unrated,None,Bronze,Silver,Gold,Platinum"`
	Dimensions     Scores     `json:"dimensions"`
	LastEvaluated  *time.Time `json:"last_evaluated" doc:"When the latest run that counts began."`
	Stale          bool       `json:"stale"`
	Backing        Backing    `json:"backing"`
	Slashes        []Slash    `json:"slashes"`
}

// Backing is what stands behind a score. One that was bought by self-dealing has little.
type Backing struct {
	Runs           int        `json:"runs"`
	TrialRuns      int        `json:"trial_runs" doc:"Those of the runs that had no money behind them."`
	Counterparties int        `json:"counterparties"`
	Money          units.USDC `json:"money" doc:"The most that was at stake in a run, summed over the pacts."`
}

// Slash is money that a settled case took.
type Slash struct {
	Pact    common.Hash `json:"pact"`
	Case    common.Hash `json:"case"`
	Amount  units.USDC  `json:"amount"`
	Settled time.Time   `json:"settled"`
	Share   units.Bps   `json:"share_bps" doc:"The share of the bond that the predicate slashes."`
	Fault   units.Bps   `json:"fault_bps" doc:"The payer's own part of the fault."`
}

// JointScore is a pact's score, against the least that its terms call good.
type JointScore struct {
	Score    *units.Bps `json:"score_bps" doc:"The pass rate weighted by severity, or null if no run has been judged."`
	Required units.Bps  `json:"required_bps"`
	Standing string     `json:"standing" enum:"good,poor,unrated"`

	// How many entries the host had judged as they came, against their anchors, and for samples.
	Judged int64 `json:"judged"`
	Timed  int64 `json:"timed"`
	Drawn  int64 `json:"drawn"`
}

// Certification is an issuer's word that an agent has some quality, until a time.
type Certification struct {
	Name    string    `json:"name"`
	Expires time.Time `json:"expires"`
}

// Basis is all that a record was computed from, but for its certifications.
type Basis struct {
	Block Block `json:"block"`
	Pacts []Log `json:"pacts"`
}

// Block is the one at which the chain was read.
type Block struct {
	Number uint64      `json:"number"`
	Hash   common.Hash `json:"hash"`
	Time   time.Time   `json:"time"`
}

// Log is the part of a pact's evidence that was read.
type Log struct {
	Pact common.Hash `json:"pact"`
	Size int64       `json:"size"`
	Root common.Hash `json:"root"`
}

// Domain returns the deployment that the record is about.
func (r Record) Domain() bindings.Domain {
	return bindings.Domain{ChainID: r.ChainID, Escrow: r.Escrow}
}
