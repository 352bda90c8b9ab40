package main

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/internal/pgtest"
)

func TestServicesShareAPostgresAndRideOutItsRestart(t *testing.T) {
	postgres := pgtest.New(t)
	w := newDeployedWorld(t)
	for _, v := range []service{serveService, relayService} {
		url, err := postgres.NewDatabase(t.Context())
		require.NoError(t, err)
		t.Setenv(variableFor(v.name, "db"), url)
	}
	hostURL := w.front()
	w.seatURL = w.front().url
	w.openAt(hostURL.url)
	host := w.startBehind(hostURL, "hosting", "serve --account host")
	w.ok("evidence key joint.bundle.json --role writer --account acme")
	logAndAwaitAnchor := func(size int) {
		w.ok(appendTo + "--output x --run " + fmt.Sprint(size))
		w.eventually(func() bool {
			w.advance(time.Second)
			return decoded[verification](w, verify).Verified == int64(size)
		})
	}

	const relay = "relay --account stranger --sponsor --budget 1 --listen :0"
	first := w.start(relay)
	first.awaitMetric("surety_relay_leader", "1")
	second := w.start(relay)
	logAndAwaitAnchor(2)
	second.awaitMetric("surety_relay_leader", "0")
	assert.Empty(t, second.logged("leading", "time"))
	assert.True(t, w.isReady(first.logged("sponsoring", "url")))
	assert.False(t, w.isReady(second.logged("sponsoring", "url")))
	assert.True(t, w.isReady(second.logged("started", "monitor")))

	first.stop()
	logAndAwaitAnchor(3)
	assert.True(t, w.isReady(second.logged("sponsoring", "url")))

	postgres.Crash()
	second.awaitMetric("surety_relay_leader", "0")
	require.NoError(t, postgres.Start(t.Context()))
	logAndAwaitAnchor(4)

	for _, r := range []*running{host, first, second} {
		r.stop()
		assert.NotContains(t, fmt.Sprint(r.lines), postgres.Password)
	}
}
