package monitor

import (
	"math"
	"time"

	"github.com/surety/surety/internal/rating"
)

// WatchLapses adds a host's metrics on the qualifications of its pacts' agents.
func (m *Monitor) WatchLapses(lapses func() []rating.Lapse) {
	watch(m, lapses, []gauge[[]rating.Lapse]{
		{"surety_host_unqualified_roles", "Roles whose agents do not meet their qualifications.",
			func(all []rating.Lapse) float64 { return float64(len(all)) }},
		{"surety_host_grace_seconds", "The least time left before such an agent's runs can be claimed, or +Inf.",
			func(all []rating.Lapse) float64 {
				least := math.Inf(1)
				for _, lapse := range all {
					least = min(least, time.Until(lapse.ClaimableFrom).Seconds())
				}
				return least
			}},
	})
}
