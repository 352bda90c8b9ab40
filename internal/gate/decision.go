// Package gate decides whether a draft step may go ahead, and which failures the log excuses.
//
// It does no I/O and reads no clock. The operator runs the gate, so a seat takes none of its
// decisions on trust: Judge works each yield out again from the drafts that the agents signed.
package gate

import (
	"encoding/json"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/pact"
)

// Format is the version of the values of gate, dispute and ruling notes.
const Format = 1

// Action is what a gate tells an agent to do.
type Action string

// The actions.
const (
	Allow Action = "allow"
	Deny  Action = "deny"
	Halt  Action = "halt" // wait for the arbiter
)

// Outcome is how a draft stands against one predicate.
type Outcome string

// The outcomes.
const (
	Passed     Outcome = "pass"
	Failed     Outcome = "fail"
	Unknown    Outcome = "unknown"     // something is missing, which denies
	Yielded    Outcome = "yielded"     // it failed, and is no breach
	NotJudged  Outcome = "not_judged"  // no model answered, or it is about many runs; this allows
	NotSubject Outcome = "not_subject" // it says nothing of this draft
)

// Decision is a gate's answer, and the value of its note.
type Decision struct {
	Format    int        `json:"format"`
	Action    Action     `json:"decision" enum:"allow,deny,halt"`
	Predicate string     `json:"predicate,omitempty" doc:"The predicate that decided it, if one did."`
	Reason    string     `json:"reason"`
	Stage     pact.Stage `json:"stage"`
	At        time.Time  `json:"at" doc:"The host's clock."`

	Results []Standing `json:"results" doc:"One for each predicate of the stage, in the pact's order."`

	Yields   []Yield     `json:"yields,omitempty"`
	Conflict *Conflict   `json:"conflict,omitempty" doc:"Set if this decision halts the run."`
	HaltedBy common.Hash `json:"haltedBy,omitzero" required:"false" doc:"The earlier note that halts the run."`
}

// Standing is one predicate's result, with who answers for it.
type Standing struct {
	Predicate  string         `json:"predicate"`
	Outcome    Outcome        `json:"outcome" enum:"pass,fail,unknown,yielded,not_judged,not_subject"`
	Reason     string         `json:"reason,omitempty"`
	Domain     string         `json:"domain,omitempty"`
	AnsweredBy string         `json:"answeredBy,omitempty"`
	Regulator  common.Address `json:"regulator,omitzero" required:"false"`
}

// Yield records that a predicate gave way to one of higher rank.
type Yield struct {
	Predicate string      `json:"predicate"`
	To        string      `json:"to"`
	Denied    common.Hash `json:"denied" doc:"The note of the draft that kept the one and broke the other."`
}

// Conflict is one between predicates of equal rank.
type Conflict struct {
	Fails    string      `json:"fails" doc:"This draft fails it, and the denied one passed it."`
	Passes   string      `json:"passes" doc:"This draft passes it, and the denied one failed it."`
	Denied   common.Hash `json:"denied"`
	MayYield []string    `json:"mayYield,omitempty" doc:"Those of the two that are not firm."`
}

// ReadDecision returns the decision in the value of a gate's note, if it is one of this format.
func ReadDecision(value json.RawMessage) (d Decision, ok bool) {
	return d, json.Unmarshal(value, &d) == nil && d.Format == Format
}

// Cites lists the notes on whose drafts the decision rests.
func (d Decision) Cites() (denied []common.Hash) {
	for _, y := range d.Yields {
		denied = append(denied, y.Denied)
	}
	if d.Conflict != nil {
		denied = append(denied, d.Conflict.Denied)
	}
	return denied
}

// Fails reports whether a draft was denied for nothing but failures, which earlier notes might excuse.
func (d Decision) Fails() bool {
	return d.Action == Deny && d.Predicate != "" && d.count(Unknown) == 0
}

func (d Decision) count(outcome Outcome) (n int) {
	for _, result := range d.Results {
		if result.Outcome == outcome {
			n++
		}
	}
	return n
}

func (d Decision) outcomeOf(predicate string) Outcome {
	for _, result := range d.Results {
		if result.Predicate == predicate {
			return result.Outcome
		}
	}
	return NotJudged
}

// decided is a logged draft, with what the gate said of it.
type decided struct {
	*evidence.Step
	Decision
}
