package host

import (
	"context"
	"sync"
	"time"

	"github.com/surety/surety/internal/repeat"
)

const (
	surveyEvery = time.Minute // the logs are set beside their anchors
	dutiesEvery = 2 * time.Second
)

// Run does the host's surveys and duties until the context ends.
func (h *Host) Run(ctx context.Context) {
	var loops sync.WaitGroup
	loops.Go(func() { repeat.Every(ctx, surveyEvery, func() { h.Lookout.Survey(ctx, h.Now()) }) })
	repeat.Every(ctx, dutiesEvery, func() {
		if err := h.Step(ctx); err != nil && ctx.Err() == nil {
			h.Log.Warn("some of the host's duties must wait", "error", err)
		}
	})
	loops.Wait()
}
