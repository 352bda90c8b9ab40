package monitor

import (
	"context"
	"time"

	"github.com/prometheus/client_golang/prometheus"

	"github.com/surety/surety/internal/evaluation"
	"github.com/surety/surety/internal/units"
)

const scoresTimeout = 5 * time.Second

var (
	scoreGauge    = ofPact("surety_host_score_ratio", "A pact's score, from 0 to 1. Absent while it is unrated.")
	standingGauge = ofPact("surety_host_good_standing", "1 if a pact is in good standing. Absent while it is unrated.")
	lagGauge      = ofPact("surety_host_evaluation_lag_entries", "A pact's entries that have not been judged yet.")
)

func ofPact(name, help string) *prometheus.Desc {
	return prometheus.NewDesc(name, help, []string{"pact"}, nil)
}

// WatchScores adds the metrics of each pact that a host evaluates.
func (m *Monitor) WatchScores(read func(context.Context) []evaluation.Score) {
	m.registry.MustRegister(scores(read))
}

type scores func(context.Context) []evaluation.Score

func (scores) Describe(out chan<- *prometheus.Desc) {
	out <- scoreGauge
	out <- standingGauge
	out <- lagGauge
}

func (read scores) Collect(out chan<- prometheus.Metric) {
	ctx, cancel := context.WithTimeout(context.Background(), scoresTimeout)
	defer cancel()
	for _, s := range read(ctx) {
		set := func(gauge *prometheus.Desc, value float64) {
			out <- prometheus.MustNewConstMetric(gauge, prometheus.GaugeValue, value, s.Pact.Hex())
		}
		set(lagGauge, float64(s.Progress.Lag()))
		if s.Score != nil {
			set(scoreGauge, float64(*s.Score)/float64(units.Whole))
			set(standingGauge, oneIf(s.Standing == evaluation.Good))
		}
	}
}
