package chain

import (
	"slices"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/accounts/abi/bind/v2"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/units"
)

// Create2Proxy is the deployment proxy that Base, anvil and most other chains have. Its calldata
// is a salt followed by a contract's init code.
var Create2Proxy = common.HexToAddress("0x4e59b44847b379578588920cA78FbF26c0B4956C")

var salt = crypto.Keccak256Hash([]byte("surety"))

// The chain ids of local development chains: geth's and anvil's.
const (
	GethDevChainID = 1337
	AnvilChainID   = 31337
)

// IsLocal reports whether a chain is one for development, which has no reorgs and no real money.
func IsLocal(chainID uint64) bool { return chainID == GethDevChainID || chainID == AnvilChainID }

// Creation deploys one contract. Its address is the same whoever sends it, and on every chain.
type Creation struct {
	Address common.Address
	Call    ethereum.CallMsg
}

// Plan returns the network that a token and a floor for windows lead to, and the creations that
// make it, in order. Skip any whose address already has code.
func Plan(chainID uint64, token common.Address, minWindow units.Seconds) (Network, []Creation) {
	n := Network{Format: NetworkFormat, ChainID: chainID, Finality: Finalized, MinWindow: minWindow, Token: token}
	if IsLocal(chainID) {
		n.Finality = Latest
	}
	var p plan
	n.Forwarder = p.add(&bindings.ForwarderMetaData, nil)
	n.Anchors = p.add(&bindings.AnchorsMetaData, nil)
	n.Escrow = p.add(&bindings.EscrowMetaData, Escrow.PackConstructor(token, uint32(minWindow), n.Forwarder))
	return n, p
}

// PlanTestToken returns the creation of a test USDC that admin can pause and blocklist.
func PlanTestToken(admin common.Address) Creation {
	var p plan
	p.add(&bindings.TestUSDCMetaData, Token.PackConstructor(admin))
	return p[0]
}

type plan []Creation

// add appends a contract after the libraries that it links.
func (p *plan) add(contract *bind.MetaData, arguments []byte) common.Address {
	params := &bind.DeploymentParams{
		Contracts: []*bind.MetaData{contract},
		Inputs:    map[string][]byte{contract.ID: arguments},
	}
	result, err := bind.LinkAndDeploy(params, func(input, code []byte) (common.Address, *types.Transaction, error) {
		initCode := slices.Concat(code, input)
		address := crypto.CreateAddress2(Create2Proxy, salt, crypto.Keccak256(initCode))
		*p = append(*p, Creation{Address: address, Call: to(Create2Proxy, slices.Concat(salt[:], initCode))})
		return address, nil, nil
	})
	if err != nil {
		panic(err) // only bindings without bytecode can cause it
	}
	return result.Addresses[contract.ID]
}
