package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"sync/atomic"
	"time"

	"github.com/urfave/cli/v2"

	"github.com/surety/surety/internal/atomicfile"
	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/devnet"
	"github.com/surety/surety/internal/monitor"
	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/repeat"
	"github.com/surety/surety/internal/simulate"
	"github.com/surety/surety/internal/units"
	"github.com/surety/surety/internal/web"
)

const (
	devPort  = 8545
	devFunds = 1_000_000 * units.OneUSDC

	// devBlockTime is how often an idle chain mines, so that its clock keeps running.
	devBlockTime = 5 * time.Second
)

func devCommand() command {
	return command{
		name: "dev", summary: "Run a local chain with an evidence host, seats, a relayer and funded accounts",
		details: "Other commands use it while it runs, unless the home has a network of its own. It serves, judges and relays\n" +
			"every pact that is proposed on it. The chain and its accounts are gone when it stops.",
		example: "surety dev --demo\nsurety status --account harbor-wealth",
		flags:   []cli.Flag{listenFlag(devPort), switchFlag("demo", "open the example pact and play its cases"), juryFlag()},
		run:     dev,
		subcommands: []command{{
			name: "advance", args: "DURATION", summary: "Move a local chain's clock",
			details: "Under `surety dev` it stops at each deadline on the way, for the seats and the relayer to work. On anvil it\n" +
				"jumps, so go one window at a time.",
			example: "surety dev advance 72h",
			run:     devAdvance,
		}},
	}
}

func dev(ctx context.Context, s *session) (err error) {
	script, err := simulate.Example()
	if err != nil {
		return err
	}
	events := newJournal(s.logger())
	config := devnet.Config{Shelf: s.home.Shelf, Accounts: script.Accounts(), Observer: events, HostLog: s.logger()}
	if config.Jury, err = s.jury(); err != nil {
		return err
	}
	if err := s.checkNoOtherDev(ctx); err != nil {
		return err
	}
	if config.Dir, err = os.MkdirTemp("", "surety-dev-"); err != nil {
		return err
	}
	defer os.RemoveAll(config.Dir)
	if config.Listener, _, err = s.listen(ctx); err != nil {
		return err
	}
	var ready atomic.Bool
	config.Ready = monitor.WithHealth(http.NotFoundHandler(), events.log, func(context.Context) error {
		if !ready.Load() {
			return errors.New("still starting")
		}
		return nil
	})
	net, err := devnet.Start(ctx, config)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, net.Close(), s.forgetDev(net)) }()

	example, err := s.startDev(ctx, net, script)
	if err != nil {
		return err
	}
	web.MountOnDevnet(net, script.Accounts())
	ready.Store(true)
	if err := s.describeDev(net, script.Accounts(), example); err != nil {
		return err
	}
	runDev(ctx, net, events)
	return nil
}

// checkNoOtherDev keeps a second net from replacing the accounts of one that is running.
func (s *session) checkNoOtherDev(ctx context.Context) error {
	network, err := readNetwork(s.home.DevNetworkFile())
	if err != nil {
		return nil //nolint:nilerr // no readable file, so no command could use that net either
	}
	node, err := chain.Dial(ctx, network.RPCURL)
	if err != nil {
		return nil //nolint:nilerr // nor could it with this URL
	}
	defer node.Close()
	if _, err := chain.Connect(ctx, node, network); err == nil {
		return fmt.Errorf("`surety dev` is running at %s with this home: stop it, or give this one another --home", network.RPCURL)
	}
	return nil
}

// startDev funds the accounts and points the home at the net. With --demo it returns the example.
func (s *session) startDev(ctx context.Context, net *devnet.Net, script *simulate.Script) (example *pact.Bundle, err error) {
	for _, name := range script.Accounts() {
		if err := net.Mint(ctx, net.Account(name), devFunds); err != nil {
			return nil, err
		}
	}
	if s.flags.Bool("demo") {
		play, err := script.Play(ctx, net, s.home.Shelf)
		if err != nil {
			return nil, err
		}
		example = play.Bundle
	}
	for _, account := range net.Accounts {
		if err := s.home.PutDevAccount(account.Name, account.Private); err != nil {
			return nil, err
		}
	}
	file, err := net.Client.Marshal()
	if err != nil {
		return nil, err
	}
	return example, atomicfile.Write(s.home.DevNetworkFile(), file)
}

