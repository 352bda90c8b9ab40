package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"math/big"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/ethereum/go-ethereum/rpc"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/wallet"
)

// publicWorld has anvil on loopback, with a public chain's id, and one funded keystore.
type publicWorld struct {
	*world
	anvil *rpc.Client
	flags string // the network, the node and the account
}

func newPublicWorld(t *testing.T, public chain.Public) publicWorld {
	t.Helper()
	url := startAnvil(t, public.ChainID)
	w := publicWorld{world: newWorld(t)}
	t.Setenv("ETH_RPC_URL", url) // so that no command can fall back on the public node
	var err error
	w.anvil, err = chain.Dial(t.Context(), url)
	require.NoError(t, err)
	t.Cleanup(w.anvil.Close)

	w.keys["agents"], err = crypto.GenerateKey()
	require.NoError(t, err)
	keystore, err := wallet.Encrypt(w.keys["agents"], "password", wallet.Light)
	require.NoError(t, err)
	w.write("keystore", string(keystore))
	w.write("password", "password")
	w.call(nil, "anvil_setBalance", w.address("agents"), "0xde0b6b3a7640000")
	w.flags = fmt.Sprintf(" --network %s --rpc-url %s --keystore keystore --password-file password -y", public.Name, url)
	return w
}

func startAnvil(t *testing.T, chainID uint64) (url string) {
	t.Helper()
	anvil := exec.CommandContext(t.Context(), "../../scripts/foundry", "anvil",
		"--host", "127.0.0.1", "--port", "0", "--hardfork", "prague", "--chain-id", fmt.Sprint(chainID))
	stdout, err := anvil.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, anvil.Start())
	t.Cleanup(func() { _ = anvil.Wait() }) // it has been killed
	for lines := bufio.NewScanner(stdout); lines.Scan(); {
		if address, ok := strings.CutPrefix(lines.Text(), "Listening on "); ok {
			go io.Copy(io.Discard, stdout) //nolint:errcheck // a pipe that nobody reads would stop anvil
			return "http://" + address
		}
	}
	require.FailNow(t, "anvil did not start: run `make tools`")
	return ""
}

func (w publicWorld) call(result any, method string, args ...any) {
	w.Helper()
	require.NoError(w, w.anvil.CallContext(w.Context(), result, method, args...))
}

// placeToken puts the test token's code at an address, with a name of up to 31 bytes.
func (w publicWorld) placeToken(at common.Address, name string) {
	var code hexutil.Bytes
	initCode := chain.PlanTestToken(at).Call.Data[common.HashLength:]
	w.call(&code, "eth_call", map[string]any{"data": hexutil.Bytes(initCode)}, "latest")
	w.call(nil, "anvil_setCode", at, code)

	const nameSlot = 3
	stored := common.Hash{31: byte(2 * len(name))}
	copy(stored[:], name)
	w.call(nil, "anvil_setStorageAt", at, common.BigToHash(big.NewInt(nameSlot)), stored)
}

func TestDeployOnBase(t *testing.T) {
	w := newPublicWorld(t, chain.Base)
	w.fails("chain 8453 has no escrow", "status"+w.flags)
	w.fails("the node is on chain 8453, but base-sepolia is chain 84532", "deploy"+w.flags+" --network base-sepolia")
	w.exits(exitUsage, "--min-window does not go with", "deploy --min-window 48h"+w.flags)
	w.fails("lacks the USDC of base", "deploy"+w.flags)
	w.placeToken(chain.Base.USDC, "USD Coin")
	w.fails("DOMAIN_SEPARATOR", "deploy"+w.flags)
	var height hexutil.Uint64
	w.call(&height, "eth_blockNumber")
	assert.Zero(t, height)

	w.placeToken(chain.Base.USDC, "Test USDC")
	first, again := decoded[deployed](w.world, "deploy"+w.flags), decoded[deployed](w.world, "deploy"+w.flags)
	assert.Equal(t, first.Network, again.Network)
	assert.Empty(t, again.Transactions)
	assert.Equal(t, chain.Finalized, first.Network.Finality)
	assert.EqualValues(t, 24*60*60, first.Network.MinWindow)
	assert.NoFileExists(t, w.home.NetworkFile())

	var verification chain.Verification
	require.NoError(t, json.Unmarshal([]byte(w.read(first.Verification)), &verification))
	assert.Len(t, verification.Contracts, len(first.Transactions))
	for _, contract := range verification.Contracts {
		deployed, err := chain.HasCode(t.Context(), w.anvil, contract.Address)
		require.NoError(t, err)
		assert.True(t, deployed, contract.Name)
	}

	w.ok("wallet faucet 5" + w.flags)
	assert.Contains(t, w.ok("bond post 5 --authorize"+w.flags).stdout, "has 5.00 USDC free")
	w.placeToken(chain.Base.USDC, "USD Coin")
	w.ok("bond withdraw all" + w.flags)
	w.fails("DOMAIN_SEPARATOR", "bond post 5 --authorize"+w.flags)
}

func TestTheRehearsalFitsBaseSepolia(t *testing.T) {
	template, err := os.ReadFile(filepath.Join("..", "..", "examples", "sepolia.pact.yaml"))
	require.NoError(t, err)
	w := newPublicWorld(t, chain.BaseSepolia)
	w.placeToken(chain.BaseSepolia.USDC, "Test USDC")
	w.ok("deploy" + w.flags)
	w.write("sepolia.pact.yaml", string(template))
	w.ok("pact lint --strict sepolia.pact.yaml")

	for i, name := range []string{"client", "host", "seat-a", "seat-b", "seat-c", "appeal-a", "arbiter"} {
		w.ok("contact add", name, common.Address{byte(i + 1)}.Hex())
	}
	w.ok("contact add agents", w.address("agents").Hex())
	w.ok("wallet new operator --password-file password")
	operator := strings.Replace(w.flags, "--keystore keystore", "--account operator", 1)
	for _, agent := range []string{"writer", "editor"} {
		w.write(agent+".pact.yaml", fmt.Sprintf(rehearsalAgent, agent))
		w.ok("pact propose " + agent + ".pact.yaml" + w.flags)
		w.ok("pact sign " + agent + ".bundle.json" + operator)
		w.ok("pact open " + agent + ".bundle.json " + agent + ".operator.sig.json" + w.flags)
	}
	w.ok("pact propose sepolia.pact.yaml" + w.flags)

	w.write("short.pact.yaml", strings.Replace(string(template), "vote: 1h", "vote: 59m", 1))
	w.fails("shorter than this network's minimum", "pact propose short.pact.yaml"+w.flags)
}

const rehearsalAgent = `pact:
  name: %[1]s
  agentId: agents/%[1]s
  parties: {counterparty: operator}
  term: {length: 7d}
  bond: {amount: 0}
  predicates:
    - {id: answers, successCriteria: "output != ''"}
`

func TestAnEscrowThatIsNotOursIsRefused(t *testing.T) {
	w := newDeployedWorld(t)
	w.ok("wallet faucet 1 -y --account acme")
	start := w.height()
	for _, change := range []func(*chain.Network){
		func(n *chain.Network) { n.Escrow = n.Token },
		func(n *chain.Network) { n.Forwarder = n.Token },
		func(n *chain.Network) { n.MinWindow++ },
	} {
		network := w.network
		change(&network)
		data, err := network.Marshal()
		require.NoError(t, err)
		w.write("theirs.json", string(data))
		w.fails("do not send money to them", "bond post 1 -y --account acme --network theirs.json")
	}
	assert.Equal(t, start, w.height())
}
