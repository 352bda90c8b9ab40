package trust

import (
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/roster"
)

// Held is an opened pact, and how much of its log is at hand.
type Held struct {
	roster.Roster
	Head evidence.Head
}
