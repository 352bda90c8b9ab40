package juror

import (
	"sync"
	"time"

	"github.com/surety/surety/jury"
)

const (
	// askAgainAfter is how long an endpoint that was down is left alone.
	askAgainAfter = 30 * time.Second
	maxDoublings  = 10
	// timeoutsToPassOver is how often a question may time out before a clawback goes on without it.
	timeoutsToPassOver = 3
)

// setbacks are the abstentions that it would be a waste to meet again at once. A restart, which may have
// mended their cause, forgets them.
type setbacks struct {
	mu        sync.Mutex
	questions map[string]setback // the last, by the key of a question with its statements
	cases     map[string]setback // the last time-out, by account
	timeouts  map[string]int     // by scope
}

type setback struct {
	abstention *jury.Abstention
	until      time.Time // for one that is temporary
	inARow     int
}

func newSetbacks() *setbacks {
	return &setbacks{questions: map[string]setback{}, cases: map[string]setback{}, timeouts: map[string]int{}}
}

// standing returns the abstention that still answers for a question, or nil if it is time to ask.
func (s *setbacks) standing(key string, book ledger) *jury.Abstention {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, last := range []setback{s.questions[key], s.cases[book.account]} {
		if last.abstention != nil && (!last.abstention.Temporary() || book.now().Before(last.until)) {
			return last.abstention
		}
	}
	return nil
}

// add notes an abstention. A time-out costs all that was set aside, so from the second in a row the whole
// case waits, twice as long each time.
func (s *setbacks) add(key string, book ledger, abstention *jury.Abstention) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.questions[key] = setback{abstention: abstention, until: book.now().Add(max(askAgainAfter, abstention.RetryAfter))}
	if !abstention.TimedOut {
		return
	}
	s.timeouts[book.scope]++
	last := setback{abstention: abstention, inARow: s.cases[book.account].inARow + 1}
	if last.inARow > 1 {
		last.until = book.now().Add(askAgainAfter << min(last.inARow-2, maxDoublings))
	}
	s.cases[book.account] = last
}

// answered notes that the model has answered a question, or a part of it.
func (s *setbacks) answered(book ledger) {
	s.mu.Lock()
	defer s.mu.Unlock()
	delete(s.cases, book.account)
	delete(s.timeouts, book.scope)
}

func (s *setbacks) timeoutsIn(scope string) int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.timeouts[scope]
}
