package main

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"path/filepath"
	"slices"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/atomicfile"
	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/party"
)

// deployed is the result of deploy.
type deployed struct {
	Network      chain.Network `json:"network"`
	File         string        `json:"file,omitempty"`
	Explorer     string        `json:"explorer,omitempty"`
	Verification string        `json:"verificationFile"`
	Transactions []transaction `json:"transactions"`
}

func (d deployed) write(p *page) {
	n := d.Network
	p.table([][]any{
		{"Escrow", n.Escrow}, {"Anchors", n.Anchors}, {"Forwarder", n.Forwarder}, {"Token", n.Token},
		{"Shortest window", n.MinWindow}, {"For an explorer", d.Verification},
	})
}

// create deploys the contracts that are missing, and writes what an explorer needs to verify them.
func (s *session) create(ctx context.Context, network chain.Network, creations []chain.Creation) (deployed, error) {
	s.deployment = &network
	calls, err := party.Deploy(ctx, s.node, creations)
	if err != nil {
		return deployed{}, err
	}
	var steps []step
	for _, creation := range creations {
		if slices.ContainsFunc(calls, func(call ethereum.CallMsg) bool { return slices.Equal(call.Data, creation.Call.Data) }) {
			what := fmt.Sprintf("deploy %s at %s on chain %d", contractName(network, creation.Address), creation.Address, network.ChainID)
			steps = append(steps, step{what: what, call: creation.Call, dependent: len(steps) > 0})
		}
	}
	done := deployed{
		Network:      network,
		Verification: filepath.Join(s.home.Dir, "verification", fmt.Sprintf("%d-%s.json", network.ChainID, network.Escrow)),
	}
	if !isLoopback(network.RPCURL) {
		done.Network.RPCURL = "" // the user may have put a provider's in the file
	}
	if done.Transactions, err = s.transact(ctx, steps...); err != nil {
		return deployed{}, err
	}
	data, err := json.MarshalIndent(network.Verification(), "", "  ")
	if err != nil {
		return deployed{}, err
	}
	return done, atomicfile.Write(done.Verification, append(data, '\n'))
}

func contractName(network chain.Network, address common.Address) string {
	names := map[common.Address]string{
		network.Token: "the test token", network.Forwarder: "the forwarder",
		network.Anchors: "the anchors contract", network.Escrow: "the escrow",
	}
	return cmp.Or(names[address], "a library of the escrow")
}
