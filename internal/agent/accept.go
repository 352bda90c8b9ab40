package agent

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/delegation"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/units"
)

// maxLag is how far a sub-agent's clock may be behind its orchestrator's.
const maxLag = 5 * time.Minute

// Result is what came back from a sub-agent.
type Result struct {
	Assignment Assignment `json:"assignment"`
	Step       string     `json:"step" doc:"The id of the sub-agent's step."`
}

// Accepted is a result that may be used.
type Accepted struct {
	Input    json.RawMessage `json:"input,omitempty" doc:"What the sub-agent logged that it was asked."`
	Output   json.RawMessage `json:"output,omitempty" doc:"As it was logged. Use this, and no other copy."`
	Checked  bool            `json:"checked" doc:"It was judged, and not taken on the agent's word."`
	Unjudged []string        `json:"unjudged,omitempty" doc:"The predicates that neither the check nor the report covered."`
	Use      json.RawMessage `json:"use" doc:"What a step that rests on it gives in uses."`
}

// RejectedError reports a sub-agent's result that must not be used.
type RejectedError struct{ delegation.Fault }

func (e *RejectedError) Error() string { return e.Reason }

// Is makes it an ErrRejected.
func (e *RejectedError) Is(target error) bool { return target == ErrRejected }

// Accept is an orchestrator's call when a result comes back. It reads the logged step, and watches it as
// closely as the sub-agent's pact says. A *RejectedError counts toward the breaker, and no other does.
func (a *Agent) Accept(ctx context.Context, r Result) (Accepted, error) {
	var id evidence.StepID
	if err := id.UnmarshalText([]byte(r.Step)); err != nil {
		return Accepted{}, err
	}
	sub, err := a.hirer(ctx, r.Assignment.Pact.Hex())
	if err != nil {
		return Accepted{}, err
	}
	now := a.now(ctx)
	return ask(ctx, a, sub, func(ctx context.Context, c connection) (Accepted, error) {
		found, err := c.Steps(ctx, []evidence.StepID{id})
		if err != nil {
			return Accepted{}, err
		}
		logged, isLogged := found[id]
		if !isLogged || logged.Entry.Header.Kind != evidence.KindWork {
			return Accepted{}, fmt.Errorf("%w: %s may still be in the sub-agent's spool", ErrNotLogged, id)
		}
		accepted, fault, err := sub.weigh(ctx, c, r.Assignment, logged)
		if err != nil {
			return Accepted{}, err
		}
		if fault != nil {
			// The caller must hear of the fault, whether or not the breaker does.
			if err := c.fail(ctx, r.Assignment, logged.Receipt.ID, *fault, now); err != nil {
				fault.Reason += fmt.Sprintf(" (and the breaker was not told: %v)", err)
			}
			return Accepted{}, &RejectedError{*fault}
		}
		if trial := r.Assignment.Trial; trial != (common.Hash{}) {
			if _, err := c.review(ctx, delegation.ReviewPassed, trial, now, delegation.Review{Entry: logged.Receipt.ID}); err != nil {
				return Accepted{}, err
			}
		}
		accepted.Use, err = json.Marshal(evidence.Use{
			Format: evidence.UseFormat, Pact: sub.Pact, Agent: sub.promisor().String(), Receipt: logged.Receipt, Record: r.Assignment.Record,
		})
		return accepted, err
	})
}

func (m member) weigh(ctx context.Context, c connection, job Assignment, logged evidence.Receipted) (accepted Accepted, fault *delegation.Fault, err error) {
	h, terms := logged.Entry.Header, m.roster.Latest()
	if h.Ended.Before(job.At.Add(-maxLag)) {
		return accepted, &delegation.Fault{Reason: "the step had ended before the work was delegated"}, nil
	}
	if m.roster.State != nil {
		// By the orchestrator's clock, so that no agent can date its work back to laxer terms.
		if terms, err = m.roster.BundleAt(job.At); err != nil {
			return accepted, nil, err
		}
	}
	step, err := c.host.LinkedStep(ctx, logged.Receipt.ID)
	if errors.Is(err, evidence.ErrTooLarge) {
		return accepted, &delegation.Fault{Reason: err.Error()}, nil
	} else if err != nil {
		return accepted, nil, err
	}
	if slices.ContainsFunc(step.Lineage(), func(s *evidence.Step) bool { return s.Withheld }) {
		return accepted, nil, fmt.Errorf("%w: it withholds a payload of the result, or of what that rests on", ErrAway)
	}

	accepted = Accepted{Input: step.Input, Output: step.Output}
	mode := delegation.ModeOf(terms)
	if mode == pact.Constrained {
		fault, accepted.Unjudged = delegation.HearReport(terms, step)
	}
	// This draw is the orchestrator's own. The one behind a score is made later, from the chain.
	spotCheck := rand.N(units.Whole) < terms.Delegation.SpotCheck
	if accepted.Checked = fault == nil && (mode == pact.Supervised || spotCheck); accepted.Checked {
		fault, accepted.Unjudged = delegation.Inspect(terms, step)
	}
	return accepted, fault, nil
}

// Abandonment gives up on a piece of work, such as one that never came back.
type Abandonment struct {
	Assignment Assignment `json:"assignment"`
	Reason     string     `json:"reason" maxLength:"4096"`
}

// Abandon counts a failure toward the breaker, and returns how that then stands.
func (a *Agent) Abandon(ctx context.Context, given Abandonment) (delegation.BreakerStanding, error) {
	sub, err := a.hirer(ctx, given.Assignment.Pact.Hex())
	if err != nil {
		return delegation.BreakerStanding{}, err
	}
	now := a.now(ctx)
	return ask(ctx, a, sub, func(ctx context.Context, c connection) (delegation.BreakerStanding, error) {
		if err := c.fail(ctx, given.Assignment, common.Hash{}, delegation.Fault{Reason: given.Reason}, now); err != nil {
			return delegation.BreakerStanding{}, err
		}
		return c.host.Breaker(ctx)
	})
}

// fail logs one review for an assignment, however often it is rejected or abandoned.
func (c connection) fail(ctx context.Context, job Assignment, entry common.Hash, fault delegation.Fault, now time.Time) error {
	_, err := c.review(ctx, delegation.ReviewFailed, cmp.Or(job.Trial, job.ID), now, delegation.Review{Entry: entry, Predicate: fault.Predicate, Reason: fault.Reason})
	return err
}
