package rating

import (
	"encoding/json"
	"slices"
	"time"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/pact"
)

// FirstRecordWithin is how long after an agent's first work its first record may be issued. A host
// learns of an opening, a swap or an amendment only once it is final.
const FirstRecordWithin = day

// Qualification is what a pact asks of the agent in one role.
type Qualification struct {
	Role   string
	Policy Policy
	Issuer Issuer
	// Grace follows a lapse. It is a day to nominate another agent, and the notice that the leaver is owed.
	Grace time.Duration
}

// IssuerOf returns the issuer that a pact names, if it names one.
func IssuerOf(b *pact.Bundle) (Issuer, bool) {
	return Issuer{Address: b.Trust.Issuer.Address, Domain: b.Domain()}, b.Trust.Issuer != pact.Party{}
}

// Qualifications returns those that bind a pact's operator, by role. With no issuer, none does.
func Qualifications(b *pact.Bundle) map[string]Qualification {
	issuer, named := IssuerOf(b)
	all := map[string]Qualification{}
	for _, role := range b.Roles {
		if policy := PolicyOf(role.Qualifications); named && policy.Asks() {
			all[role.Name] = Qualification{Role: role.Name, Policy: policy, Issuer: issuer, Grace: graceOf(b)}
		}
	}
	return all
}

func graceOf(b *pact.Bundle) time.Duration { return day + b.Term.Notice.Duration() }

// Lookback is how long before a run a record can have been logged, and still bear on it.
func Lookback(b *pact.Bundle) time.Duration { return graceOf(b) + RecordLife + day }

// Logged is a genuine record, and the note that holds it.
type Logged struct {
	Record
	Note evidence.Note
}

// History is an agent's records, in the order of their issue. So an old one that is logged again
// never outranks a newer.
type History []Logged

// History picks from trust notes the records that the issuer signed about an agent.
func (i Issuer) History(agent bindings.BondRef, notes []evidence.Note) (history History) {
	about := OfAgent(agent)
	for _, note := range notes {
		var names struct{ ID string } // to spare the others' signatures
		if json.Unmarshal(note.Value, &names) != nil || names.ID != about.String() {
			continue
		}
		if r, err := Parse(note.Value); err == nil && i.Verify(r, about) == nil {
			history = append(history, Logged{r, note})
		}
	}
	slices.SortStableFunc(history, func(a, b Logged) int { return a.IssuedAt.Compare(b.IssuedAt) })
	return history
}

// Latest returns the record that was issued last. The history must have one.
func (h History) Latest() Logged { return h[len(h)-1] }

// Until returns when the agent last ceased to qualify, or will, as far as the history shows. It is
// zero if the agent never did.
func (q Qualification) Until(history History) time.Time {
	for i, logged := range slices.Backward(history) {
		if len(q.Policy.Apply(logged.Record, logged.IssuedAt).Unmet()) > 0 {
			continue
		}
		until := q.Policy.metUntil(logged.Record)
		if i+1 < len(history) && history[i+1].IssuedAt.Before(until) {
			return history[i+1].IssuedAt
		}
		return until
	}
	return time.Time{}
}

// Covers reports whether the agent could work in a run that began at a time: it was qualified, or
// within the grace. An agent that never qualified has no grace.
func (q Qualification) Covers(history History, began time.Time) bool {
	until := q.Until(history)
	return !until.IsZero() && began.Before(until.Add(q.Grace))
}
