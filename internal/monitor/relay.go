package monitor

import (
	"math"
	"time"

	"github.com/surety/surety/relayer"
)

// Relay is a relayer's status. A standby has none but that it does not lead.
type Relay struct {
	relayer.Status
	Leads bool
}

// WatchRelay adds a relayer's metrics.
func (m *Monitor) WatchRelay(status func() Relay) {
	watch(m, status, []gauge[Relay]{
		{"surety_relay_leader", "1 if this process holds the account's lock, and 0 on standby.",
			func(s Relay) float64 { return oneIf(s.Leads) }},
		{"surety_relay_last_round_timestamp_seconds", "When a look at the chain last succeeded.",
			func(s Relay) float64 { return timestamp(s.LastRound) }},
		{"surety_relay_block_timestamp_seconds", "The time of the block that it saw then.",
			func(s Relay) float64 { return timestamp(s.BlockTime) }},
		{"surety_relay_pacts", "Pacts that are not finished.",
			func(s Relay) float64 { return float64(s.Pacts) }},
		{"surety_relay_open_cases", "Cases that are open.",
			func(s Relay) float64 { return float64(s.OpenCases) }},
		{"surety_relay_nearest_deadline_seconds", "The time left in the first vote window that lacks a ruling, or +Inf.",
			func(s Relay) float64 { return secondsLeft(s.NearestDeadline, s.BlockTime.Add(time.Since(s.LastRound))) }},
		{"surety_relay_silent_seats", "Seats with no vote in a hearing that lacks a ruling.",
			func(s Relay) float64 { return float64(s.SilentSeats) }},
		{"surety_relay_anchor_age_seconds", "The longest that a log has gone without being known to be wholly anchored.",
			func(s Relay) float64 { return s.AnchorAge.Seconds() }},
		{"surety_relay_gas_balance_wei", "The account's balance, or NaN until it has been read.",
			func(s Relay) float64 {
				if s.Balance == nil {
					return math.NaN()
				}
				wei, _ := s.Balance.Float64()
				return wei
			}},
		{"surety_relay_transactions_in_flight", "Nonces that are signed for and not yet mined.",
			func(s Relay) float64 { return float64(s.InFlight) }},
		{"surety_relay_calls_queued", "Calls that wait for a nonce.",
			func(s Relay) float64 { return float64(s.Queued) }},
	})
}
