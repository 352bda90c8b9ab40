package pact

import (
	"os"
	"strings"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/stretchr/testify/require"
)

const customer = "0x5aAeb6053F3E94C9b9A09f33669435E7Ef1BeAed"

func readFile(t testing.TB, name string) string {
	t.Helper()
	data, err := os.ReadFile(name)
	require.NoError(t, err)
	return string(data)
}

// edit applies pairs of old and new text, each of which must match.
func edit(t testing.TB, text string, pairs ...string) string {
	t.Helper()
	for i := 0; i < len(pairs); i += 2 {
		require.Contains(t, text, pairs[i])
		text = strings.Replace(text, pairs[i], pairs[i+1], 1)
	}
	return text
}

func complete(t testing.TB, edits ...string) string {
	t.Helper()
	return edit(t, readFile(t, "testdata/complete.yaml"), edits...)
}

func load(t testing.TB, text string) *Draft {
	t.Helper()
	draft, err := Load("f", []byte(text))
	require.NoError(t, err)
	return draft
}

func freeze(t testing.TB, text string) *Bundle {
	t.Helper()
	bundle, err := load(t, text).Freeze(proposal())
	require.NoError(t, err)
	return bundle
}

func account(name string) common.Address {
	return common.BytesToAddress(crypto.Keccak256([]byte(name)))
}

func proposal() Proposal {
	return Proposal{
		ChainID: 8453, Escrow: account("escrow"), Anchors: account("anchors"), Salt: common.Hash{1}, MinWindow: 24 * time.Hour,
		Contact:   func(name string) (common.Address, error) { return account(name), nil },
		AgentPact: func(r Role) (common.Hash, error) { return crypto.Keccak256Hash([]byte(r.Agent.Name)), nil },
	}
}

// gapKinds lists those that block a proposal.
func gapKinds(report Report) []GapKind {
	var kinds []GapKind
	for _, gap := range report.Gaps {
		if gap.Kind != GapDefault {
			kinds = append(kinds, gap.Kind)
		}
	}
	return kinds
}
