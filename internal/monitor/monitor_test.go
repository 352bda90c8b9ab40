package monitor

import (
	"context"
	"errors"
	"log/slog"
	"math/big"
	"net/http"
	"net/http/httptest"
	"os"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/internal/casefile"
	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/evaluation"
	"github.com/surety/surety/internal/hosting"
	"github.com/surety/surety/internal/juror"
	"github.com/surety/surety/internal/rating"
	"github.com/surety/surety/internal/units"
	"github.com/surety/surety/relayer"
)

func newMonitor(trouble *error) *Monitor {
	return New(slog.New(slog.DiscardHandler), func(context.Context) error { return *trouble })
}

func get(t *testing.T, handler http.Handler, path string) *httptest.ResponseRecorder {
	reply := httptest.NewRecorder()
	handler.ServeHTTP(reply, httptest.NewRequestWithContext(t.Context(), http.MethodGet, path, nil))
	return reply
}

func scrape(t *testing.T, m *Monitor) map[string]string {
	values := map[string]string{}
	for line := range strings.Lines(get(t, m.Handler(), "/metrics").Body.String()) {
		if fields := strings.Fields(line); strings.HasPrefix(line, "surety_") {
			values[fields[0]] = fields[1]
		}
	}
	return values
}

func TestHealthAndRequests(t *testing.T) {
	var trouble error
	m := newMonitor(&trouble)
	public := m.Public(http.NotFoundHandler())
	assert.Equal(t, http.StatusOK, get(t, public, "/readyz").Code)
	assert.Equal(t, http.StatusNotFound, get(t, public, "/metrics").Code)
	assert.Subset(t, scrape(t, m), map[string]string{"surety_ready": "1", `surety_http_requests_total{code="404"}`: "1"})

	trouble = errors.New("secret cause")
	for _, handler := range []http.Handler{public, m.Handler()} {
		reply := get(t, handler, "/readyz")
		assert.Equal(t, http.StatusServiceUnavailable, reply.Code)
		assert.NotContains(t, reply.Body.String(), "secret")
		assert.Equal(t, http.StatusOK, get(t, handler, "/healthz").Code)
	}
	assert.Equal(t, "0", scrape(t, m)["surety_ready"])
}

func TestRelayMetrics(t *testing.T) {
	m, status := newMonitor(new(error)), Relay{}
	m.WatchRelay(func() Relay { return status })
	assert.Subset(t, scrape(t, m), map[string]string{
		"surety_relay_leader": "0", "surety_relay_gas_balance_wei": "NaN", "surety_relay_nearest_deadline_seconds": "+Inf",
	}, "a standby must set off no alert")

	// The deadline goes on nearing while the node is down.
	block := time.Unix(1000, 0)
	status = Relay{Leads: true, Status: relayer.Status{
		LastRound: time.Now().Add(-2 * time.Hour), BlockTime: block, NearestDeadline: block.Add(time.Hour),
		Balance: big.NewInt(5), SilentSeats: 2, AnchorAge: time.Minute,
	}}
	values := scrape(t, m)
	assert.Subset(t, values, map[string]string{
		"surety_relay_leader": "1", "surety_relay_gas_balance_wei": "5", "surety_relay_silent_seats": "2", "surety_relay_anchor_age_seconds": "60",
	})
	assert.Regexp(t, `^-\d{4}`, values["surety_relay_nearest_deadline_seconds"])
}

func TestLapseMetrics(t *testing.T) {
	m, lapses := newMonitor(new(error)), []rating.Lapse{}
	m.WatchLapses(func() []rating.Lapse { return lapses })
	assert.Subset(t, scrape(t, m), map[string]string{"surety_host_unqualified_roles": "0", "surety_host_grace_seconds": "+Inf"})

	lapses = []rating.Lapse{{ClaimableFrom: time.Now().Add(time.Hour)}, {ClaimableFrom: time.Now().Add(-time.Hour)}}
	values := scrape(t, m)
	assert.Equal(t, "2", values["surety_host_unqualified_roles"])
	assert.Regexp(t, `^-\d{4}`, values["surety_host_grace_seconds"])
}

func TestSeatMetrics(t *testing.T) {
	m := newMonitor(new(error))
	seat := m.WatchSeat()
	waiting := func(closes time.Duration) []juror.Progress {
		return []juror.Progress{{Case: chain.Case{RoundStart: time.Now().Add(closes)}}}
	}
	seat.Stepped(common.Hash{1}, waiting(time.Hour), nil)
	seat.Stepped(common.Hash{2}, waiting(-time.Hour), nil)
	seat.Stepped(common.Hash{2}, nil, errors.New("the node is down"))
	values := scrape(t, m)
	assert.Subset(t, values, map[string]string{"surety_seat_waiting_hearings": "2", "surety_seat_failing_pacts": "1"})
	assert.Regexp(t, `^-\d{4}`, values["surety_seat_nearest_deadline_seconds"])

	seat.Stepped(common.Hash{1}, nil, nil)
	seat.Stepped(common.Hash{2}, []juror.Progress{{Vote: &casefile.Vote{}}}, nil)
	assert.Subset(t, scrape(t, m), map[string]string{
		"surety_seat_votes_total": "1", "surety_seat_failing_pacts": "0", "surety_seat_nearest_deadline_seconds": "+Inf",
	})
}

func TestAlertsAndTheManualNameRealMetrics(t *testing.T) {
	m := newMonitor(new(error))
	m.WatchHost(func() hosting.Status { return hosting.Status{} })
	m.WatchLapses(func() []rating.Lapse { return nil })
	m.WatchScores(func(context.Context) []evaluation.Score { return []evaluation.Score{{Score: new(units.Whole)}} })
	m.WatchRelay(func() Relay { return Relay{} })
	m.WatchSeat()
	get(t, m.Public(http.NotFoundHandler()), "/")
	families, err := m.registry.Gather()
	require.NoError(t, err)
	served := map[string]bool{}
	for _, family := range families {
		if strings.HasPrefix(family.GetName(), "surety_") {
			served[family.GetName()] = true
		}
	}

	namedIn := func(path string) map[string]bool {
		text, err := os.ReadFile(path)
		require.NoError(t, err)
		names := map[string]bool{}
		for _, name := range regexp.MustCompile(`\bsurety_\w+`).FindAllString(string(text), -1) {
			names[name] = true
		}
		require.NotEmpty(t, names)
		return names
	}
	assert.Subset(t, served, namedIn("../../deploy/alerts.yml"))
	assert.Equal(t, served, namedIn("../../docs/operations.md"))
}
