package monitor

import (
	"context"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/prometheus/client_golang/prometheus"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/internal/evaluation"
	"github.com/surety/surety/internal/units"
)

func TestAnUnratedPactHasOnlyItsLag(t *testing.T) {
	m := &Monitor{registry: prometheus.NewRegistry()}
	m.WatchScores(func(context.Context) []evaluation.Score {
		return []evaluation.Score{
			{Pact: common.Hash{0xaa}, Score: new(units.Bps(8750)), Standing: evaluation.Poor},
			{Pact: common.Hash{0xbb}, Standing: evaluation.Unrated, Progress: evaluation.Progress{Logged: 10, Judged: 3}},
		}
	})
	families, err := m.registry.Gather()
	require.NoError(t, err)
	got := map[string]float64{}
	for _, family := range families {
		for _, metric := range family.GetMetric() {
			got[strings.TrimPrefix(family.GetName(), "surety_host_")+" "+metric.GetLabel()[0].GetValue()[:4]] = metric.GetGauge().GetValue()
		}
	}
	assert.Equal(t, map[string]float64{
		"score_ratio 0xaa": 0.875, "good_standing 0xaa": 0, "evaluation_lag_entries 0xaa": 0, "evaluation_lag_entries 0xbb": 7,
	}, got)
}
