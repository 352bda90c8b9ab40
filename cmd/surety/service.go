package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"slices"

	"github.com/urfave/cli/v2"
	"golang.org/x/sync/errgroup"

	"github.com/surety/surety/internal/monitor"
	"github.com/surety/surety/internal/store"
)

// service is a process that runs unattended. It has a database, and a section of the config file.
type service struct {
	name        string
	monitorPort int
	database    string // its name in the home
	perAccount  bool   // the account's address follows that name
}

var (
	serveService = service{name: "serve", monitorPort: 9400, database: "evidence"}
	jurorService = service{name: "juror", monitorPort: 9410, database: "seat", perAccount: true}
	relayService = service{name: "relay", monitorPort: 9420, database: journalDatabase}

	services = []service{serveService, jurorService, relayService}
)

const monitorOff = "off"

// command makes a verb the one that runs the service.
func (v service) command(c command) command {
	c.flags = slices.Concat(c.flags, logFlags(), []cli.Flag{&cli.StringFlag{
		Name: "monitor", Value: fmt.Sprintf("127.0.0.1:%d", v.monitorPort), Usage: "`HOST:PORT` for /metrics, /healthz and /readyz, or " + monitorOff,
	}})
	c.runs = v.name
	return v.tool(c)
}

// tool gives a verb the service's database and settings.
func (v service) tool(c command) command {
	c.flags = append(c.flags,
		&cli.StringFlag{Name: "db", DefaultText: "a file in the home", Usage: "SQLite `FILE`, or postgres:// URL"},
		&cli.StringFlag{Name: "config", EnvVars: []string{"SURETY_CONFIG"}, Usage: "YAML `FILE` of settings, under the flags' names"},
	)
	c.details += fmt.Sprintf("\nA flag outranks a variable such as %s, which outranks --config.", variableFor(v.name, "db"))
	run := c.run
	c.run = func(ctx context.Context, s *session) error {
		origins, err := s.configure(v.name)
		if err == nil {
			err = run(ctx, s)
		}
		return origins.locate(err)
	}
	return c
}

// databaseOf returns a path or a URL, which may hold a password.
func (s *session) databaseOf(ctx context.Context, v service) (string, error) {
	if source := s.flags.String("db"); source != "" {
		return source, nil
	}
	if !v.perAccount {
		return s.home.Database(v.database)
	}
	address, err := s.address(ctx)
	if err != nil {
		return "", err
	}
	return s.home.Database(v.database + "-" + address.Hex())
}

func (s *session) openDatabase(ctx context.Context, v service) (*store.Store, error) {
	source, err := s.databaseOf(ctx, v)
	if err != nil {
		return nil, err
	}
	return store.Open(ctx, source)
}

// daemon runs a service's parts beside its monitor.
type daemon struct {
	*monitor.Monitor
	log      *slog.Logger
	listener net.Listener // nil with --monitor off
	url      string
}

func (s *session) daemon(ctx context.Context, ready monitor.Ready) (d *daemon, err error) {
	d = &daemon{Monitor: monitor.New(s.logger(), ready), log: s.logger()}
	if s.flags.String("monitor") == monitorOff {
		return d, nil
	}
	d.listener, d.url, err = listenAt(ctx, "monitor", s.flags.String("monitor"))
	if _, taken := errors.AsType[*net.OpError](err); taken && !s.flags.IsSet("monitor") {
		d.log.Warn("the monitor moves to a free port", "error", err) // as for a machine's second seat
		d.listener, d.url, err = listenAt(ctx, "monitor", ":0")
	}
	return d, err
}

func (d *daemon) close() {
	if d.listener != nil {
		d.listener.Close()
	}
}

// serving returns the part that serves the service's API.
func (d *daemon) serving(listener net.Listener, api http.Handler) func(context.Context) error {
	return func(ctx context.Context) error { return serveHTTP(ctx, listener, d.Public(api), d.log) }
}

// run returns once every part has, which each must when the context ends or another fails.
func (d *daemon) run(ctx context.Context, parts ...func(context.Context) error) error {
	d.log.Info("started", "monitor", d.url)
	group, running := errgroup.WithContext(ctx)
	if d.listener != nil {
		group.Go(func() error { return serveHTTP(running, d.listener, d.Handler(), d.log) })
	}
	for _, part := range parts {
		group.Go(func() error { return part(running) })
	}
	if err := group.Wait(); err != nil && (ctx.Err() == nil || !errors.Is(err, context.Canceled)) {
		return err
	}
	d.log.Info("stopped")
	return nil
}
