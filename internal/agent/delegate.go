package agent

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/client"
	"github.com/surety/surety/internal/delegation"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/rating"
	"github.com/surety/surety/internal/trust"
)

// Delegation asks whether work may be handed to a sub-agent.
type Delegation struct {
	Target
	To  string `json:"to" doc:"The name of one of the pact's subPacts, or the name or id of the sub-agent's pact."`
	Vet bool   `json:"vet,omitempty" doc:"Refuse an agent that falls short of the default hiring policy, and do not only warn."`
}

// Assignment is leave to hand over one piece of work. Accept takes it back as it is.
type Assignment struct {
	ID       common.Hash     `json:"id"`
	Pact     common.Hash     `json:"pact" doc:"The sub-agent's."`
	Agent    string          `json:"agent"`
	Mode     pact.Oversight  `json:"mode" enum:"full,supervised,constrained"`
	At       time.Time       `json:"at"`
	Record   json.RawMessage `json:"record,omitempty" doc:"The agent's signed trust record."`
	Trial    common.Hash     `json:"trial,omitzero" required:"false" doc:"Set if this call decides whether the breaker closes."`
	Warnings []string        `json:"warnings"`
}

// Delegate is an orchestrator's call before it hands work over. It fails with ErrBreaker or ErrUnfit if
// it may not.
func (a *Agent) Delegate(ctx context.Context, d Delegation) (Assignment, error) {
	own, err := a.member(ctx, d.Target)
	if err != nil {
		return Assignment{}, err
	}
	sub, err := a.subPact(ctx, own, d.To)
	if err != nil {
		return Assignment{}, err
	}
	if sub.roster.State != nil && !sub.isRunning() {
		return Assignment{}, fmt.Errorf("%w: its pact %q is over", ErrUnfit, sub.roster.Latest().Name)
	}
	job := Assignment{Pact: sub.Pact, Agent: sub.promisor().String(), Mode: delegation.ModeOf(sub.roster.Latest()), At: a.now(ctx), Warnings: []string{}}
	rand.Read(job.ID[:])
	if err := a.vet(ctx, own, sub, d.Vet, &job); err != nil {
		return Assignment{}, err
	}
	if state := sub.roster.State; state == nil {
		job.Warnings = append(job.Warnings, "its pact is not known to be open on chain, so there may be no bond behind its work")
	} else if job.At.Before(state.CoverStart) {
		job.Warnings = append(job.Warnings, "no claim can be made for work that begins before "+chain.Date(state.CoverStart))
	}
	// Last, so that a call which is refused anyway does not take the trial.
	if job.Trial, err = a.passBreaker(ctx, sub, job.At); err != nil {
		return Assignment{}, err
	}
	return job, nil
}

func (m member) promisor() rating.Subject { return rating.OfAgent(m.roster.Latest().Promisor().Ref()) }

// subPact holds a delegation to what the orchestrator's own pact says of it, if it says anything.
func (a *Agent) subPact(ctx context.Context, own member, to string) (member, error) {
	declared, terms := own.roster.Latest().SubPacts, pact.SubPact{}
	if i := slices.IndexFunc(declared, func(s pact.SubPact) bool { return strings.EqualFold(s.Name, to) }); i >= 0 {
		terms = declared[i]
	}
	if terms.Pact != (common.Hash{}) {
		to = terms.Pact.Hex()
	}
	sub, err := a.hirer(ctx, to)
	switch {
	case err != nil:
	case terms.Role != "" && terms.Role != own.Role:
		err = fmt.Errorf("%w: sub-pact %q is for role %s to delegate under", ErrRequest, terms.Name, terms.Role)
	case terms.Agent.Name != "" && rating.OfAgent(terms.Agent.Ref()) != sub.promisor():
		err = fmt.Errorf("%w: sub-pact %q is for %s, and not for %s", ErrUnfit, terms.Name, rating.OfAgent(terms.Agent.Ref()), sub.promisor())
	}
	return sub, err
}

