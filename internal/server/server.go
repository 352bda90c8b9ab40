// Package server serves evidence logs over HTTP: a host's, which takes entries, or a mirror,
// which is only read.
package server

import (
	"context"
	"net/http"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humago"

	"github.com/surety/surety/internal/access"
	"github.com/surety/surety/internal/server/wire"
)

// Server is an http.Handler that begins with sign-in and /openapi.json. Add to it with
// MountReads, MountHost, or Route and the Guard. Several can share a port behind
// http.StripPrefix.
type Server struct {
	http.Handler
	API   huma.API
	Guard *access.Guard
}

// New returns a server for the pacts that channels knows.
func New(title string, channels access.Channels) *Server {
	config := huma.DefaultConfig(title, "1")
	config.DocsPath = ""     // that page loads scripts from elsewhere
	config.CreateHooks = nil // they add $schema links, which a path prefix would break
	format := huma.Format{Marshal: huma.DefaultJSONFormat.Marshal, Unmarshal: wire.Unmarshal}
	config.Formats = map[string]huma.Format{"application/json": format, "json": format}
	mux := http.NewServeMux()
	api := humago.New(mux, config)
	return &Server{Handler: mux, API: api, Guard: access.NewGuard(api, channels)}
}

// Route registers a handler that is told its caller, and whose errors go out as problems.
func Route[In, Out any](api huma.API, op huma.Operation, handle func(context.Context, access.Caller, *In) (Out, error)) {
	huma.Register(api, op, func(ctx context.Context, in *In) (*struct{ Body Out }, error) {
		out, err := handle(ctx, access.CallerOf(ctx), in)
		if err != nil {
			return nil, wire.NewProblem(ctx, err)
		}
		return &struct{ Body Out }{out}, nil
	})
}
