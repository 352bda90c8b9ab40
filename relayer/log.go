package relayer

import (
	"context"
	"log/slog"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/chain"
)

// repeatAfter is how often the same trouble is logged, though every round meets it.
const repeatAfter = 10 * time.Minute

type troubleLog struct {
	log   *slog.Logger
	said  map[string]bool
	since time.Time
}

func newTroubleLog(log *slog.Logger) *troubleLog { return &troubleLog{log: log} }

// add leaves out what comes of stopping.
func (t *troubleLog) add(ctx context.Context, failures ...error) {
	if time.Since(t.since) > repeatAfter {
		t.said, t.since = map[string]bool{}, time.Now()
	}
	for _, err := range failures {
		if err != nil && ctx.Err() == nil && !t.said[err.Error()] {
			t.said[err.Error()] = true
			t.log.Warn("will try again", "error", err.Error())
		}
	}
}

func logDone(log *slog.Logger, done []Done) {
	for _, d := range done {
		about := []any{"action", d.Action, "pact", chain.Short(d.Pact), "tx", d.Tx}
		if d.Case != (common.Hash{}) {
			about = append(about, "case", chain.Short(d.Case))
		}
		log.Info("relayed", about...)
	}
}