// hirer returns the counterparty of a sub-agent's pact.
func (a *Agent) hirer(ctx context.Context, name string) (member, error) {
	if name == "" {
		return member{}, fmt.Errorf("%w: name the sub-agent's pact", ErrRequest)
	}
	sub, err := a.member(ctx, Target{Pact: name, Role: evidence.RoleCounterparty})
	if err == nil && sub.roster.Latest().Kind != pact.Solo {
		err = fmt.Errorf("%w: work is delegated under an agent pact, and %q is not one", ErrRequest, sub.roster.Latest().Name)
	}
	return sub, err
}

// vet asks the issuer that the orchestrator's pact names, since its predicates take no other's word.
func (a *Agent) vet(ctx context.Context, own, sub member, strictly bool, job *Assignment) error {
	terms := sub.roster.Latest()
	source, binding := trust.SourceOf(own.roster.Latest())
	if !binding {
		source, _ = trust.SourceOf(terms)
	}
	ctx, cancel := context.WithTimeout(ctx, hostTimeout)
	defer cancel()
	record, err := trust.Fetch(ctx, source, sub.promisor())
	switch {
	case err == nil:
		job.Record, err = json.Marshal(record)
	case binding || strictly:
		return fmt.Errorf("%w: %w", ErrAway, err)
	default:
		job.Warnings, err = append(job.Warnings, "it has no trust record: "+err.Error()), nil
	}
	if unmet := rating.DefaultPolicy().Apply(record, job.At).Unmet(); job.Record != nil && len(unmet) > 0 {
		if strictly {
			return fmt.Errorf("%w: %s", ErrUnfit, strings.Join(unmet, "; "))
		}
		job.Warnings = append(job.Warnings, "it falls short of the default hiring policy: "+strings.Join(unmet, "; "))
	}
	if job.Mode == pact.Full && (record.CompositeScore == nil || *record.CompositeScore < rating.GoldScore || record.Stale) {
		job.Warnings = append(job.Warnings, "its work is not checked, and it has no current tier of Gold or above")
	}
	if job.Mode == pact.Full && terms.Delegation.Irreversible {
		job.Warnings = append(job.Warnings, "its work is not checked, and cannot be undone")
	}
	return err
}

// passBreaker returns the trial, if this call is that. Of several processes that ask for it, the
// first in the log has it.
func (a *Agent) passBreaker(ctx context.Context, sub member, now time.Time) (trial common.Hash, err error) {
	return ask(ctx, a, sub, func(ctx context.Context, c connection) (common.Hash, error) {
		standing, err := c.host.Breaker(ctx)
		if err != nil || standing.State == delegation.Closed {
			return common.Hash{}, err
		}
		if standing.State == delegation.Due {
			if now.Before(standing.Until) { // the host's clock is ahead
				now = standing.Until
			}
			asked, err := c.review(ctx, delegation.ReviewTrial, common.Hash{}, now, delegation.Review{})
			if err == nil {
				standing, err = c.host.Breaker(ctx)
			}
			if err != nil || standing.State == delegation.Closed || standing.Trial == asked.Receipt.ID {
				return standing.Trial, err
			}
		}
		return common.Hash{}, fmt.Errorf("%w: %s", ErrBreaker, standing.Refusal())
	})
}

// breakerNote says, for a brief, what stops delegation under a member's pact.
func (a *Agent) breakerNote(ctx context.Context, m member) string {
	if m.roster.Latest().Delegation.Breaker == (pact.Breaker{}) {
		return ""
	}
	standing, err := ask(ctx, a, m, func(ctx context.Context, c connection) (delegation.BreakerStanding, error) {
		return c.host.Breaker(ctx)
	})
	if err != nil || standing.Refusal() == "" {
		return ""
	}
	return "\nDelegation is stopped: " + standing.Refusal() + "."
}

func (c connection) review(ctx context.Context, name string, ref common.Hash, at time.Time, review delegation.Review) (client.Appended, error) {
	review.Format = delegation.ReviewFormat
	value, err := json.Marshal(review)
	if err != nil {
		return client.Appended{}, err
	}
	return c.Append(ctx, client.Draft{Kind: evidence.KindReview, Name: name, Ref: ref, Ended: at, Value: value})
}
