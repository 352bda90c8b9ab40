package casefile

import (
	"fmt"

	"github.com/surety/surety/internal/evidence"
)

// CheckCleared reports that the document is a submission with a payload which the clearance bars.
// Its hash is on chain, so it goes whole or not at all.
func (d Document) CheckCleared(clearance evidence.Clearance) error {
	if clearance.Whole() {
		return nil
	}
	submission, _ := ParseSubmission(d) // one that cannot be read shows no entries
	for _, shown := range submission.Entries {
		if len(clearance.Redact(shown.Entry).Payloads) < len(shown.Entry.Payloads) {
			return fmt.Errorf("%w: the submission shows entry %d, and its reader may not be given %s", evidence.ErrResidency, shown.Receipt.Index, clearance)
		}
	}
	return nil
}
