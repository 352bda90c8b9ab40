// Package wire holds what Surety's HTTP servers and their clients must agree on.
package wire

import (
	"fmt"
	"time"

	"github.com/ethereum/go-ethereum/accounts"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"

	"github.com/surety/surety/internal/evidence"
)

// MaxBatchBytes limits the body of a request to append.
const MaxBatchBytes = 32 << 20

// Challenge opens a sign-in.
type Challenge struct {
	Nonce hexutil.Bytes `json:"nonce"`
}

// Hash is the EIP-191 hash of the text to sign. A client writes that text itself, so that no
// server can have it sign anything else.
func (c Challenge) Hash(pact common.Hash) common.Hash {
	text := fmt.Sprintf("Sign in to Surety. This moves no money.\nPact: %s\nNonce: %s", pact, c.Nonce)
	return common.BytesToHash(accounts.TextHash([]byte(text)))
}

// SignIn answers a challenge.
type SignIn struct {
	Challenge
	Signature hexutil.Bytes `json:"signature"`
}

// Session is a bearer token for one pact at one server.
type Session struct {
	Token   string    `json:"token"`
	Expires time.Time `json:"expires"`
}

// Batch is appended whole or not at all.
type Batch struct {
	Entries evidence.List[evidence.Entry] `json:"entries"`
}

// Receipts answers a batch, in its order.
type Receipts struct {
	Receipts evidence.List[evidence.Receipt] `json:"receipts"`
}

// WriterQuery asks about the signed-in logging key.
type WriterQuery struct {
	Role   string        `json:"role"`
	Tenure uint16        `json:"tenure"`
	Refs   []common.Hash `json:"refs,omitempty" maxItems:"1000" uniqueItems:"true" doc:"Refs to look for among this key's entries."`
}

// WriterState is what a logging key needs to sign its next entry.
type WriterState struct {
	NextSeq int64                             `json:"nextSeq"`
	Facts   map[string]common.Hash            `json:"facts" doc:"The id of each fact entry in force, by name."`
	Logged  evidence.List[evidence.Receipted] `json:"logged,omitempty" doc:"The entries found by ref, without their payloads."`
}

// Proven is a head with a proof about it.
type Proven struct {
	evidence.Head
	Proof evidence.Proof `json:"proof"`
}

// ProvenCheckpoint is a checkpoint with the proof that it extends an earlier size.
type ProvenCheckpoint struct {
	evidence.Checkpoint
	Proof evidence.Proof `json:"proof"`
}
