package main

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestDeployIsRepeatable(t *testing.T) {
	w := newChainWorld(t)
	w.fails("there is no network file", "status", someAddress)
	w.fails("no node is named", "deploy -y --account briefco")

	start := w.height()
	assert.Contains(t, w.ok("deploy --dry-run --account briefco --rpc-url", w.node.URL).stdout, "deploy the escrow")
	w.fails("add --yes", "deploy --account briefco --rpc-url", w.node.URL)
	assert.Equal(t, start, w.height())
	assert.NoFileExists(t, w.home.NetworkFile())

	w.ok("deploy -y --account briefco --rpc-url", w.node.URL)
	file, deployed := w.read(w.home.NetworkFile()), w.height()
	assert.Contains(t, file, w.node.URL)
	w.ok("deploy --account briefco")
	w.fails("is not for this deployment", "deploy -y --account briefco --min-window 1h")
	w.write("notes.txt", "mine")
	w.fails("is not for this deployment", "deploy -y --account briefco --out notes.txt --rpc-url", w.node.URL)
	assert.Equal(t, file, w.read(w.home.NetworkFile()))
	assert.Equal(t, deployed, w.height())

	w.ok("deploy -y --account briefco --min-window 1h --force")
	assert.Contains(t, w.read(w.home.NetworkFile()), `"minWindow": 3600`)
}

func TestDeployChecksTheToken(t *testing.T) {
	w := newDeployedWorld(t)
	deploy := "deploy -y --account acme --out other.json --rpc-url " + w.node.URL
	w.exits(exitUsage, "not both", deploy+" --test-token --token", someAddress)
	w.fails("there is no contract at", deploy+" --token", someAddress)
	w.fails("does not tell its decimals", deploy+" --token", w.network.Anchors.Hex())
	ether := w.endpoint(map[string]any{"eth_call": fmt.Sprintf("0x%064x", 18)})
	w.fails("has 18 decimals", "deploy --rpc-url "+ether.URL+" --token", w.network.Token.Hex())

	w.ok(deploy+" --token", w.network.Token.Hex())
	assert.Equal(t, w.read(w.home.NetworkFile()), w.read("other.json"))
}

func TestDeployOnAPublicChain(t *testing.T) {
	w := newChainWorld(t)
	base := w.endpoint(map[string]any{"eth_chainId": "0x2105"}).URL
	w.fails("at least 24h", "deploy --min-window 23h --rpc-url", base)
	w.fails("not a test token", "deploy --test-token --rpc-url", base)

	sepolia := w.endpoint(map[string]any{"eth_chainId": "0x14a34"}).URL
	w.fails("chain 84532 is not a local one", "deploy --rpc-url", sepolia)
	w.fails("works only on a local chain", "deploy -y --test-token --account briefco --rpc-url", sepolia)
}

func TestAProvidersKeyIsNeitherKeptNorShown(t *testing.T) {
	w := newChainWorld(t)
	keyed := w.node.URL + "/v2/secret?key=secret"
	out := w.ok("deploy -y --json --account briefco --rpc-url", keyed)
	assert.NotContains(t, out.stdout+out.stderr+w.read(w.home.NetworkFile()), "secret")
	w.fails("no node is named", "status acme")
	w.fails("is on chain 8453, but the network is on chain 1337", "status acme --rpc-url", w.endpoint(map[string]any{"eth_chainId": "0x2105"}).URL)

	t.Setenv("ETH_RPC_URL", keyed)
	assert.NotContains(t, w.ok("status --help").stdout, "secret")
	w.node.Close()
	assert.NotContains(t, w.fails("does not answer", "status acme").stderr, "secret")
	w.fails("check that the chain is running, or name another node with --rpc-url", "status acme")
	assert.False(t, isLoopback("https://node.example"))
}
