package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/urfave/cli/v2"

	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/monitor"
	"github.com/surety/surety/internal/panel"
	"github.com/surety/surety/relayer"
)

const (
	publicAnchorEvery = 5 * time.Minute

	// An idle pact is read at least this often, and this many times in the shortest window.
	longestRest   = 10 * time.Minute
	restsInWindow = 24
)

func relayCommand() command {
	return relayService.command(command{
		name: "relay", args: "[BUNDLE...]", summary: "Anchor evidence, submit rulings, settle cases and release pledges",
		details: "It looks after every pact whose bundle is in the home, or is added later. Anyone may run one, and two do\n" +
			"no harm. Its account pays for gas and needs no USDC; give it one that nothing else sends from.\n" +
			"Of those that share an account and a database, one sends and the others stand by.",
		example: "surety relay briefing.bundle.json --account relayer\n" +
			"surety relay --sponsor --listen 127.0.0.1:8420 --budget 0.01 --account relayer",
		flags: append([]cli.Flag{
			intervalFlag(),
			&cli.StringFlag{Name: "anchor-every", DefaultText: "5m, or at once on a local chain", Usage: "least `DURATION` between anchors"},
			&cli.StringFlag{Name: "rest", DefaultText: "up to 10m, or none on a local chain", Usage: "`DURATION` between readings of an idle pact"},
			textFlag("patience", "10s", "`DURATION` for which a transaction may wait before it is sent again or replaced"),
			switchFlag("once", "do what is due now, and stop"),
		}, sponsorFlags()...),
		run: relay,
	})
}

func relay(ctx context.Context, s *session) error {
	if _, asWallet := s.contractWallet(); asWallet || s.via != nil {
		return usagef("a relayer pays for its own gas: leave out --wallet and --via")
	}
	limits, err := s.sponsorLimits()
	if err != nil {
		return err
	}
	client, err := s.connect(ctx)
	if err != nil {
		return err
	}
	config, err := s.relayerConfig(client.Network)
	if err != nil {
		return err
	}
	patience, err := s.duration("patience")
	if err != nil {
		return err
	}
	for _, path := range s.args {
		if _, err := s.shelve(path); err != nil {
			return err
		}
	}
	db, err := s.openDatabase(ctx, relayService)
	if err != nil {
		return err
	}
	defer db.Close()
	log := s.logger()
	signer, err := s.signer(ctx)
	if err != nil {
		return err
	}
	account, err := s.senderConfig(db, signer, log)
	if err != nil {
		return err
	}
	account.Patience = patience.Duration()
	config.Sender = relayer.NewSender(account)
	r := relayer.New(config)
	if s.flags.Bool("once") {
		return s.relayOnce(ctx, r)
	}

	address := account.Signer.Address()
	l := &leadership{db: db, lock: fmt.Sprintf("relay-%d-%s", client.ChainID, address), relayer: r, log: log}
	if limits != nil {
		if l.sponsor, err = s.sponsorship(ctx, config.Sender, address, *limits); err != nil {
			return err
		}
		defer l.sponsor.listener.Close()
	}
	log.Info("relaying", "account", address, "escrow", client.Escrow, "db", db.String())
	return s.runRelay(ctx, l, address)
}

func (s *session) runRelay(ctx context.Context, l *leadership, account common.Address) error {
	d, err := s.daemon(ctx, func(ctx context.Context) error {
		_, err := s.client.Now(ctx)
		return cmp.Or(err, l.db.Ping(ctx))
	})
	if err != nil {
		return err
	}
	defer d.close()
	d.WatchRelay(l.status)
	result := map[string]any{"monitor": d.url, "key": account, "db": l.db.String()}
	if l.sponsor != nil {
		result["url"] = l.sponsor.url
	}
	if err := s.printf(result, "Relaying for the home's pacts, as %s.", s.name(account)); err != nil {
		return err
	}
	if l.sponsor == nil {
		return d.run(ctx, l.run)
	}
	return d.run(ctx, l.run, func(ctx context.Context) error {
		// To a balancer, only the leader's sponsor is ready.
		return serveHTTP(ctx, l.sponsor.listener, monitor.WithHealth(d.Counted(l.sponsor), d.log, l.sponsor.ready), d.log)
	})
}

// relayerConfig lacks only the sender.
func (s *session) relayerConfig(network chain.Network) (config relayer.Config, err error) {
	pacts := panel.Directory{Shelf: s.home.Shelf, Network: network}
	if pacts.AnchorEvery, err = s.publicDuration("anchor-every", publicAnchorEvery, network); err != nil {
		return config, err
	}
	config = relayer.Config{Escrow: network.Escrow, Anchors: network.Anchors, Pacts: pacts}
	if config.Interval, err = s.interval(network); err != nil {
		return config, err
	}
	floor := network.MinWindow.Duration()
	if config.Rest, err = s.publicDuration("rest", min(longestRest, floor/restsInWindow), network); err == nil && config.Rest > floor {
		err = usagef("--rest must be no longer than the network's shortest window, which is %s", network.MinWindow)
	}
	return config, err
}

// publicDuration reads a flag that by default is zero on a local chain.
func (s *session) publicDuration(flag string, byDefault time.Duration, network chain.Network) (time.Duration, error) {
	switch {
	case s.flags.IsSet(flag):
		seconds, err := s.duration(flag)
		return seconds.Duration(), err
	case chain.IsLocal(network.ChainID):
		return 0, nil
	default:
		return byDefault, nil
	}
}

func (s *session) relayOnce(ctx context.Context, r *relayer.Relayer) error {
	all := []relayer.Done{}
	done, failure := r.Step(ctx)
	for ; len(done) > 0; done, failure = r.Step(ctx) {
		all = append(all, done...)
	}
	return errors.Join(failure, s.print(all, func(p *page) {
		for _, done := range all {
			p.linef("%s: %s, in %s", s.pactName(done.Pact), done.Action, done.Tx)
		}
		if len(all) == 0 {
			p.linef("Nothing was sent.")
		}
	}))
}
