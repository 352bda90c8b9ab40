package evidence

import (
	"errors"
	"fmt"
)

// The reasons for which an entry or a proof is refused. Every refusal wraps one of them.
var (
	ErrFormat        = errors.New("unsupported entry format")
	ErrMalformed     = errors.New("malformed entry")
	ErrTooLarge      = errors.New("over a size limit")
	ErrSignature     = errors.New("bad signature")
	ErrPayload       = errors.New("payload does not match its entry")
	ErrUnauthorised  = errors.New("not authorised")
	ErrKeyChange     = errors.New("key change refused")
	ErrSequence      = errors.New("entry out of sequence")
	ErrConsumes      = errors.New("consumed entry is not earlier work")
	ErrOutdatedFacts = errors.New("outdated facts")
	ErrNoOpenRun     = errors.New("no open run")
	ErrSealed        = errors.New("the log is sealed")
	ErrFuture        = errors.New("entry from the future")
	ErrLate          = errors.New("entry comes too late")
	ErrProof         = errors.New("proof does not hold")
)

// The ways in which a log cannot give what was asked of it.
var (
	ErrNoEntry   = errors.New("no such entry")
	ErrNoRun     = errors.New("no such run")
	ErrBeyondLog = errors.New("beyond the end of the log")

	ErrResidency  = errors.New("barred by the pact's residency")
	ErrUnsealable = errors.New("the log cannot be sealed yet")
)

// ErrHeld reports a log that may have lost its newest entries. Its host takes no new one, which would
// take a lost one's place and fork the log.
var ErrHeld = errors.New("the log is on hold until its host has recovered it")

// BatchError tells which entry of a batch was refused. Nothing of such a batch is logged.
type BatchError struct {
	Position int // in the batch, from 0
	Err      error
}

func (e *BatchError) Error() string {
	return fmt.Sprintf("entry %d of the batch: %v", e.Position+1, e.Err)
}

func (e *BatchError) Unwrap() error { return e.Err }
