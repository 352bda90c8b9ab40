package wire

import "github.com/surety/surety/internal/evidence"

// Lineage is an entry and its kin, in log order. Their headers say what each consumed.
type Lineage struct {
	Entries []evidence.Logged `json:"entries" doc:"Without their payloads."`
	More    bool              `json:"more,omitzero" required:"false" doc:"There were too many, and the furthest are left out."`
}
