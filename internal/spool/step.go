package spool

import (
	"crypto/sha256"
	"database/sql"
	"encoding/json"
	"fmt"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/otlp"
)

// State is how far a step has come.
type State string

// The states of a step.
const (
	Spooled State = "spooled"
	Logged  State = "logged"
	Refused State = "refused" // it stays until it is retried or discarded
)

// Writer is a tenure in a pact. Each has a line of steps.
type Writer struct {
	Pact   common.Hash
	Role   string
	Tenure uint16
}

// Step is work or a closing. It is not signed until it is sent, so one that is refused spoils the
// number of no other.
type Step struct {
	Writer
	Ref      common.Hash
	Kind     evidence.Kind
	Run      string
	*Content // nil where only the standing was asked for, and once it is logged

	Number       int64 // its place in line
	State        State
	Code, Reason string      // why it was refused, or waits
	Entry        common.Hash // once it is logged
	Waiting      time.Time   // since when, if it waits for other steps
}

// Content is what a step's entry is made from.
type Content struct {
	Started time.Time `json:"started"`
	Ended   time.Time `json:"ended"`

	// Entries and Steps are what work consumed, or what a closing must follow.
	Entries []common.Hash     `json:"entries,omitempty"`
	Steps   []evidence.StepID `json:"steps,omitempty"`
	Clues   *otlp.Clues       `json:"clues,omitempty"`

	Input  json.RawMessage `json:"input,omitempty"`
	Output json.RawMessage `json:"output,omitempty"`
	Meta   json.RawMessage `json:"meta,omitempty"`

	Facts map[string]common.Hash `json:"facts"` // that the agent had seen when it handed the step over
	Salt  common.Hash            `json:"salt"`
}

// ID returns the step's id.
func (s Step) ID() evidence.StepID { return evidence.StepID{Role: s.Role, Ref: s.Ref} }

// digest leaves out the times, which differ when a caller sends a step again.
func (s Step) digest() common.Hash {
	return sha256.Sum256(fmt.Appendf(nil, "%s %v %v\n%s\n%s\n%s", s.Kind, s.Entries, s.Steps, s.Input, s.Output, s.Meta))
}

const (
	standingColumns = `number, pact, role, tenure, ref, kind, run, state, code, reason, entry, waiting`

	selectStanding = `SELECT ` + standingColumns + `, NULL FROM steps `
	selectWhole    = `SELECT ` + standingColumns + `, body FROM steps LEFT JOIN contents USING (number) `
)

// scanSteps stops once it has read maxBytes of content.
func scanSteps(rows *sql.Rows, maxBytes int) (steps []Step, err error) {
	defer rows.Close()
	for size := 0; size < maxBytes && rows.Next(); {
		var s Step
		var waiting int64
		var body []byte
		err := rows.Scan(&s.Number, &s.Pact, &s.Role, &s.Tenure, &s.Ref, &s.Kind, &s.Run, &s.State, &s.Code, &s.Reason, &s.Entry, &waiting, &body)
		if err == nil && body != nil {
			err = json.Unmarshal(body, &s.Content)
		}
		if err != nil {
			return nil, err
		}
		if waiting != 0 {
			s.Waiting = time.Unix(0, waiting)
		}
		steps, size = append(steps, s), size+len(body)
	}
	return steps, rows.Err()
}
