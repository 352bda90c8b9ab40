// Package chain reads Surety's contracts through JSON-RPC, and puts their reverts into words.
// It sends nothing: that is the relayer package's job.
package chain

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/textfile"
	"github.com/surety/surety/internal/units"
)

// NetworkFormat is the version of the network file.
const NetworkFormat = 1

// The contracts' encoders and decoders.
var (
	Escrow  = bindings.NewEscrow()
	Anchors = bindings.NewAnchors()
	Token   = bindings.NewTestUSDC() // real USDC has the same transfer and approval methods
)

// Tag names a block by how settled it is.
type Tag string

// The tags. The pending block is never read: on Base it is not what gets mined.
const (
	Latest    Tag = "latest"
	Safe      Tag = "safe"
	Finalized Tag = "finalized"
)

// Check refuses any other tag as a finality.
func (t Tag) Check() error {
	if t != Latest && t != Safe && t != Finalized {
		return fmt.Errorf("finality is %q, and must be finalized, safe or latest", t)
	}
	return nil
}

// Network is one deployment of the contracts, as `deploy` and `dev` write it. It holds no secret,
// unless its RPC URL does.
type Network struct {
	Format    int            `json:"format"`
	RPCURL    string         `json:"rpcUrl,omitempty"`
	ChainID   uint64         `json:"chainId"`
	Finality  Tag            `json:"finality"` // the newest block that a seat relies on
	MinWindow units.Seconds  `json:"minWindow"`
	Token     common.Address `json:"token"`
	Escrow    common.Address `json:"escrow"`
	Anchors   common.Address `json:"anchors"`
	Forwarder common.Address `json:"forwarder"`
}

// ParseNetwork reads a network file. It refuses one whose contracts are not this program's:
// a CREATE2 address follows from the code, so no other code can be at ours.
func ParseNetwork(file string, data []byte) (Network, error) {
	network, err := parseNetwork(data)
	if err != nil {
		return Network{}, fmt.Errorf("%s: %w", file, err)
	}
	return network, nil
}

func parseNetwork(data []byte) (Network, error) {
	data, err := textfile.Decode(data)
	if err != nil {
		return Network{}, err
	}
	var version struct{ Format int }
	if err := json.Unmarshal(data, &version); err != nil {
		return Network{}, fmt.Errorf("not a network file: %w", err)
	}
	if version.Format != NetworkFormat {
		return Network{}, fmt.Errorf("network file format %d: this version of surety reads format %d",
			version.Format, NetworkFormat)
	}
	var n Network
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&n); err != nil {
		return Network{}, err
	}
	if err := n.Finality.Check(); err != nil {
		return Network{}, err
	}
	ours, _ := Plan(n.ChainID, n.Token, n.MinWindow)
	if n.Escrow != ours.Escrow || n.Anchors != ours.Anchors || n.Forwarder != ours.Forwarder {
		return Network{}, errors.New("its contracts are not the ones that this version of surety deploys " +
			"for that token and minWindow: do not send money to them")
	}
	return n, nil
}

// Marshal returns the network's file.
func (n Network) Marshal() ([]byte, error) {
	data, err := json.MarshalIndent(n, "", "  ")
	return append(data, '\n'), err
}

// Domain returns what binds a signature to this deployment.
func (n Network) Domain() bindings.Domain {
	return bindings.Domain{ChainID: n.ChainID, Escrow: n.Escrow}
}

// ToEscrow addresses calldata to the escrow.
func (n Network) ToEscrow(data []byte) ethereum.CallMsg { return to(n.Escrow, data) }

// ToAnchors addresses calldata to the anchors contract.
func (n Network) ToAnchors(data []byte) ethereum.CallMsg { return to(n.Anchors, data) }

// ToToken addresses calldata to the token.
func (n Network) ToToken(data []byte) ethereum.CallMsg { return to(n.Token, data) }

func to(contract common.Address, data []byte) ethereum.CallMsg {
	return ethereum.CallMsg{To: &contract, Data: data}
}
