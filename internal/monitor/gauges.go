package monitor

import (
	"math"
	"time"

	"github.com/prometheus/client_golang/prometheus"
)

// gauge is one number of a status.
type gauge[Status any] struct {
	name, help string
	value      func(Status) float64
}

// watch adds gauges that share one reading of the status in each scrape.
func watch[Status any](m *Monitor, read func() Status, gauges []gauge[Status]) {
	m.registry.MustRegister(collector[Status]{read, gauges})
}

type collector[Status any] struct {
	read   func() Status
	gauges []gauge[Status]
}

func (g gauge[Status]) describe() *prometheus.Desc {
	return prometheus.NewDesc(g.name, g.help, nil, nil)
}

func (c collector[Status]) Describe(out chan<- *prometheus.Desc) {
	for _, g := range c.gauges {
		out <- g.describe()
	}
}

func (c collector[Status]) Collect(out chan<- prometheus.Metric) {
	status := c.read()
	for _, g := range c.gauges {
		out <- prometheus.MustNewConstMetric(g.describe(), prometheus.GaugeValue, g.value(status))
	}
}

func oneIf(condition bool) float64 {
	if condition {
		return 1
	}
	return 0
}

// timestamp is zero for what has never happened.
func timestamp(t time.Time) float64 {
	if t.IsZero() {
		return 0
	}
	return float64(t.Unix())
}

// secondsLeft is infinite where there is no deadline, so that no alert on a low value fires.
func secondsLeft(deadline, now time.Time) float64 {
	if deadline.IsZero() {
		return math.Inf(1)
	}
	return deadline.Sub(now).Seconds()
}
