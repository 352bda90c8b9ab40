package gate

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/evidence"
)

// MaxReasonBytes limits the words of a dispute or a ruling.
const MaxReasonBytes = 4096

// Dispute is the value of a note by which an agent halts a run.
type Dispute struct {
	Format    int         `json:"format"`
	Reason    string      `json:"reason"`
	Predicate string      `json:"predicate,omitempty"` // that it believes is broken
	Entry     common.Hash `json:"entry,omitzero"`      // that it objects to
}

// Order is what an arbiter rules.
type Order string

// The orders.
const (
	Proceed   Order = "proceed" // the run goes on, and nothing yields
	Stop      Order = "stop"    // every later check under the run's name is denied
	MakeYield Order = "yield"   // the run goes on, and one predicate of a conflict gives way
)

// Ruling is the value of the arbiter's note.
type Ruling struct {
	Format    int         `json:"format"`
	Halt      common.Hash `json:"halt"`
	Order     Order       `json:"order"`
	Predicate string      `json:"predicate,omitempty"` // that yields
	Reason    string      `json:"reason"`
}

// Value checks the dispute, and returns it as its note holds it.
func (d Dispute) Value() (json.RawMessage, error) {
	d.Format = Format
	return withReason(d, d.Reason)
}

// Value checks the ruling against its halt, and returns it as its note holds it.
func (r Ruling) Value(on Stoppage) (json.RawMessage, error) {
	r.Format, r.Halt = Format, on.ID
	if err := r.check(on); err != nil {
		return nil, fmt.Errorf("%w: %w", evidence.ErrMalformed, err)
	}
	return withReason(r, r.Reason)
}

func withReason(value any, reason string) (json.RawMessage, error) {
	switch {
	case strings.TrimSpace(reason) == "":
		return nil, fmt.Errorf("%w: it gives no reason", evidence.ErrMalformed)
	case len(reason) > MaxReasonBytes:
		return nil, fmt.Errorf("%w: the reason has %d bytes, and the limit is %d", evidence.ErrTooLarge, len(reason), MaxReasonBytes)
	}
	return json.Marshal(value)
}

func (r Ruling) check(on Stoppage) error {
	switch {
	case r.Order == Proceed || r.Order == Stop:
		if r.Predicate != "" {
			return fmt.Errorf("a ruling to %s names no predicate", r.Order)
		}
	case r.Order != MakeYield:
		return fmt.Errorf("a ruling is proceed, stop or yield, not %.40q", r.Order)
	case on.Conflict == nil:
		return errors.New("no predicate can yield in a dispute")
	case !slices.Contains(on.Conflict.MayYield, r.Predicate):
		return fmt.Errorf("%.80q cannot yield: only a predicate of the conflict can, unless it is firm, which leaves %q", r.Predicate, on.Conflict.MayYield)
	}
	return nil
}

// Stoppage is a conflict or a dispute that halted a run.
type Stoppage struct {
	*evidence.Step // of its note; in a conflict, the draft
	Conflict       *Conflict
	Dispute        *Dispute

	// Ruling is the first valid one, or nil while the halt lasts. Ruled is the step of its note.
	Ruling *Ruling
	Ruled  *evidence.Step
}

// Grounds says in one line why the run was halted.
func (s Stoppage) Grounds() string {
	if s.Conflict != nil {
		return fmt.Sprintf("%s and %s rank equally, and %s's drafts have kept only one or the other", s.Conflict.Passes, s.Conflict.Fails, s.Role)
	}
	return fmt.Sprintf("%s disputes it: %.200q", s.Role, s.Dispute.Reason)
}

// Stoppages returns the halts among one run's notes, which are in log order.
func Stoppages(notes []evidence.Note) []Stoppage { return readHistory(notes).stoppages }
