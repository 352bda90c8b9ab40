package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"net"
	"net/url"

	"github.com/ethereum/go-ethereum/common"
	"github.com/urfave/cli/v2"

	"github.com/surety/surety/internal/atomicfile"
	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/wallet"
)

func deployCommand() command {
	return command{
		name: "deploy", summary: "Deploy the contracts, and write the network file",
		details: "Contracts that are there already are skipped, so it is safe to run again. Base and Base Sepolia need no\n" +
			"network file; for another chain, give the file to every party. It holds the node's URL only if that is on\n" +
			"this machine, since a provider's URL holds a key.",
		example: "surety deploy --network base-sepolia --account briefco\n" +
			"surety deploy --rpc-url http://127.0.0.1:8545 --account briefco --out network.json",
		flags: []cli.Flag{
			textFlag("token", "", "`ADDRESS` of USDC on the chain"),
			switchFlag("test-token", "deploy a worthless token that anyone may mint; the default on a local chain"),
			textFlag("min-window", "24h", "the shortest `DURATION` that a pact may give any window"),
			textFlag("out", "", "`FILE` to write, in place of the one that --network names"),
			switchFlag("force", "replace a file that is for another deployment"),
			dryRunFlag(),
		},
		run: deploy,
	}
}

func deploy(ctx context.Context, s *session) error {
	if public, ok := chain.PublicNamed(s.flags.String("network")); ok {
		return s.deployPublic(ctx, public)
	}
	path := cmp.Or(s.flags.String("out"), s.flags.String("network"), s.home.NetworkFile())
	previous, readErr := readNetwork(path)
	network, creations, err := s.planDeployment(ctx, previous.RPCURL)
	if err != nil {
		return err
	}
	switch {
	case readErr == nil && previous.Domain() == network.Domain():
		network = previous // with any finality or URL that the user chose
	case !errors.Is(readErr, fs.ErrNotExist) && !s.flags.Bool("force"):
		return fmt.Errorf("%s exists, and is not for this deployment: choose another file with --out, or replace it with --force", path)
	}
	if rpcURL := cmp.Or(s.flags.String("rpc-url"), previous.RPCURL); isLoopback(rpcURL) {
		network.RPCURL = rpcURL
	}
	done, err := s.create(ctx, network, creations)
	if err != nil {
		return err
	}
	data, err := network.Marshal()
	if err != nil {
		return err
	}
	if err := atomicfile.Write(path, data); err != nil {
		return err
	}
	done.File = path
	return s.print(done, func(p *page) {
		p.linef("The contracts are on chain %d, and %s describes them.", network.ChainID, path)
		done.write(p)
	})
}

func (s *session) deployPublic(ctx context.Context, public chain.Public) error {
	for _, flag := range []string{"token", "test-token", "min-window", "out", "force"} {
		if s.flags.IsSet(flag) {
			return usagef("--%s does not go with --network %s, which fixes the token and the floor, and needs no file", flag, public.Name)
		}
	}
	node, err := s.dial(ctx, public.RPCURL)
	if err != nil {
		return err
	}
	if err := public.Check(ctx, node); err != nil {
		return err
	}
	network, creations := public.Plan()
	done, err := s.create(ctx, network, creations)
	if err != nil {
		return err
	}
	done.Explorer = fmt.Sprintf("%s/address/%s", public.Explorer, network.Escrow)
	return s.print(done, func(p *page) {
		p.linef("The contracts are on %s, and any command reaches them with --network %[1]s.", public.Name)
		done.write(p)
		p.linef("See %s", done.Explorer)
	})
}

func (s *session) planDeployment(ctx context.Context, rpcURL string) (chain.Network, []chain.Creation, error) {
	minWindow, err := s.duration("min-window")
	if err != nil {
		return chain.Network{}, nil, err
	}
	if s.flags.IsSet("token") && s.flags.Bool("test-token") {
		return chain.Network{}, nil, usagef("give --token or --test-token, not both")
	}
	node, err := s.dial(ctx, rpcURL)
	if err != nil {
		return chain.Network{}, nil, err
	}
	chainID, err := chain.ID(ctx, node)
	if err != nil {
		return chain.Network{}, nil, err
	}
	if chainID == chain.Base.ChainID && minWindow < chain.Base.MinWindow {
		return chain.Network{}, nil, errors.New("on Base --min-window must be at least 24h, since a halted sequencer can hold a transaction for 12")
	}
	s.deployment = &chain.Network{ChainID: chainID} // this chain, not a file's, decides which accounts may be used
	token, tokenCreation, err := s.planToken(ctx, chainID)
	if err != nil {
		return chain.Network{}, nil, err
	}
	network, creations := chain.Plan(chainID, token, minWindow)
	return network, append(tokenCreation, creations...), nil
}

func (s *session) planToken(ctx context.Context, chainID uint64) (common.Address, []chain.Creation, error) {
	switch {
	case s.flags.IsSet("token"):
		token, err := wallet.ParseAddress(s.flags.String("token"))
		if err == nil {
			err = chain.CheckToken(ctx, s.node, token)
		}
		if err != nil {
			return token, nil, fmt.Errorf("--token: %w", err)
		}
		return token, nil, nil
	case chainID == chain.Base.ChainID:
		return common.Address{}, nil, errors.New("on Base a bond must be real money, not a test token: give --network base")
	case !chain.IsLocal(chainID) && !s.flags.Bool("test-token"):
		return common.Address{}, nil, fmt.Errorf("chain %d is not a local one: give --network NAME, --token ADDRESS or --test-token", chainID)
	}
	admin, err := s.address(ctx)
	creation := chain.PlanTestToken(admin)
	return creation.Address, []chain.Creation{creation}, err
}

// isLoopback reports whether a URL is on this machine, and has no part that could hold a key.
func isLoopback(rpcURL string) bool {
	u, err := url.Parse(rpcURL)
	if err != nil || u.User != nil || u.RawQuery != "" || (u.Path != "" && u.Path != "/") {
		return false
	}
	return u.Hostname() == "localhost" || net.ParseIP(u.Hostname()).IsLoopback()
}
