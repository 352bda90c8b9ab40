package main

import (
	"context"
	"errors"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/urfave/cli/v2"
	"golang.org/x/sync/errgroup"

	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/panel"
	"github.com/surety/surety/internal/roster"
	"github.com/surety/surety/relayer"
)

const publicAnchorEvery = 5 * time.Minute

func relayCommand() command {
	return command{
		name: "relay", args: "[BUNDLE...]", summary: "Anchor evidence, submit rulings, settle cases and release pledges",
		details: "It looks after every pact whose bundle is in the home, or is added later. Anyone may run one, and two do\n" +
			"no harm. Its account pays for gas and needs no USDC; give it one that nothing else sends from.",
		example: "surety relay briefing.bundle.json --account relayer\n" +
			"surety relay --sponsor --listen 127.0.0.1:8420 --budget 0.01 --account relayer",
		flags: append([]cli.Flag{
			intervalFlag(),
			&cli.StringFlag{Name: "anchor-every", DefaultText: "5m, or at once on a local chain", Usage: "least `DURATION` between anchors"},
			switchFlag("once", "do what is due now, and stop"),
		}, sponsorFlags()...),
		run: relay,
	}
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
	interval, err := s.interval(client.Network)
	if err != nil {
		return err
	}
	anchorEvery, err := s.anchorEvery(client.Network)
	if err != nil {
		return err
	}
	for _, path := range s.args {
		if _, err := s.shelve(path); err != nil {
			return err
		}
	}
	key, err := s.key(ctx)
	if err != nil {
		return err
	}

	r := relayer.New(relayer.Config{Node: client.Node, ChainID: client.ChainID, Escrow: client.Escrow, Anchors: client.Anchors, Signer: key})
	step := func(id common.Hash) ([]relayer.Done, error) {
		view, err := client.Now(ctx)
		if err != nil {
			return nil, err
		}
		pact, err := roster.Read(ctx, view, s.home.Shelf, id)
		if err != nil {
			return nil, err
		}
		servers, err := panel.Of(pact, nil)
		if err != nil {
			return nil, err
		}
		return r.Step(ctx, servers.ForRelayer(anchorEvery))
	}
	if s.flags.Bool("once") {
		return s.relayOnce(step)
	}

	events := newJournal(s.logger())
	events.log.Info("relaying", "account", key.Address(), "escrow", client.Escrow)
	parts, ctx := errgroup.WithContext(ctx)
	if limits != nil {
		parts.Go(func() error { return s.serveSponsor(ctx, r.Sender(), *limits, events.log) })
	}
	watch(ctx, s.home.Shelf, client.Network, interval, events, func(id common.Hash) error {
		done, err := step(id)
		for _, d := range done {
			events.Relayed(d)
		}
		return err
	})
	return parts.Wait()
}

func (s *session) anchorEvery(network chain.Network) (time.Duration, error) {
	switch {
	case s.flags.IsSet("anchor-every"):
		seconds, err := s.duration("anchor-every")
		return seconds.Duration(), err
	case chain.IsLocal(network.ChainID):
		return 0, nil
	default:
		return publicAnchorEvery, nil
	}
}

func (s *session) relayOnce(step func(common.Hash) ([]relayer.Done, error)) error {
	bundles, err := s.bundles()
	if err != nil {
		return err
	}
	all := []relayer.Done{}
	var failures []error
	for _, bundle := range bundles {
		// One action can make the next one due, as a final ruling does its settlement.
		done, err := step(bundle.ID())
		for ; len(done) > 0; done, err = step(bundle.ID()) {
			all = append(all, done...)
		}
		failures = append(failures, err)
	}
	err = s.print(all, func(p *page) {
		for _, done := range all {
			p.linef("%s: %s, in %s", s.pactName(done.Pact), done.Action, done.Tx)
		}
		if len(all) == 0 {
			p.linef("Nothing was sent.")
		}
	})
	return errors.Join(append(failures, err)...)
}
