package jury

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

// BenchmarkPanel times a full panel and its slowest seat alone, in turn. The endpoints are scripted, and
// take from 110 to 190 ms: far less than a model, which makes any overhead show.
func BenchmarkPanel(b *testing.B) {
	var config Config
	for i := range maxSeats {
		server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			time.Sleep(time.Duration(110+10*i) * time.Millisecond)
			chat{content: halfTrue}.ServeHTTP(w, r)
		}))
		b.Cleanup(server.Close)
		config.Seats = append(config.Seats, SeatConfig{Name: fmt.Sprint(i), BaseURL: server.URL, Model: "judge"})
	}
	panel, err := NewPanel(config, Options{})
	require.NoError(b, err)

	var together, alone time.Duration
	for b.Loop() {
		start := time.Now()
		_, err := panel.seats[maxSeats-1].Ask(b.Context(), summary)
		alone += time.Since(start)
		require.NoError(b, err)

		start = time.Now()
		results := panel.Ask(b.Context(), summary)
		together += time.Since(start)
		for _, result := range results {
			require.NoError(b, result.Err)
		}
	}
	b.ReportMetric(float64(together)/float64(alone), "panel/slowest")
}
