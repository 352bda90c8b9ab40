package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"log/slog"
	"os"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/rpc"
	"github.com/urfave/cli/v2"

	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/failover"
	"github.com/surety/surety/internal/home"
	"github.com/surety/surety/internal/keys"
	"github.com/surety/surety/internal/sponsor"
	"github.com/surety/surety/internal/store"
)

// maxInputBytes limits the files that are read whole, other than records.
const maxInputBytes = 16 << 20

// session is one run of a command. It loads the network, the node and the account when they are
// first asked for, so that a command needs only what it uses. It is not safe for concurrent use.
type session struct {
	stdin          io.Reader
	stdout, stderr io.Writer

	flags *cli.Context
	typed []string // the flags that were on the command line, and not in the environment
	args  []string
	home  *home.Home

	wallet common.Address  // zero without --wallet
	via    *sponsor.Client // nil without --via

	deployment *chain.Network
	node       *rpc.Client
	client     *chain.Client
	unlocked   *keys.Key
	book       *addressBook
	log        *slog.Logger
}

func (s *session) close() {
	if s.node != nil {
		s.node.Close()
	}
}

// arg returns an argument, or "" for an optional one that was left out.
func (s *session) arg(i int) string {
	if i < len(s.args) {
		return s.args[i]
	}
	return ""
}

// networkFile falls back on that of a running `surety dev`, if the home has no network of its own.
func (s *session) networkFile() string {
	if _, err := os.Stat(s.home.NetworkFile()); errors.Is(err, fs.ErrNotExist) && s.flags.String("network") == "" {
		if _, err := os.Stat(s.home.DevNetworkFile()); err == nil {
			return s.home.DevNetworkFile()
		}
	}
	return cmp.Or(s.flags.String("network"), s.home.NetworkFile())
}

// network returns the public network that --network names, or reads the network file. It asks no node.
func (s *session) network() (chain.Network, error) {
	if s.deployment != nil {
		return *s.deployment, nil
	}
	if public, ok := chain.PublicNamed(s.flags.String("network")); ok {
		network, _ := public.Plan()
		s.deployment = &network
		return network, nil
	}
	network, err := readNetwork(s.networkFile())
	if errors.Is(err, fs.ErrNotExist) {
		err = fmt.Errorf("there is no network file at %s: give --network base, base-sepolia or a FILE, or make one with `surety deploy` or `surety dev`", s.networkFile())
	}
	if err == nil {
		s.deployment = &network
	}
	return network, err
}

func readNetwork(path string) (chain.Network, error) {
	data, err := readFile(path, maxInputBytes)
	if err != nil {
		return chain.Network{}, err
	}
	return chain.ParseNetwork(path, data)
}

// dial returns the node at --rpc-url, or else at the given URL.
func (s *session) dial(ctx context.Context, byDefault string) (node *rpc.Client, err error) {
	if s.node != nil {
		return s.node, nil
	}
	rpcURL := cmp.Or(s.flags.String("rpc-url"), byDefault)
	if rpcURL == "" {
		return nil, errors.New("no node is named: give its URL with --rpc-url or ETH_RPC_URL")
	}
	nodes := failover.Config{URLs: rpcURL, Log: s.logger()}
	if s.deployment != nil {
		nodes.ChainID = s.deployment.ChainID
	}
	s.node, err = failover.Dial(ctx, nodes)
	return s.node, err
}

// connect returns a client for the network's contracts.
func (s *session) connect(ctx context.Context) (*chain.Client, error) {
	if s.client != nil {
		return s.client, nil
	}
	network, err := s.network()
	if err != nil {
		return nil, err
	}
	node, err := s.dial(ctx, network.RPCURL)
	if err != nil {
		return nil, err
	}
	s.client, err = chain.Connect(ctx, node, network)
	return s.client, err
}

// view returns the contracts as of the latest block.
func (s *session) view(ctx context.Context) (chain.View, error) {
	client, err := s.connect(ctx)
	if err != nil {
		return chain.View{}, err
	}
	return client.Now(ctx)
}

func (s *session) openStore(ctx context.Context, name string) (*store.Store, error) {
	path, err := s.home.Database(name)
	if err != nil {
		return nil, err
	}
	return store.Open(ctx, path)
}

// presentTime is the later of the wall clock and a block's time. A test chain's clock is moved
// ahead, and an idle one's falls behind.
func presentTime(latest chain.Block) time.Time {
	if now := time.Now().UTC(); now.After(latest.Time) {
		return now
	}
	return latest.Time
}

// readFile reads a whole file, and refuses one over the limit without reading on.
func readFile(path string, limit int64) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return readAll(file, path, limit)
}

func readAll(r io.Reader, name string, limit int64) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(r, limit+1))
	if err == nil && int64(len(data)) > limit {
		return nil, fmt.Errorf("%s is larger than the limit of %d MiB", name, limit>>20)
	}
	return data, err
}
