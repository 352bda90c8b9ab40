package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"

	"github.com/ethereum/go-ethereum/common"
	"github.com/urfave/cli/v2"

	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/keys"
	"github.com/surety/surety/internal/roster"
	"github.com/surety/surety/internal/server"
	"github.com/surety/surety/internal/server/wire"
	"github.com/surety/surety/internal/store"
)

func serveCommand() command {
	return command{
		name: "serve", args: "[BUNDLE...]", summary: "Host the evidence logs of the pacts that name your account as their evidence key",
		details: "It serves the home's bundles, and picks up any that `surety pact add` brings later. It speaks plain HTTP:\n" +
			"put a proxy with TLS before it. Back up the database, since missing evidence counts against the operator.",
		example: "surety serve briefing.bundle.json --account briefco-evidence",
		flags: []cli.Flag{
			listenFlag(8400),
			textFlag("db", "", "SQLite `FILE` for the logs; by default db/evidence.db in the home"),
			switchFlag("accept-late", "take work too old to anchor in time, which the counterparty can claim for; always so on a local chain"),
		},
		run: serve,
	}
}

func serve(ctx context.Context, s *session) error {
	log := s.logger()
	// A host that is down loses evidence, so it starts even while its node does not answer.
	if _, err := s.connect(ctx); err != nil {
		if _, unreachable := errors.AsType[net.Error](err); !unreachable || s.node == nil {
			return err
		}
		log.Warn("starting without the node", "error", err)
	}
	key, err := s.key(ctx)
	if err != nil {
		return err
	}
	hosted, err := s.hostedPacts(key.Address())
	if err != nil {
		return err
	}
	path := s.flags.String("db")
	if path == "" {
		if path, err = s.home.Database("evidence"); err != nil {
			return err
		}
	}
	logs, err := store.Open(ctx, path)
	if err != nil {
		return err
	}
	defer logs.Close()

	listener, url, err := s.listen(ctx)
	if err != nil {
		return err
	}
	defer listener.Close()
	err = s.printf(map[string]any{"url": url, "key": key.Address(), "pacts": hosted, "db": path},
		"Serving the evidence of %s at %s", count(len(hosted), "pact", "pacts"), url)
	if err != nil {
		return err
	}
	channels := &roster.Channels{Shelf: s.home.Shelf, Chain: &chain.Client{Network: *s.deployment, Node: s.node}}
	host := evidenceHost{channels: channels, key: key, logs: logs, clock: newChainClock(s.node, log)}
	host.refusesLate = !s.flags.Bool("accept-late") && !chain.IsLocal(s.deployment.ChainID)
	return serveHTTP(ctx, listener, host.handler(log), log)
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
	bundles, err := s.bundles()
	hosted := []common.Hash{}
	for _, bundle := range bundles {
		if bundle.Evidence.Key.Address == key {
			hosted = append(hosted, bundle.ID())
		}
	}
	return hosted, err
}

// evidenceHost keeps the logs of those of a shelf's pacts that are on its network and name its key.
type evidenceHost struct {
	channels *roster.Channels
	key      *keys.Key
	logs     *store.Store
	clock    *chainClock

	refusesLate bool
}

func (h evidenceHost) handler(log *slog.Logger) http.Handler {
	api := server.New("Surety evidence host", h.channel)
	api.MountHost(server.Host{Store: h.logs, Key: h.key.Sign, Now: h.clock.now})
	return withReadiness(h.clock.retryFuture(api), log, func(ctx context.Context) error {
		_, err := h.logs.Head(ctx, common.Hash{})
		return err
	})
}

func (h evidenceHost) channel(ctx context.Context, id common.Hash) (evidence.Channel, error) {
	channel, err := h.channels.Find(ctx, id)
	if err == nil && channel.HostKey != h.key.Address() {
		return evidence.Channel{}, wire.ErrNoPact
	}
	channel.RefusesLate = h.refusesLate
	return channel, err
}
