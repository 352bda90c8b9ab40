package relayer

import (
	"context"
	"errors"
	"fmt"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/chain"
)

// errand is some tasks of one pact, done in order in a goroutine of their own, so that a slow seat
// or host holds up nothing else. It has a copy of all that it reads.
type errand struct {
	name    string // no two of a name run at once in a pact
	place   int    // among those under way when it started
	tasks   []task
	pact    common.Hash
	view    chain.View
	servers Servers
	anchor  chain.Anchor
}

// report is what came of an errand.
type report struct {
	errand  *errand
	done    []Done
	err     error
	changed bool             // the pact is not, or may not be, as it was read
	quiet   bool             // the host had nothing new
	silent  []common.Address // the seats that gave no vote
}

func (r *Relayer) startErrands(ctx context.Context, view chain.View, w *watched) {
	if w.stale || w.state == nil {
		return
	}
	errands := due(w.state)
	if w.hasLog() {
		if deadline, isDue := anchorDue(w.state, w.servers.AnchorEvery, w.anchoredAt(), view.Block.Time); isDue {
			errands = append(errands, []task{{action: Anchor, deadline: deadline}})
		}
	}
	for _, tasks := range errands {
		name := fmt.Sprint(tasks[0].action, tasks[0].tenure)
		if tasks[0].action == Rule {
			name += tasks[0].c.ID.Hex()
		}
		if w.errands[name] {
			continue
		}
		e := &errand{name: name, place: r.running, tasks: tasks, pact: w.id, view: view, servers: r.hosts.queued(w.servers), anchor: w.anchor}
		w.errands[name] = true
		r.running++
		go func() { r.reports <- e.run(ctx, r.config.Sender) }()
	}
}

// file takes in a report.
func (r *Relayer) file(rep report) {
	e, w := rep.errand, r.pacts[rep.errand.pact]
	r.running--
	delete(w.errands, e.name)
	w.stale = w.stale || rep.changed
	if rep.quiet {
		w.quietAt = e.view.Block.Time
	}
	if t := e.tasks[0]; t.action == Rule {
		if w.silent == nil {
			w.silent = map[bindings.Hearing][]common.Address{}
		}
		w.silent[t.c.Hearing()] = rep.silent
	}
}

func (e *errand) run(ctx context.Context, sender *Sender) report {
	rep := report{errand: e}
	jobs := make([]*job, len(e.tasks))
	for i, t := range e.tasks {
		call, err := e.prepare(ctx, t, &rep)
		if err != nil {
			rep.err = inPact(e.pact, fmt.Errorf("%s: %w", t.action, err))
		}
		if call.To == nil {
			return rep
		}
		jobs[i] = &job{call: call, work: e.workOf(t), action: t.action, deadline: t.deadline}
	}

	rep.changed = true
	for i, outcome := range sender.sendInOrder(ctx, jobs...) {
		t := e.tasks[i]
		switch {
		case outcome.err == nil:
			done := Done{Action: t.action, Pact: e.pact, Tenure: t.tenure, Tx: outcome.receipt.TxHash}
			if t.c != nil {
				done.Case = t.c.ID
			}
			rep.done = append(rep.done, done)
		case rep.err == nil && !e.isOvertaken(outcome.err) && !errors.Is(outcome.err, errHeldUp):
			rep.err = inPact(e.pact, fmt.Errorf("%s: %w", t.action, outcome.err))
		}
	}
	return rep
}

// workOf names a task the same way whichever votes or checkpoint its call carries.
func (e *errand) workOf(t task) string {
	switch t.action {
	case Rule, Settle:
		return fmt.Sprintf("%s %s %s %d", t.action, t.c.ID, t.c.Kind, t.c.Deadline.Unix())
	case Anchor:
		return fmt.Sprintf("%s %s after %d", t.action, e.pact, e.anchor.Size)
	default:
		return fmt.Sprintf("%s %s %d", t.action, e.pact, t.tenure)
	}
}

// isOvertaken reports a refusal that means only that somebody else, or time, moved the pact on.
func (e *errand) isOvertaken(err error) bool {
	// A proof from one anchor does not hold from another, however sound the log.
	if refusal, ok := chain.CauseOf[*bindings.AnchorsNotConsistent](err); ok {
		return refusal.Anchored != uint64(e.anchor.Size)
	}
	return chain.RevertsWith[*bindings.EscrowWrongPhase](err) || chain.RevertsWith[*bindings.EscrowCaseNotOpen](err) ||
		chain.RevertsWith[*bindings.EscrowAlreadyReleased](err) || chain.RevertsWith[*bindings.EscrowNotRescinded](err) ||
		chain.RevertsWith[*bindings.AnchorsNotLarger](err)
}
