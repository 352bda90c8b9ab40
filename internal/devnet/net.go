// Package devnet runs all of Surety in one process: an embedded chain with the contracts, an
// evidence host, two panels of seats and a relayer. They are the production parts, and talk to each
// other over HTTP as they would across organisations.
package devnet

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/devchain"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/host"
	"github.com/surety/surety/internal/keys"
	"github.com/surety/surety/internal/panel"
	"github.com/surety/surety/internal/party"
	"github.com/surety/surety/internal/shelf"
	"github.com/surety/surety/internal/store"
	"github.com/surety/surety/internal/units"
	"github.com/surety/surety/jury"
	"github.com/surety/surety/relayer"
)

// The accounts that every net has, besides those of its seats.
const (
	HostAccount    = "host"
	RelayerAccount = "relayer"
)

// Config describes a net.
type Config struct {
	Dir      string       // an empty folder for the databases
	Shelf    *shelf.Shelf // the pacts to serve, judge and relay
	Listener net.Listener // on a free loopback port if nil; the net closes it
	Accounts []string     // the names of accounts to make, with ETH for gas

	// Jury gives each panel its models. With no seats, each has three that decide only what code can.
	Jury        jury.Config
	JuryOptions jury.Options

	// SkipsDuties leaves the host to keep logs and gates, and nothing else.
	SkipsDuties bool
	// Ready, if not nil, serves /readyz.
	Ready http.Handler
	// Observer, if not nil, is told what the seats and the relayer do.
	Observer Observer
	// HostLog, if not nil, takes the host's alerts, such as a lapse of qualifications.
	HostLog *slog.Logger
}

// Net is a running net.
type Net struct {
	URL      string // serves JSON-RPC at its root, the evidence host, and /seats/NAME
	Chain    *devchain.Chain
	Client   *chain.Client
	Host     *host.Host
	Log      *store.Store // the evidence host's
	Accounts []*Account

	config   Config
	seats    []*seat
	relayer  *relayer.Relayer
	mux      *http.ServeMux
	working  sync.Mutex // one round of work, or one advance, at a time
	outages  sync.Map   // the names of the servers that are down
	closers  []func() error
	finished map[common.Hash]bool
}

// Start starts a net. Nothing happens in it until a caller has it Work or Advance.
func Start(ctx context.Context, config Config) (*Net, error) {
	n := &Net{config: config, mux: http.NewServeMux(), finished: map[common.Hash]bool{}}
	if err := n.start(ctx); err != nil {
		return nil, errors.Join(err, n.Close())
	}
	return n, nil
}

func (n *Net) start(ctx context.Context) (err error) {
	listener := n.config.Listener
	if listener == nil {
		if listener, err = new(net.ListenConfig).Listen(ctx, "tcp", "127.0.0.1:0"); err != nil {
			return err
		}
	}
	n.URL = ownURL(listener.Addr().(*net.TCPAddr))

	for _, step := range []func(context.Context) error{n.planSeats, n.startChain, n.deploy, n.startHost, n.startSeats} {
		if err := step(ctx); err != nil {
			return errors.Join(err, listener.Close())
		}
	}
	n.mux.Handle("POST /{$}", n.Chain.Handler(map[string]devchain.Method{AdvanceMethod: n.advanceMethod}))
	if n.config.Ready != nil {
		n.mux.Handle("GET /readyz", n.config.Ready)
	}
	web := &http.Server{Handler: n.mux, ReadHeaderTimeout: 10 * time.Second}
	go func() { _ = web.Serve(listener) }() // it returns when Close closes it
	n.closers = append(n.closers, web.Close)
	return nil
}

// Close stops the net.
func (n *Net) Close() error {
	var failures []error
	for _, closer := range slices.Backward(n.closers) {
		failures = append(failures, closer())
	}
	return errors.Join(failures...)
}

// SetDown takes the evidence host (HostAccount) or a seat off the network, or brings it back.
func (n *Net) SetDown(name string, down bool) { n.outages.Store(name, down) }

func (n *Net) isDown(name string) bool {
	down, _ := n.outages.Load(name)
	return down == true
}

func (n *Net) mount(name, prefix string, handler http.Handler) {
	n.mux.HandleFunc(prefix+"/", func(w http.ResponseWriter, r *http.Request) {
		if n.isDown(name) {
			http.Error(w, name+" is down", http.StatusServiceUnavailable)
			return
		}
		http.StripPrefix(prefix, handler).ServeHTTP(w, r)
	})
}

func (n *Net) startChain(ctx context.Context) error {
	names := append([]string{HostAccount, RelayerAccount}, n.config.Accounts...)
	for _, s := range n.seats {
		names = append(names, s.account)
	}
	var addresses []common.Address
	for _, name := range names {
		if n.Account(name) != nil {
			return fmt.Errorf("two accounts would be named %q", name)
		}
		private, err := crypto.GenerateKey()
		if err != nil {
			return err
		}
		account := &Account{Name: name, Key: keys.From(private), Private: private}
		n.Accounts, addresses = append(n.Accounts, account), append(addresses, account.Address())
	}

	var err error
	if n.Chain, err = devchain.Start(ctx, addresses...); err != nil {
		return err
	}
	n.closers = append(n.closers, n.Chain.Close)
	for _, account := range n.Accounts {
		account.sender = n.Chain.Sender(account.Key)
	}
	return nil
}

// deploy sets the lowest floor for windows, so that any pact can be tried.
func (n *Net) deploy(ctx context.Context) error {
	deployer := n.Account(RelayerAccount)
	token := chain.PlanTestToken(deployer.Address())
	network, creations := chain.Plan(chain.GethDevChainID, token.Address, units.Second)
	network.RPCURL = n.URL
	calls, err := party.Deploy(ctx, n.Chain.Node, append(creations, token))
	if err != nil {
		return err
	}
	if err := deployer.Send(ctx, calls...); err != nil {
		return err
	}
	n.relayer = relayer.New(relayer.Config{
		Sender: deployer.sender, Escrow: network.Escrow, Anchors: network.Anchors,
		Pacts: panel.Directory{Shelf: n.config.Shelf, Network: network},
	})
	n.Client, err = chain.Connect(ctx, n.Chain.Node, network)
	return err
}

func (n *Net) startHost(ctx context.Context) (err error) {
	if n.Log, err = n.openStore(ctx, HostAccount); err != nil {
		return err
	}
	n.Host, err = host.New(ctx, host.Config{
		Store: n.Log, Shelf: n.config.Shelf, Chain: n.Client, Key: n.Account(HostAccount).Key, Now: n.Chain.Clock,
		Jury: n.config.Jury, JuryOptions: n.config.JuryOptions, Log: cmp.Or(n.config.HostLog, slog.New(slog.DiscardHandler)), Region: evidence.AnyRegion,
		Contact: n.contact,
	})
	if err != nil {
		return err
	}
	n.closers = append(n.closers, n.Host.Close)
	n.mount(HostAccount, "", n.Host)
	return nil
}

func (n *Net) openStore(ctx context.Context, name string) (*store.Store, error) {
	db, err := store.Open(ctx, filepath.Join(n.config.Dir, name+".db"))
	if err == nil {
		n.closers = append(n.closers, db.Close)
	}
	return db, err
}

// ownURL is how this machine reaches a listener.
func ownURL(address *net.TCPAddr) string {
	if address.IP.IsUnspecified() {
		return fmt.Sprintf("http://127.0.0.1:%d", address.Port)
	}
	return "http://" + address.String()
}
