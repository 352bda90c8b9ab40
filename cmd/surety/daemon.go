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

	"github.com/surety/surety/internal/server/wire"
)

const shutdownGrace = 10 * time.Second

// listenFlag is the address of a command that serves HTTP, on loopback unless the user says otherwise.
func listenFlag(port int) cli.Flag {
	return textFlag("listen", fmt.Sprintf("127.0.0.1:%d", port), "`HOST:PORT` to serve on")
}

// listen opens the --listen address, and returns its URL.
func (s *session) listen(ctx context.Context) (net.Listener, string, error) {
	return listenAt(ctx, "listen", s.flags.String("listen"))
}

// listenAt opens a flag's address, and returns its URL. A port alone means loopback.
func listenAt(ctx context.Context, flag, address string) (net.Listener, string, error) {
	host, port, err := net.SplitHostPort(address)
	if err != nil {
		return nil, "", usagef("--%s takes HOST:PORT, such as 127.0.0.1:8400", flag)
	}
	if host == "" {
		host = "127.0.0.1"
	}
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", net.JoinHostPort(host, port))
	if err != nil {
		return nil, "", fmt.Errorf("%w: choose another address with --%s", err, flag)
	}
	return listener, "http://" + listener.Addr().String(), nil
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
		BaseContext:       func(net.Listener) context.Context { return wire.WithLogger(context.WithoutCancel(ctx), log) },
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
