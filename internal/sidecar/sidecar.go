// Package sidecar serves an agent's calls over HTTP, as plain JSON and as OpenTelemetry traces.
package sidecar

import (
	"context"
	"log/slog"
	"net/http"

	"github.com/surety/surety/internal/agent"
	"github.com/surety/surety/internal/monitor"
	"github.com/surety/surety/internal/otlp"
)

// Config describes a sidecar.
type Config struct {
	Agent *agent.Agent
	Rules []otlp.Rule // give spans their roles
	Log   *slog.Logger

	// Token, if not empty, is asked of every caller. Without one the sidecar must listen on loopback.
	Token string
}

// New returns the handler of every route. It is ready for as long as it can spool, host or no host.
func New(config Config) http.Handler {
	mux := http.NewServeMux()
	api := newAPI(mux)
	mountWork(api, config.Agent)
	mountPact(api, config.Agent)
	mountSpool(api, config.Agent)
	describeTraces(api)

	routes := http.NewServeMux()
	routes.Handle("POST "+tracesPath, receiver{Rules: config.Rules, Log: config.Log, Keep: config.Agent.KeepSpans})
	routes.Handle("/", asJSON(mux))
	return monitor.WithHealth(guard(config.Token, routes), config.Log, func(ctx context.Context) error {
		_, err := config.Agent.Totals(ctx)
		return err
	})
}

// asJSON spares curl's users a header. It is the guard that keeps a browser's forms out.
func asJSON(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		r = r.Clone(r.Context())
		r.Header.Set("Content-Type", "application/json")
		next.ServeHTTP(w, r)
	})
}
