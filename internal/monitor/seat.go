package monitor

import (
	"sync"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/prometheus/client_golang/prometheus"

	"github.com/surety/surety/internal/juror"
)

// Seat sums up a seat's last step in each pact. It is safe for concurrent use.
type Seat struct {
	votes prometheus.Counter
	mu    sync.Mutex
	pacts map[common.Hash]seatStatus
}

type seatStatus struct {
	failing, waiting int
	deadline         time.Time // of the first hearing that waits
}

// WatchSeat adds a seat's metrics.
func (m *Monitor) WatchSeat() *Seat {
	seat := &Seat{
		votes: prometheus.NewCounter(prometheus.CounterOpts{Name: "surety_seat_votes_total", Help: "Votes that the seat has signed."}),
		pacts: map[common.Hash]seatStatus{},
	}
	m.registry.MustRegister(seat.votes)
	watch(m, seat.status, []gauge[seatStatus]{
		{"surety_seat_failing_pacts", "Pacts in which the last step met an error.",
			func(s seatStatus) float64 { return float64(s.failing) }},
		{"surety_seat_waiting_hearings", "Open hearings in which the seat has not voted.",
			func(s seatStatus) float64 { return float64(s.waiting) }},
		{"surety_seat_nearest_deadline_seconds", "The time left to vote in the first of those, or +Inf.",
			func(s seatStatus) float64 { return secondsLeft(s.deadline, time.Now()) }},
	})
	return seat
}

// Stepped takes the results of juror.Seat.Step.
func (s *Seat) Stepped(pact common.Hash, progress []juror.Progress, err error) {
	var status seatStatus
	for _, heard := range progress {
		if heard.Vote != nil {
			s.votes.Inc()
			continue
		}
		_, closes := heard.Case.VoteWindow()
		status.add(seatStatus{waiting: 1, deadline: closes})
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if err != nil {
		if len(progress) == 0 {
			status = s.pacts[pact] // what waited before still does
		}
		status.failing = 1
	}
	s.pacts[pact] = status
}

func (s *Seat) status() (total seatStatus) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, status := range s.pacts {
		total.add(status)
	}
	return total
}

func (s *seatStatus) add(other seatStatus) {
	s.failing += other.failing
	s.waiting += other.waiting
	if s.deadline.IsZero() || !other.deadline.IsZero() && other.deadline.Before(s.deadline) {
		s.deadline = other.deadline
	}
}
