package main

import (
	"bytes"
	"cmp"
	"context"
	"crypto/ecdsa"
	"encoding/json"
	"fmt"
	"io"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/urfave/cli/v2"

	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/devchain"
	"github.com/surety/surety/internal/home"
	"github.com/surety/surety/internal/keys"
	"github.com/surety/surety/internal/pact"
)

// world is a scratch user, whose working folder is empty. With a chain it has an account for each
// of the cast, and all but the seats and "penniless" have ETH.
type world struct {
	*testing.T
	home    *home.Home
	chain   *devchain.Chain
	node    *httptest.Server
	network chain.Network
	keys    map[string]*ecdsa.PrivateKey
	seatURL string // of the pacts that it proposes, if they are to have a seat that answers

	evidenceKeys string // more for their evidence section, each after a comma
}

func newWorld(t *testing.T) *world {
	t.Helper()
	for _, flag := range sharedFlags() {
		for _, variable := range flag.(cli.DocGenerationFlag).GetEnvVars() {
			t.Setenv(variable, "")
		}
	}
	t.Setenv("SURETY_CONFIG", "")
	for _, v := range services {
		t.Setenv(variableFor(v.name, "monitor"), ":0")
	}
	t.Setenv("HOME", t.TempDir())
	t.Setenv("SURETY_HOME", filepath.Join(t.TempDir(), "home"))
	t.Chdir(t.TempDir())
	h, err := home.At(os.Getenv("SURETY_HOME"))
	require.NoError(t, err)
	return &world{T: t, home: h, keys: map[string]*ecdsa.PrivateKey{}}
}

func newChainWorld(t *testing.T) *world {
	t.Helper()
	w := newWorld(t)
	var funded []common.Address
	for _, name := range []string{"briefco", "harbor", "acme", "host", "stranger", "penniless", "seat", "arbiter"} {
		key, err := crypto.GenerateKey()
		require.NoError(t, err)
		w.keys[name] = key
		require.NoError(t, w.home.PutDevAccount(name, key))
		if name != "penniless" && name != "seat" && name != "arbiter" {
			funded = append(funded, w.address(name))
		}
	}
	var err error
	w.chain, err = devchain.Start(t.Context(), funded...)
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, w.chain.Close()) })
	w.node = w.endpoint(nil)
	return w
}

func newDeployedWorld(t *testing.T) *world {
	t.Helper()
	w := newChainWorld(t)
	w.ok("deploy -y --account briefco --rpc-url", w.node.URL)
	var err error
	w.network, err = readNetwork(w.home.NetworkFile())
	require.NoError(t, err)
	return w
}

// endpoint serves the chain, with canned results for some methods.
func (w *world) endpoint(results map[string]any) *httptest.Server {
	methods := map[string]devchain.Method{}
	for name, result := range results {
		methods[name] = func(context.Context, []json.RawMessage) (any, error) { return result, nil }
	}
	node := httptest.NewServer(w.chain.Handler(methods))
	w.Cleanup(node.Close)
	return node
}

func (w *world) address(name string) common.Address {
	return crypto.PubkeyToAddress(w.keys[name].PublicKey)
}

type outcome struct {
	status         int
	stdout, stderr string
}

// runWith runs the words of a line, followed by arguments that may hold spaces.
func (w *world) runWith(stdin io.Reader, line string, more ...string) outcome {
	var stdout, stderr bytes.Buffer
	status := run(w.Context(), append(strings.Fields(line), more...), stdin, &stdout, &stderr)
	return outcome{status, stdout.String(), stderr.String()}
}

func (w *world) run(line string, more ...string) outcome {
	return w.runWith(strings.NewReader(""), line, more...)
}

func (w *world) ok(line string, more ...string) outcome {
	w.Helper()
	out := w.run(line, more...)
	require.Zero(w, out.status, "surety %s: %s", line, out.stderr)
	return out
}

func (w *world) exits(status int, says, line string, more ...string) outcome {
	w.Helper()
	out := w.run(line, more...)
	assert.Equal(w, status, out.status, "surety %s: %s", line, out.stderr)
	assert.Contains(w, out.stderr, says, "surety %s", line)
	return out
}

func (w *world) fails(says, line string, more ...string) outcome {
	w.Helper()
	return w.exits(exitError, says, line, more...)
}

