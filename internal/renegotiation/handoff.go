package renegotiation

import (
	"time"

	"github.com/ethereum/go-ethereum/common"
)

// Handoff is the value of a handoff entry: where a role's work stood when its agent made to leave.
type Handoff struct {
	Format int    `json:"format"`
	Role   string `json:"role"`
	Leaver uint16 `json:"leaver"` // the tenure that ends
	Runs   []Run  `json:"runs"`
	Note   string `json:"note,omitempty" doc:"The writer's own text."`
}

// Run is a run in flight.
type Run struct {
	Name  string    `json:"name"`
	Began time.Time `json:"began"`
	Last  []Mark    `json:"last" doc:"Each role's latest step in it, in log order."`
}

// Mark is a step's place in the log.
type Mark struct {
	ID    common.Hash `json:"id"`
	Index int64       `json:"index"`
	Role  string      `json:"role"`
	Ended time.Time   `json:"ended"`
}
