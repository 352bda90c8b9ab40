package main

import (
	"context"
	"fmt"

	"github.com/ethereum/go-ethereum/common"
	"github.com/urfave/cli/v2"

	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/failover"
	"github.com/surety/surety/internal/host"
	"github.com/surety/surety/internal/hosting"
	"github.com/surety/surety/internal/web"
)

func serveCommand() command {
	return serveService.command(command{
		name: "serve", args: "[BUNDLE...]", summary: "Host the evidence logs of the pacts that name your account as their evidence key",
		details: "It serves the home's bundles, and picks up any that `surety pact add` brings later. It speaks plain HTTP:\n" +
			"put a proxy with TLS before it. Back up the database, since missing evidence counts against the operator.",
		example: "surety serve briefing.bundle.json --account briefco-evidence",
		flags: append([]cli.Flag{
			listenFlag(8400),
			textFlag("console-url", "", "the https `URL` at which browsers reach this host; without it, the console answers only at localhost"),
			textFlag("jury", "", "jury `FILE` whose models answer for gates and samples; without it, what needs a model is not judged"),
			switchFlag("accept-late", "take work too old to anchor in time, which the counterparty can claim for; always so on a local chain"),
		}, serverFlags()...),
		run: serve,
	})
}

func serve(ctx context.Context, s *session) error {
	log := s.logger()
	region, limits, err := s.serverSettings()
	if err != nil {
		return err
	}
	consoleURL, err := web.ParseURL(s.flags.String("console-url"))
	if err != nil {
		return usagef("--console-url: %v", err)
	}
	models, err := s.jury()
	if err != nil {
		return err
	}
	if err := s.connectOrWarn(ctx); err != nil {
		return err
	}
	key, err := s.key(ctx)
	if err != nil {
		return err
	}
	hosted, err := s.hostedPacts(key.Address())
	if err != nil {
		return err
	}
	logs, err := s.openDatabase(ctx, serveService)
	if err != nil {
		return err
	}
	defer logs.Close()

	client := &chain.Client{Network: *s.deployment, Node: s.node}
	clock := newChainClock(s.node, log)
	service, err := host.New(ctx, host.Config{
		Store: logs, Shelf: s.home.Shelf, Chain: client, Key: key, Now: clock.now, Log: log, Region: region, Limits: limits, Jury: models,
		RefusesLate: !s.flags.Bool("accept-late") && !chain.IsLocal(client.ChainID),
	})
	if err != nil {
		return err
	}
	defer service.Close()
	if err := s.checkRegion(ctx, service, hosted); err != nil {
		return err
	}
	listener, url, err := s.listen(ctx)
	if err != nil {
		return err
	}
	defer listener.Close()
	d, err := s.daemon(ctx, logs.Ping)
	if err != nil {
		return err
	}
	defer d.close()
	d.WatchHost(service.Lookout.Status)
	d.WatchScores(service.Scores)
	d.WatchLapses(service.Trust.Lapses)
	log.Info("hosting", "account", key.Address(), "url", url, "db", logs.String())

	console := web.New(service, consoleURL)
	result := map[string]any{
		"url": url, "console": console.Address(url), "monitor": d.url, "key": key.Address(), "pacts": hosted, "db": logs.String(),
	}
	err = s.print(result, func(p *page) {
		p.linef("Serving the evidence of %s at %s", count(len(hosted), "pact", "pacts"), url)
		p.linef("The console, for a browser, is at %s", console.Address(url))
	})
	if err != nil {
		return err
	}
	return d.run(ctx, d.serving(listener, console.Before(clock.retryFuture(service))), func(ctx context.Context) error {
		service.Run(ctx)
		return nil
	})
}

// connectOrWarn lets a host start whatever ails its nodes, since one that is down loses evidence.
// Even a missing escrow may only mean that the node is syncing.
func (s *session) connectOrWarn(ctx context.Context) error {
	connecting, cancel := context.WithTimeout(ctx, clockTimeout)
	defer cancel()
	_, err := s.connect(connecting)
	if err == nil || s.node == nil || failover.IsWrongChain(err) {
		return err
	}
	s.logger().Warn("starting without the node", "error", err)
	return nil
}

// hostedPacts keeps the bundles that were given, and returns all the pacts that the key hosts.
func (s *session) hostedPacts(key common.Address) ([]common.Hash, error) {
	for _, arg := range s.args {
		bundle, err := s.bundle(arg)
		if err != nil {
			return nil, err
		}
		if named := bundle.Evidence.Key.Address; named != key {
			return nil, fmt.Errorf("the evidence key of %s is %s, not %s: check --account", arg, s.name(named), s.name(key))
		}
	}
	hosted, err := hosting.Hosted(s.home.Shelf, *s.deployment, key)
	if err != nil {
		s.logger().Warn("some bundles cannot be read", "error", err)
	}
	return hosted, nil
}