// decoded runs a command with --json, and requires that standard output is one JSON value.
func decoded[T any](w *world, line string, more ...string) (value T) {
	w.Helper()
	require.NoError(w, json.Unmarshal([]byte(w.ok("--json "+line, more...).stdout), &value))
	return value
}

func (w *world) write(path, text string) {
	w.Helper()
	require.NoError(w, os.WriteFile(path, []byte(text), 0o600))
}

func (w *world) read(path string) string {
	w.Helper()
	data, err := os.ReadFile(path)
	require.NoError(w, err)
	return string(data)
}

func (w *world) advance(by time.Duration) {
	now, err := w.chain.Now(w.Context())
	require.NoError(w, err)
	require.NoError(w, w.chain.AdvanceTo(w.Context(), now.Add(by)))
}

func (w *world) height() uint64 {
	head, err := chain.Head(w.Context(), w.chain.Node, chain.Latest)
	require.NoError(w, err)
	return head.Number
}

func (w *world) send(name string, call ethereum.CallMsg) {
	w.Helper()
	_, err := w.chain.Sender(keys.From(w.keys[name])).Send(w.Context(), call)
	require.NoError(w, err)
}

// money returns a party's wallet, and each bond as "name free/pledged".
func (w *world) money(name string) string {
	w.Helper()
	report := decoded[struct {
		Balance string
		Bonds   []struct{ Name, Free, Pledged string }
	}](w, "status", name)
	text := report.Balance
	for _, bond := range report.Bonds {
		text += fmt.Sprintf(", %s %s/%s", bond.Name, bond.Free, bond.Pledged)
	}
	return text
}

const commonTerms = `
  version: "1.0"
  term: {length: 90d}
  predicates:
    - {id: polite, description: It is polite., successCriteria: "output != 'rude'", defect: "output == 'rude'", severity: P2}
  evidence: {url: %q, key: host}
  jury:
    seats: [{name: a, key: seat, url: "http://127.0.0.1:1", model: m}]
    appeal:
      seats: [{name: arbiter, key: arbiter}]
`

const agentTerms = `pact:
  kind: agent
  name: Writer
  agentId: acme/writer
  jointWork: true
  parties: {counterparty: briefco}
  bond: {amount: 100 USDC}`

const jointTerms = `pact:
  kind: joint
  name: Weekly report
  subject: A report every week.
  parties: {operator: briefco, counterparty: harbor}
  bond: {amount: 1000 USDC}
  facts: {clients: counterparty}
  roles:
    - {name: writer, agent: acme/writer, exposure: 300 USDC}
    - {name: editor, agent: acme/writer, exposure: 100 USDC}`

// propose funds acme, opens its agent pact, and proposes joint.bundle.json, in which it has two roles.
func (w *world) propose(hostURL string) *pact.Bundle {
	w.Helper()
	shared := strings.Replace(fmt.Sprintf(commonTerms, hostURL), noHost+`", model`, cmp.Or(w.seatURL, noHost)+`", model`, 1)
	shared = strings.Replace(shared, "key: host}", "key: host"+w.evidenceKeys+"}", 1)
	w.write("agent.pact.yaml", agentTerms+shared)
	w.write("joint.pact.yaml", jointTerms+shared)
	w.ok("wallet faucet 500 -y --account acme")
	w.ok("bond post 500 --name writer -y --account acme")
	w.ok("pact propose agent.pact.yaml")
	w.ok("pact sign agent.bundle.json -y --account briefco")
	w.ok("pact open agent.bundle.json agent.briefco.sig.json -y --account acme")
	w.ok("pact propose joint.pact.yaml")
	bundle, err := pact.ParseBundle("joint.bundle.json", []byte(w.read("joint.bundle.json")))
	require.NoError(w, err)
	return bundle
}

// open opens the joint pact, and leaves 500 USDC in the operator's wallet.
func (w *world) open() *pact.Bundle { return w.openAt(noHost) }

func (w *world) openAt(hostURL string) *pact.Bundle {
	w.Helper()
	bundle := w.propose(hostURL)
	w.ok("wallet faucet 1500 -y --account briefco")
	w.ok("bond post 1000 -y --account briefco --name", bundle.Promisor().Name)
	w.ok("pact sign joint.bundle.json -y --account harbor")
	w.ok("pact sign joint.bundle.json -y --account acme")
	w.ok("pact open joint.bundle.json joint.harbor.sig.json joint.acme.sig.json -y --account briefco")
	return bundle
}
