//go:build unix

package main

import (
	"context"
	"crypto/ecdsa"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/keys"
	"github.com/surety/surety/internal/pgtest"
	"github.com/surety/surety/internal/rpcfault"
)

// world is a run: its chain, its services and its pacts.
type world struct {
	options
	random  *rand.Rand // the main goroutine's
	witness *witness
	closers []func()

	anvil    *anvil
	client   *chain.Client // past every fault
	postgres *pgtest.Server
	dbIsDown bool
	proxies  []*rpcfault.Proxy

	services  []*service
	host      *service
	seats     []*service
	payers    []*payer
	deals     []*deal
	receipted chan struct{} // tells whoever is waiting of each receipt
	overdue   findings

	databases map[string]string // URLs, by the name of the account whose service uses each
}

// payer is an account that pays for gas, and the relayers that share it.
type payer struct {
	name     string
	address  common.Address
	relayers []*service
}

type account struct {
	*keys.Key
	private *ecdsa.PrivateKey
}

// named returns a worthless account that follows from its name.
func named(name string) account {
	private := crypto.ToECDSAUnsafe(crypto.Keccak256([]byte("chaos " + name)))
	return account{keys.From(private), private}
}

func newWorld(o options, postgres *pgtest.Server) *world {
	return &world{
		options: o, postgres: postgres, random: rand.New(rand.NewPCG(o.seed, 0)), witness: newWitness(), databases: map[string]string{},
		receipted: make(chan struct{}),
	}
}

func (w *world) binary() string             { return filepath.Join(w.dir, "surety") }
func (w *world) networkFile() string        { return filepath.Join(w.dir, "network.json") }
func (w *world) logPath(name string) string { return filepath.Join(w.dir, name+".log") }
func (w *world) onClose(closer func())      { w.closers = append(w.closers, closer) }

// close ends all that was started, however far build got.
func (w *world) close() {
	for _, closer := range slices.Backward(w.closers) {
		closer()
	}
}

// struck counts a fault that hit something, and logs it beside the processes' own logs.
func (w *world) struck(fault string, victim any) {
	w.witness.note(func() {
		w.witness.faults[fault]++
		if log, err := os.OpenFile(w.logPath("faults"), os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o600); err == nil {
			fmt.Fprintf(log, "%s block %d: %s: %v\n", time.Now().Format(time.RFC3339Nano), w.anvil.height.Load(), fault, victim)
			log.Close()
		}
	})
}

// build leaves the pacts open and covering, and the services ready to be started.
func (w *world) build(ctx context.Context) error {
	for _, step := range []func(context.Context) error{w.compile, w.startChain, w.deploy, w.addServers, w.openDeals, w.addRelayers} {
		if err := step(ctx); err != nil {
			return err
		}
	}
	return nil
}

func (w *world) compile(ctx context.Context) error {
	build := exec.CommandContext(ctx, "go", "build", "-o", w.binary(), "./cmd/surety")
	build.Dir = w.checkout
	if output, err := build.CombinedOutput(); err != nil {
		return fmt.Errorf("go build: %w: %s", err, output)
	}
	return nil
}

func (w *world) addServers(ctx context.Context) (err error) {
	if w.host, err = w.addServer(ctx, "host", "SURETY_SERVE_DB", "serve"); err != nil {
		return err
	}
	for _, name := range []string{"seat-a", "seat-b", "seat-c"} {
		seat, err := w.addServer(ctx, name, "SURETY_JUROR_DB", "juror", "run", "--interval", "1s")
		if err != nil {
			return err
		}
		w.seats = append(w.seats, seat)
	}
	return nil
}

func (w *world) addServer(ctx context.Context, name, dbVariable string, args ...string) (s *service, err error) {
	if w.databases[name], err = w.postgres.NewDatabase(ctx); err != nil {
		return nil, err
	}
	if s, err = w.newService(ctx, name, named(name), dbVariable+"="+w.databases[name], append(args, "--listen", "127.0.0.1:0")...); err != nil {
		return nil, err
	}
	s.url, err = w.serve(ctx, w.front(s))
	return s, err
}

// addRelayers has two relayers share one key and a third use another. They race for the middle
// pact, and each key has a pact to itself, where no rival can make up for what it loses.
func (w *world) addRelayers(ctx context.Context) (err error) {
	if w.noRelayer {
		return nil
	}
	for _, plan := range []struct {
		name      string
		processes int
		deals     []*deal
	}{{"pair", 2, w.deals[:2]}, {"lone", 1, w.deals[1:]}} {
		p := &payer{name: plan.name, address: named(plan.name).Address()}
		if w.databases[p.name], err = w.postgres.NewDatabase(ctx); err != nil {
			return err
		}
		args := []string{"relay", "--interval", "1s", "--patience", "1s", "--rest", "3m"}
		for _, d := range plan.deals {
			args = append(args, d.file)
		}
		for i := range plan.processes {
			name := fmt.Sprintf("relay-%s-%d", p.name, i+1)
			s, err := w.newService(ctx, name, named(p.name), "SURETY_RELAY_DB="+w.databases[p.name], args...)
			if err != nil {
				return err
			}
			p.relayers = append(p.relayers, s)
		}
		if err := w.anvil.setEmpty(ctx, p.address, false); err != nil {
			return err
		}
		w.payers = append(w.payers, p)
	}
	return nil
}
