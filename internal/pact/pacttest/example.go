// Package pacttest makes bundles for tests.
package pacttest

import (
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/examples"
	"github.com/surety/surety/internal/evidence/evidencetest"
	"github.com/surety/surety/internal/pact"
)

const services = `
  evidence: {url: "http://127.0.0.1:1", key: host}
  jury:
    seats: [{name: a, key: seat, url: "http://127.0.0.1:1", model: m}]
    appeal: {seats: [{name: b, key: arbiter}]}
`

// Example returns the example pact's bundle. Each name in it stands for evidencetest's key of that name.
func Example(t testing.TB) *pact.Bundle { return Changed(t, pact.Amendment{}, func(*pact.Pact) {}) }

// Changed returns the bundle of the example with a change, as a first or a later version.
func Changed(t testing.TB, amends pact.Amendment, change func(*pact.Pact)) *pact.Bundle {
	t.Helper()
	draft, err := pact.Load("example", []byte(string(examples.BriefingPact)+services))
	require.NoError(t, err)
	change(&draft.Pact)
	bundle, err := draft.Freeze(pact.Proposal{
		ChainID: 1337, Escrow: common.Address{1}, Anchors: common.Address{2}, Salt: common.Hash{3}, Amends: amends,
		Contact:   func(name string) (common.Address, error) { return evidencetest.Address(name), nil },
		AgentPact: func(pact.Role) (common.Hash, error) { return common.Hash{4}, nil },
	})
	require.NoError(t, err)
	return bundle
}
