package monitor

import (
	"math"

	"github.com/surety/surety/internal/hosting"
)

// WatchHost adds an evidence host's metrics.
func (m *Monitor) WatchHost(status func() hosting.Status) {
	watch(m, status, []gauge[hosting.Status]{
		{"surety_host_last_survey_timestamp_seconds", "When every log was last checked against its anchor.",
			func(s hosting.Status) float64 { return timestamp(s.Surveyed) }},
		{"surety_host_pacts", "Pacts that name the host's key.",
			func(s hosting.Status) float64 { return float64(s.Pacts) }},
		{"surety_host_held_logs", "Logs that take no entries until they are recovered.",
			func(s hosting.Status) float64 { return float64(s.Held) }},
		{"surety_host_unanchored_entries", "Entries of open pacts that no anchor covers.",
			func(s hosting.Status) float64 { return float64(s.Unanchored) }},
		{"surety_host_anchor_age_seconds", "The longest that logged work has waited for an anchor since it ended.",
			func(s hosting.Status) float64 { return s.AnchorAge.Seconds() }},
		{"surety_host_anchor_deadline_seconds", "The least time left to anchor logged work, or +Inf.",
			func(s hosting.Status) float64 {
				if s.TimeLeft == nil {
					return math.Inf(1)
				}
				return s.TimeLeft.Seconds()
			}},
	})
}
