package chain

import (
	"context"
	"fmt"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/rpc"

	"github.com/surety/surety/internal/units"
)

// Public is a chain that needs no network file: its USDC and its floor fix every address.
type Public struct {
	Name      string
	ChainID   uint64
	RPCURL    string // rate-limited
	Explorer  string
	USDC      common.Address
	MinWindow units.Seconds
}

// Base has a floor of twice the time for which a halted sequencer can hold a transaction.
var Base = Public{
	Name: "base", ChainID: 8453, RPCURL: "https://mainnet.base.org", Explorer: "https://basescan.org",
	USDC: common.HexToAddress("0x833589fCD6eDb6E08f4c7C32D4f71b54bdA02913"), MinWindow: 24 * units.Hour,
}

// BaseSepolia has the shortest floor at which seats can still vote. They read finalized state, which
// lags by about 20 minutes, and wait for missing evidence until that shows the middle of the vote
// window. Of an hour, that leaves 10 minutes to judge and to get the ruling mined.
var BaseSepolia = Public{
	Name: "base-sepolia", ChainID: 84532, RPCURL: "https://sepolia.base.org", Explorer: "https://sepolia.basescan.org",
	USDC: common.HexToAddress("0x036CbD53842c5426634e7929541eC2318f3dCF7e"), MinWindow: units.Hour,
}

// PublicNamed returns the public chain with a name.
func PublicNamed(name string) (Public, bool) {
	for _, public := range []Public{Base, BaseSepolia} {
		if public.Name == name {
			return public, true
		}
	}
	return Public{}, false
}

// Plan returns the chain's one deployment of this version of the contracts, and its creations.
func (p Public) Plan() (Network, []Creation) {
	network, creations := Plan(p.ChainID, p.USDC, p.MinWindow)
	network.RPCURL = p.RPCURL
	return network, creations
}

// Check reports why a node does not look like the chain, with its USDC.
func (p Public) Check(ctx context.Context, node *rpc.Client) error {
	id, err := ID(ctx, node)
	if err != nil {
		return err
	}
	if id != p.ChainID {
		return fmt.Errorf("the node is on chain %d, but %s is chain %d: check --rpc-url and ETH_RPC_URL", id, p.Name, p.ChainID)
	}
	if err := CheckToken(ctx, node, p.USDC); err != nil {
		return fmt.Errorf("the node lacks the USDC of %s: %w", p.Name, err)
	}
	network, _ := p.Plan()
	view, err := (&Client{Network: network, Node: node}).Now(ctx)
	if err == nil {
		_, err = view.TokenDomain(ctx)
	}
	return err
}
