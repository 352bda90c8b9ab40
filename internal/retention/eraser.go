package retention

import (
	"context"
	"sync"
	"time"

	"github.com/surety/surety/internal/store"
)

// restFactor keeps a large database from spending more than a hundredth of its time being rewritten.
const restFactor = 100

// Eraser carries out plans in one database. It is safe for concurrent use.
type Eraser struct {
	Store *store.Store

	scrubbing sync.Mutex
	restUntil time.Time
}

// Apply erases what is due. It is safe to repeat.
func (e *Eraser) Apply(ctx context.Context, plan Plan) error {
	if !plan.Due {
		return nil
	}
	if err := e.Store.Erase(ctx, plan.Pact, plan.asOf); err != nil {
		return err
	}
	return e.Finish(ctx)
}

// Finish removes from the database's files whatever a crash or a rest has left there.
func (e *Eraser) Finish(ctx context.Context) error {
	e.scrubbing.Lock()
	defer e.scrubbing.Unlock()
	began := time.Now()
	if began.Before(e.restUntil) {
		return nil
	}
	err := e.Store.Scrub(ctx)
	e.restUntil = time.Now().Add(restFactor * time.Since(began))
	return err
}
