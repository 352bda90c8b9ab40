//go:build unix

package tutorial

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/units"
)

func TestTutorial(t *testing.T) {
	tools := installTools(t)
	page := readPage(t)
	free, commands := freePorts(t, "8545", "8400", "8411", "8412", "8413"), page.commands

	// The last block stops the chain, so the balances are read before it.
	last := len(commands) - 1
	terminal := openTerminal(t, tools)
	for _, block := range commands[:last] {
		terminal.paste(free.replace(t, block))
	}
	checkBalances(t, terminal.dir, map[string]units.USDC{
		"briefco": 10_000 * units.OneUSDC, // slashed 5,000, and clawed it all back
		"harbor":  5_050 * units.OneUSDC,  // the slash, and its own deposit
		"acme":    500 * units.OneUSDC,    // 4,000 less 70% of the slash
		"brevity": 2_500 * units.OneUSDC,  // 4,000 less 30% of it
		"seat-a":  0, "seat-b": 0, "seat-c": 0, "appeal-a": 0,
	})
	terminal.paste(commands[last])

	printed := comparableLines(terminal.output())
	for _, sample := range page.samples {
		for _, line := range comparableLines(sample) {
			if !slices.Contains(printed, line) {
				t.Errorf("the page shows a line that no command printed: %s", line)
			}
		}
	}
}

// checkBalances asks the token itself, and not the commands under test.
func checkBalances(t *testing.T, dir string, want map[string]units.USDC) {
	t.Helper()
	network, err := chain.ParseNetwork("network.json", []byte(readFile(t, filepath.Join(dir, "network.json"))))
	require.NoError(t, err)
	node, err := chain.Dial(t.Context(), network.RPCURL)
	require.NoError(t, err)
	defer node.Close()
	client, err := chain.Connect(t.Context(), node, network)
	require.NoError(t, err)
	view, err := client.Now(t.Context())
	require.NoError(t, err)

	got := map[string]units.USDC{}
	for name := range want {
		var address common.Address
		published := strings.TrimSpace(readFile(t, filepath.Join(dir, name+".address")))
		require.NoError(t, address.UnmarshalText([]byte(published)), name)
		got[name], err = view.Balance(t.Context(), address)
		require.NoError(t, err)
	}
	assert.Equal(t, want, got)

	held, err := view.Balance(t.Context(), network.Escrow)
	require.NoError(t, err)
	assert.Zero(t, held, "left in the escrow")
}

func readFile(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	require.NoError(t, err)
	return string(data)
}
