package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"time"

	"github.com/urfave/cli/v2"
)

const shutdownGrace = 10 * time.Second

// listenFlag is the address of a command that serves HTTP, on loopback unless the user says otherwise.
func listenFlag(port int) cli.Flag {
	return textFlag("listen", fmt.Sprintf("127.0.0.1:%d", port), "`HOST:PORT` to serve on")
}

// logger writes a long-running command's events to standard error, as JSON with --json.
func (s *session) logger() *slog.Logger {
	if s.flags.Bool("json") {
		return slog.New(slog.NewJSONHandler(s.stderr, nil))
	}
	return slog.New(slog.NewTextHandler(s.stderr, nil))
}

// listen opens the --listen address, and returns its URL. A port alone means loopback.
func (s *session) listen(ctx context.Context) (net.Listener, string, error) {
	host, port, err := net.SplitHostPort(s.flags.String("listen"))
	if err != nil {
		return nil, "", usagef("--listen takes HOST:PORT, such as 127.0.0.1:8400")
	}
	if host == "" {
		host = "127.0.0.1"
	}
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", net.JoinHostPort(host, port))
	if err != nil {
		return nil, "", fmt.Errorf("%w: choose another address with --listen", err)
	}
	return listener, "http://" + listener.Addr().String(), nil
}

// withReadiness adds /readyz, which answers 503 while ready gives an error. The cause goes only to
// the log, since anyone may ask.
func withReadiness(handler http.Handler, log *slog.Logger, ready func(context.Context) error) http.Handler {
	mux := http.NewServeMux()
	mux.Handle("/", handler)
	mux.HandleFunc("GET /readyz", func(w http.ResponseWriter, r *http.Request) {
		if err := ready(r.Context()); err != nil {
			log.Warn("not ready", "error", err)
			http.Error(w, "not ready", http.StatusServiceUnavailable)
			return
		}
		fmt.Fprintln(w, "ready")
	})
	return mux
}

// serveHTTP serves until the context ends, and then lets the requests under way finish.
func serveHTTP(ctx context.Context, listener net.Listener, handler http.Handler, log *slog.Logger) error {
	server := &http.Server{
		Handler:           handler,
		ReadHeaderTimeout: 10 * time.Second,
		ReadTimeout:       2 * time.Minute,
		WriteTimeout:      5 * time.Minute,
		IdleTimeout:       2 * time.Minute,
		ErrorLog:          slog.NewLogLogger(log.Handler(), slog.LevelWarn),
	}
	stopped := make(chan error, 1)
	go func() { stopped <- server.Serve(listener) }()
	select {
	case err := <-stopped:
		return err
	case <-ctx.Done():
	}
	grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), shutdownGrace)
	defer cancel()
	if err := server.Shutdown(grace); !errors.Is(err, context.DeadlineExceeded) {
		return err
	}
	return server.Close()
}
