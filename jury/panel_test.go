package jury

import (
	"fmt"
	"net/http"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/internal/modeltest"
)

func panelAt(t *testing.T, urls ...string) *Panel {
	t.Helper()
	var config Config
	for i, url := range urls {
		config.Seats = append(config.Seats, SeatConfig{Name: fmt.Sprint(i), BaseURL: url, Model: "judge"})
	}
	panel, err := NewPanel(config, testOptions)
	require.NoError(t, err)
	return panel
}

func TestMedianNeedsAThresholdOfAllSeats(t *testing.T) {
	high := modeltest.Start(t, modeltest.Rules{Grade: "sober"})
	low := modeltest.Start(t, modeltest.Rules{Grade: "hype"})
	middle := modeltest.Start(t, modeltest.Rules{Grade: "mixed"})
	panel := panelAt(t, high.URL, low.URL, middle.URL)

	median, err := panel.Median(panel.Ask(t.Context(), tone))
	require.NoError(t, err)
	assert.InDelta(t, 0.5, median, 0)

	_, err = panel.Median(panel.Ask(t.Context(), blame))
	require.ErrorContains(t, err, "no score")

	low.SetDown(true)
	median, err = panel.Median(panel.Ask(t.Context(), tone))
	require.NoError(t, err)
	assert.InDelta(t, 0.75, median, 0)

	middle.SetDown(true)
	_, err = panel.Median(panel.Ask(t.Context(), tone))
	require.ErrorContains(t, err, "1 of 3 seats answered, and the threshold is 2")
	var abstained *Abstention
	require.ErrorAs(t, err, &abstained)
	assert.Equal(t, "1", abstained.Seat)
}

func TestSeatsAreAskedAtOnce(t *testing.T) {
	var arrived sync.WaitGroup
	arrived.Add(3)
	e := serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		arrived.Done()
		arrived.Wait()
		chat{content: halfTrue}.ServeHTTP(w, r)
	}))
	for i, result := range panelAt(t, e.url, e.url, e.url).Ask(t.Context(), summary) {
		require.NoError(t, result.Err)
		assert.Equal(t, fmt.Sprint(i), result.Seat)
	}
}

func TestNewPanelRefusesABadSeat(t *testing.T) {
	_, err := NewPanel(Config{Seats: []SeatConfig{{Name: "a", Model: "m"}}}, Options{})
	assert.EqualError(t, err, "seat 1: a seat needs a provider or a baseUrl")
}
