package agent

import (
	"context"
	"sync"
	"time"

	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/spool"
)

const (
	sendEvery = time.Second

	// troubledWait is all that a caller waits for a host that has just failed.
	troubledWait = 500 * time.Millisecond
)

// line sends one writer's steps, a round at a time. Callers that come during a round share the next.
type line struct {
	mu      sync.Mutex
	next    *round // that callers wait for, and that has not begun
	sending bool
	trouble error // of the last round

	sources sources // only the sender touches it
}

type round struct {
	done chan struct{}
	err  error
}

func (a *Agent) line(w spool.Writer) *line {
	l, _ := a.lines.LoadOrStore(w, &line{})
	return l.(*line)
}

func (l *line) lastTrouble() error {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.trouble
}

// kick returns a round that begins after the call.
func (a *Agent) kick(w spool.Writer) *round {
	l := a.line(w)
	l.mu.Lock()
	defer l.mu.Unlock()
	a.starting.Lock()
	defer a.starting.Unlock()
	if a.background.Err() != nil {
		over := &round{done: make(chan struct{}), err: errClosed}
		close(over.done)
		return over
	}
	if l.next == nil {
		l.next = &round{done: make(chan struct{})}
	}
	if !l.sending {
		l.sending = true
		a.senders.Go(func() { a.sendRounds(w, l) })
	}
	return l.next
}

func (a *Agent) sendRounds(w spool.Writer, l *line) {
	for {
		l.mu.Lock()
		r := l.next
		l.next, l.sending = nil, r != nil
		l.mu.Unlock()
		if r == nil {
			return
		}
		r.err = a.send(a.background, w, &l.sources)
		l.mu.Lock()
		earlier := l.trouble
		l.trouble = r.err
		l.mu.Unlock()
		close(r.done)

		switch log := a.config.Log.With("pact", chain.Short(w.Pact), "role", w.Role); {
		case a.background.Err() != nil:
		case r.err != nil && earlier == nil:
			log.Warn("spooling", "error", r.err)
		case r.err == nil && earlier != nil:
			log.Info("sending again")
		}
	}
}

// await has a writer's steps sent, and returns when they are or when it has waited long enough.
func (a *Agent) await(ctx context.Context, w spool.Writer) {
	wait := a.config.Wait
	if a.line(w).lastTrouble() != nil {
		wait = min(wait, troubledWait)
	}
	ctx, cancel := context.WithTimeout(ctx, wait)
	defer cancel()
	_ = a.kick(w).wait(ctx) // the step's status tells the rest
}

func (r *round) wait(ctx context.Context) error {
	select {
	case <-r.done:
		return r.err
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (a *Agent) keepSending() {
	ticker := time.NewTicker(sendEvery)
	defer ticker.Stop()
	for {
		if _, err := a.kickAll(a.background); err != nil && a.background.Err() == nil {
			a.config.Log.Error("reading the spool", "error", err)
		}
		select {
		case <-ticker.C:
		case <-a.background.Done():
			return
		}
	}
}

func (a *Agent) kickAll(ctx context.Context) (rounds map[spool.Writer]*round, err error) {
	writers, err := a.spool.Lines(ctx)
	rounds = map[spool.Writer]*round{}
	for _, w := range writers {
		if a.serves(w) {
			rounds[w] = a.kick(w)
		}
	}
	return rounds, err
}

// serves reports whether a line is this agent's, and not that of another process with the same home.
func (a *Agent) serves(w spool.Writer) bool {
	bundle, err := a.config.Home.Shelf.Get(w.Pact)
	return err == nil && bundle.Domain() == a.config.Chain.Domain() && a.config.Only.hasPact(bundle) && a.config.Only.hasRole(w.Role)
}
