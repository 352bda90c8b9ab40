// Package monitor serves a process's /healthz, /readyz and /metrics.
package monitor

import (
	"context"
	"fmt"
	"log/slog"
	"net/http"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promhttp"
)

const readyTimeout = 3 * time.Second

// Ready returns why a process cannot do its work now.
type Ready func(context.Context) error

func (r Ready) within(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, readyTimeout)
	defer cancel()
	return r(ctx)
}

// WithHealth adds /healthz, which answers while the process lives, and /readyz. Why it is not ready
// goes only to the log, since anyone may ask.
func WithHealth(handler http.Handler, log *slog.Logger, ready Ready) http.Handler {
	mux := http.NewServeMux()
	mux.Handle("/", handler)
	mux.HandleFunc("GET /healthz", func(w http.ResponseWriter, _ *http.Request) { fmt.Fprintln(w, "alive") })
	mux.HandleFunc("GET /readyz", func(w http.ResponseWriter, r *http.Request) {
		if err := ready.within(r.Context()); err != nil {
			log.Warn("not ready", "error", err)
			http.Error(w, "not ready", http.StatusServiceUnavailable)
			return
		}
		fmt.Fprintln(w, "ready")
	})
	return mux
}

// Monitor holds one process's metrics. No label names a pact, so their number never grows.
type Monitor struct {
	log       *slog.Logger
	ready     Ready
	registry  *prometheus.Registry
	requests  *prometheus.CounterVec
	durations *prometheus.HistogramVec
}

// New returns a monitor with the metrics that every service has.
func New(log *slog.Logger, ready Ready) *Monitor {
	m := &Monitor{
		log: log, ready: ready, registry: prometheus.NewRegistry(),
		requests: prometheus.NewCounterVec(prometheus.CounterOpts{
			Name: "surety_http_requests_total", Help: "Requests to the API, by status.",
		}, []string{"code"}),
		durations: prometheus.NewHistogramVec(prometheus.HistogramOpts{
			Name: "surety_http_request_duration_seconds", Help: "How long requests to the API took.",
		}, nil),
	}
	// A series that first appears at 1 would show no increase.
	for _, code := range []string{"200", "500", "503"} {
		m.requests.WithLabelValues(code)
	}
	m.registry.MustRegister(m.requests, m.durations,
		collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	watch(m, func() error { return ready.within(context.Background()) }, []gauge[error]{
		{"surety_ready", "1 if /readyz passes.", func(err error) float64 { return oneIf(err == nil) }},
	})
	return m
}

// Handler serves the metrics and the health checks.
func (m *Monitor) Handler() http.Handler {
	mux := http.NewServeMux()
	mux.Handle("GET /metrics", promhttp.HandlerFor(m.registry, promhttp.HandlerOpts{}))
	return WithHealth(mux, m.log, m.ready)
}

// Public counts an API's requests, and adds the health checks for a balancer. It adds no metrics.
func (m *Monitor) Public(api http.Handler) http.Handler {
	return WithHealth(m.Counted(api), m.log, m.ready)
}

// Counted counts and times an API's requests.
func (m *Monitor) Counted(api http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		began, reply := time.Now(), &statusRecorder{ResponseWriter: w, status: http.StatusOK}
		api.ServeHTTP(reply, r)
		m.requests.WithLabelValues(fmt.Sprint(reply.status)).Inc()
		m.durations.WithLabelValues().Observe(time.Since(began).Seconds())
	})
}

// statusRecorder unwraps, as promhttp's own does not, so that handlers can set their deadlines.
type statusRecorder struct {
	http.ResponseWriter
	status int
}

func (r *statusRecorder) Unwrap() http.ResponseWriter { return r.ResponseWriter }

func (r *statusRecorder) WriteHeader(status int) {
	r.status = status
	r.ResponseWriter.WriteHeader(status)
}
