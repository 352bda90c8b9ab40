package wire

import (
	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/gate"
	"github.com/surety/surety/internal/pact"
)

// CheckRequest puts a draft before the gate.
type CheckRequest struct {
	Stage pact.Stage `json:"stage" enum:"preflight,midflight,posthoc"`
	evidence.SignedDraft
}

// CheckAnswer is a decision, with the proof that it is logged. Only the denial of a sealed log has none.
type CheckAnswer struct {
	gate.Decision
	ID      common.Hash       `json:"id,omitzero" required:"false" doc:"The id of the decision's note."`
	Receipt *evidence.Receipt `json:"receipt,omitempty"`
	Note    *evidence.Entry   `json:"note,omitempty" doc:"That note, without the draft's payloads."`
}

// OpenHalts lists the halts that await the arbiter, oldest first.
type OpenHalts struct {
	Halts evidence.List[OpenHalt] `json:"halts"`
	More  bool                    `json:"more,omitempty" doc:"There are others, which did not fit."`
}

// OpenHalt is a dispute, or a gate's note of a conflict with the denied draft that it cites.
type OpenHalt struct {
	Note   evidence.Logged  `json:"note"`
	Denied *evidence.Logged `json:"denied,omitempty"`
}
