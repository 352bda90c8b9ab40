package brief

import (
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/pact"
)

// Sources are what a brief is made from.
type Sources struct {
	Bundle   *pact.Bundle // the latest at hand
	State    *chain.Pact  // nil if the pact is not open, or the chain was not reached
	For      evidence.Writer
	Now      time.Time
	Progress Progress
	Gaps     []string // what could not be had, in sentences
}

// Compose returns a tenure's brief.
func Compose(s Sources) Brief {
	terms := s.Bundle
	role, _ := s.role()
	b := Brief{
		Pact: terms.ID(), Name: terms.Name, Subject: terms.Subject, Version: terms.Number(), Status: "unknown", AsOf: s.Now.UTC().Truncate(time.Second),
		Role: s.For.Role, Tenure: s.For.Tenure, Owner: s.For.Owner,
		Duties: s.duties(), Triggers: []Trigger{}, Cases: []Case{}, Progress: s.Progress.withLists(),
		Limits: Limits{
			TimeBudget: max(role.TimeBudget, terms.Delegation.TimeBudget), MaxRun: terms.Term.MaxRun, AtRisk: role.Pledge,
			Capabilities: role.Capabilities, Delivers: role.Delivers || s.For.Role == evidence.RoleAgent,
		},
		Expiry: Expiry{When: terms.Term.ExpiresWhen},
	}
	if s.isPromisor() {
		b.Limits.AtRisk = terms.PromisorPledge()
	}
	for _, trigger := range terms.RenegotiateWhen {
		b.Triggers = append(b.Triggers, Trigger{ID: trigger.ID, On: string(trigger.On), Description: trigger.Description})
	}
	if state := s.State; state != nil {
		if b.Status, b.Expiry.Ends = state.Status.String(), state.End; state.Paused && state.Status == bindings.StatusActive {
			b.Status = "paused"
		}
		if pledge, pledged := s.pledge(); pledged {
			b.Limits.AtRisk, b.Expiry.Ends = pledge.Amount, pledge.End
		}
		b.Cases = casesOf(state, s.For.Owner)
	}
	b.Warnings = append(s.warnings(), s.Gaps...)
	b.Text = b.text()
	return b
}

func (s Sources) role() (pact.Role, bool) {
	if i := slices.IndexFunc(s.Bundle.Roles, func(role pact.Role) bool { return role.Name == s.For.Role }); i >= 0 {
		return s.Bundle.Roles[i], true
	}
	return pact.Role{}, false
}

func (s Sources) isPromisor() bool {
	return s.For.Role == evidence.RoleOperator || s.For.Role == evidence.RoleAgent
}

func (s Sources) pledge() (chain.Pledge, bool) {
	if s.State == nil || !s.For.Works && !s.isPromisor() || int(s.For.Tenure) >= len(s.State.Pledges) {
		return chain.Pledge{}, false
	}
	return s.State.Pledges[s.For.Tenure], true
}

func casesOf(state *chain.Pact, owner common.Address) []Case {
	cases := []Case{}
	for _, c := range state.Cases {
		if can := state.Can(c, owner); can == chain.CanAnswer || can == chain.CanAppeal {
			cases = append(cases, Case{ID: c.ID, Kind: c.Kind.String(), Predicate: c.Predicate, Can: can, Deadline: c.Deadline})
		}
	}
	slices.SortStableFunc(cases, func(a, b Case) int { return a.Deadline.Compare(b.Deadline) })
	return cases
}

// withLists makes each list with nothing in it [] in JSON, rather than null.
func (p Progress) withLists() Progress {
	p.Facts, p.Runs, p.Halts, p.Proposals, p.Lapses = list(p.Facts), list(p.Runs), list(p.Halts), list(p.Proposals), list(p.Lapses)
	return p
}

func list[T any](items []T) []T { return append([]T{}, items...) }

// Unchecked returns a host's brief with a warning that nobody held it against the chain. Its text is
// written anew, since the host's own could say anything to a model.
func (b Brief) Unchecked() Brief {
	const warning = "No node was reached, so all of this is the evidence host's word, and it could leave out a case."
	b.Warnings, b.Text = append(b.Warnings, warning), warning+"\n"+b.asHearsay().text()
	return b
}