func (s *session) describeDev(net *devnet.Net, funded []string, example *pact.Bundle) error {
	var services pact.Pact
	net.Equip(&services)
	accounts, rows := []contact{}, [][]any{}
	for _, name := range funded {
		address := net.Account(name).Address()
		accounts, rows = append(accounts, contact{name, address}), append(rows, []any{"  " + name, address})
	}
	result := map[string]any{
		"url": net.URL, "console": net.URL + web.Path, "networkFile": s.home.DevNetworkFile(), "network": net.Client.Network,
		"accounts": accounts, "evidence": services.Evidence, "jury": services.Jury,
	}
	if example != nil {
		result["pact"] = example.ID()
	}
	return s.print(result, func(p *page) {
		p.linef("JSON-RPC and the evidence host are at %s, on chain %d.", net.URL, net.Client.ChainID)
		p.linef("The console, for a browser, is at %s", net.URL+web.Path)
		p.linef("The network file, for --network, is %s.", s.home.DevNetworkFile())
		p.linef("These accounts, for --account, have no password and %s of test money each:", devFunds)
		p.table(rows)
		p.gap()
		p.linef("To use this host and these seats, put this under `pact:` in a pact file:")
		p.linef("  evidence: {url: %q, key: %s}", services.Evidence.URL, services.Evidence.Key.Label)
		p.linef("  jury:")
		describeSeats(p, "    ", services.Jury.Panel)
		p.linef("    appeal:")
		describeSeats(p, "      ", services.Jury.Appeal)
		if example != nil {
			p.gap()
			p.linef("The example is pact %s, and its cases have been played: see `surety case list`.", s.pactName(example.ID()))
		}
	})
}

func describeSeats(p *page, indent string, panel pact.Panel) {
	p.linef("%sthreshold: %d", indent, panel.Threshold)
	p.linef("%sseats:", indent)
	for _, seat := range panel.Seats {
		p.linef("%s  - {name: %q, key: %s, url: %q, model: %q}", indent, seat.Name, seat.Key.Label, seat.URL, seat.Model)
	}
}

// runDev keeps the seats and the relayer working, and the clock running, until the context ends.
func runDev(ctx context.Context, net *devnet.Net, events *journal) {
	lastBlock := time.Now()
	repeat.Every(ctx, localPoll, func() {
		to := net.Chain.Clock()
		if idle := time.Since(lastBlock); idle >= devBlockTime {
			to, lastBlock = to.Add(idle), time.Now()
		}
		if err := net.Tick(ctx, to); ctx.Err() == nil {
			events.Trouble(err)
		}
	})
}

// forgetDev removes what would point commands at a chain that is gone.
func (s *session) forgetDev(net *devnet.Net) error {
	failures := []error{os.RemoveAll(s.home.DevNetworkFile())}
	for _, account := range net.Accounts {
		failures = append(failures, os.RemoveAll(filepath.Join(s.home.DevAccountsDir(), account.Name)))
	}
	return errors.Join(failures...)
}

func devAdvance(ctx context.Context, s *session) error {
	by, err := units.ParseSeconds(s.arg(0))
	if err != nil {
		return usageError(err.Error())
	}
	network, err := readNetwork(cmp.Or(s.flags.String("network"), s.home.DevNetworkFile()))
	if err != nil && s.flags.String("rpc-url") == "" {
		if network, err = s.network(); err != nil {
			return err
		}
	}
	node, err := s.dial(ctx, network.RPCURL)
	if err != nil {
		return err
	}
	id, err := chain.ID(ctx, node)
	if err != nil {
		return err
	}
	if !chain.IsLocal(id) {
		return fmt.Errorf("chain %d is not a local one, so its clock cannot be moved", id)
	}
	if id == chain.GethDevChainID {
		err = node.CallContext(ctx, nil, devnet.AdvanceMethod, by)
	} else if err = node.CallContext(ctx, nil, "evm_increaseTime", by); err == nil {
		err = node.CallContext(ctx, nil, "evm_mine")
	}
	if err != nil {
		return chain.Plain(err)
	}
	head, err := chain.Head(ctx, node, chain.Latest)
	if err != nil {
		return err
	}
	return s.printf(map[string]any{"time": head.Time}, "The chain's time is now %s.", chain.Date(head.Time))
}
