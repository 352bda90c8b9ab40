package evidence

import (
	"time"

	"github.com/ethereum/go-ethereum/common"
)

// RunSummary is a run without its steps.
type RunSummary struct {
	Name     string      `json:"name"`
	Incident common.Hash `json:"incident" doc:"The id of the run's first entry."`
	Index    int64       `json:"index" doc:"That entry's position in the log."`
	Began    time.Time   `json:"began"`
	Closed   bool        `json:"closed"`
}

// BeginsRun reports whether work that started at the given time begins a new run, given the
// latest run under its name, or nil. A closing entry never begins one: it ends the latest.
func (c Channel) BeginsRun(latest *RunSummary, started time.Time) bool {
	return latest == nil || latest.Closed || started.Sub(latest.Began) >= c.MaxRun
}
