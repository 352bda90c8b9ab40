package agent

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/client"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/spool"
)

// sender is one round of a line. A kill at any point loses and doubles nothing: a step leaves the
// spool only after its receipt is kept, and the host is asked for its ref before it is signed.
type sender struct {
	*Agent
	member
	connection
	sources *sources
}

func (a *Agent) send(ctx context.Context, w spool.Writer, known *sources) error {
	last, err := a.spool.Last(ctx)
	if err != nil {
		return err
	}
	s, began := sender{Agent: a, sources: known}, time.Now()
	for after, most := int64(0), evidence.MaxPage; after < last; {
		batch, err := a.spool.Due(ctx, w, after, began)
		if err != nil || len(batch) == 0 {
			return err
		}
		if s.host == nil {
			if err := s.open(ctx, w); err != nil {
				return err
			}
		}
		batch = upToClosing(batch[:min(len(batch), most)])
		err = s.sendBatch(ctx, batch)
		switch refusal, placed := errors.AsType[*refusal](err); {
		case err == nil:
			after, most = batch[len(batch)-1].Number, min(2*most, evidence.MaxPage)
		case !isFinal(err) || s.keyChanged(err):
			return fromHost(err)
		case placed:
			// The next are likely to be refused too, and each refusal costs the whole batch's signing.
			most, err = 1, s.refuse(ctx, refusal.step, refusal.error)
		case len(batch) == 1:
			err = s.refuse(ctx, batch[0], err)
		default:
			most, err = len(batch)/2, nil // the refusal names no step, and may be of the batch's size
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (s *sender) open(ctx context.Context, w spool.Writer) (err error) {
	s.member.Writer = w
	if s.roster, err = s.rosters.Roster(ctx, w.Pact); err != nil {
		return err
	}
	s.connection, err = s.connect(s.member)
	return err
}

// keyChanged reports a rotation during the round, after which a refusal is not the step's fault. The
// host revokes the old key before the home takes up the new one.
func (s *sender) keyChanged(refusal error) bool {
	if errors.Is(refusal, evidence.ErrUnauthorised) && s.config.Home.IsRotating(s.Pact, evidence.Writer{Role: s.Role, Tenure: s.Tenure}) {
		return true
	}
	now, err := s.connect(s.member)
	return err != nil || now.key != s.key
}

// upToClosing sends a closing alone, so that all before it is settled when its turn comes.
func upToClosing(batch []spool.Step) []spool.Step {
	if i := slices.IndexFunc(batch, func(step spool.Step) bool { return step.Kind == evidence.KindClose }); i >= 0 {
		return batch[:max(i, 1)]
	}
	return batch
}

// refusal is the host's of one step.
type refusal struct {
	error
	step spool.Step
}

func (r *refusal) Unwrap() error { return r.error }

func (s *sender) refuse(ctx context.Context, step spool.Step, why error) error {
	problem := ProblemOf(ctx, withFactsHint(why))
	step.State, step.Code, step.Reason = spool.Refused, problem.Code, problem.Detail
	s.config.Log.Error("a step is refused, and kept", "pact", chain.Short(step.Pact), "run", step.Run, "id", step.ID(), "reason", step.Reason)
	return s.spool.Settle(ctx, []spool.Step{step}, time.Now())
}

func (s *sender) sendBatch(ctx context.Context, batch []spool.Step) error {
	p, err := s.plan(ctx, batch)
	if err != nil {
		return err
	}
	if len(p.drafts) > 0 {
		appended, err := s.host.Append(ctx, p.drafts)
		if refused, ok := errors.AsType[*evidence.BatchError](err); ok {
			return &refusal{refused.Err, p.ready[refused.Position]}
		} else if err != nil {
			return err
		}
		for i, entry := range appended {
			p.addLogged(p.ready[i], s.withPayloads(p.ready[i], entry.Receipted))
		}
	}
	if err := s.config.Home.KeepReceipts(s.Pact, p.receipts); err != nil {
		return err
	}
	return s.spool.Settle(ctx, p.settled, time.Now().Add(sendEvery/2))
}

func (s *sender) draft(step spool.Step) client.Draft {
	draft := client.Draft{Writer: s.connection.Writer, Kind: step.Kind, Run: step.Run, Ref: step.Ref, Started: step.Started, Ended: step.Ended}
	if step.Kind == evidence.KindWork {
		draft.Consumes, draft.Facts, draft.Salt = slices.Clone(step.Entries), step.Facts, step.Salt
		draft.Input, draft.Output, draft.Meta = step.Input, step.Output, step.Meta
	}
	return draft
}

// withPayloads completes an entry whose first receipt was lost, so that its owner can still show
// what it logged.
func (s *sender) withPayloads(step spool.Step, found evidence.Receipted) evidence.Receipted {
	if !found.Entry.Withheld() {
		return found
	}
	whole := found
	whole.Entry.Payloads = s.draft(step).Payloads()
	if _, err := s.roster.Channel.Verify(whole.Entry); err != nil { // another home logged it, under the same label
		return found
	}
	return whole
}
