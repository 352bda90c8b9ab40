package main

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"math/big"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/ethclient"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/keys"
	"github.com/surety/surety/internal/party"
	"github.com/surety/surety/internal/sponsor"
)

func (w *world) stub(handler http.HandlerFunc) string {
	server := httptest.NewServer(handler)
	w.Cleanup(server.Close)
	return server.URL
}

// newPennilessWorld has an active pact of acme's, whose counterparty has 1,000 USDC and no ETH.
func newPennilessWorld(t *testing.T) (*world, common.Hash) {
	t.Helper()
	w := newDeployedWorld(t)
	servers := w.stub(func(reply http.ResponseWriter, r *http.Request) {
		if r.Method != http.MethodPost {
			http.NotFound(reply, r)
		}
	})
	terms := strings.Replace(agentTerms, "briefco", "penniless", 1) + fmt.Sprintf(commonTerms, servers)
	w.write("own.pact.yaml", strings.ReplaceAll(terms, noHost, servers))
	w.ok("wallet faucet 100 -y --account acme")
	w.ok("wallet faucet 1000 -y --account acme --to penniless")
	w.ok("bond post 100 --name writer -y --account acme")
	w.ok("pact propose own.pact.yaml")
	w.ok("pact sign own.bundle.json -y --account penniless")
	w.ok("pact open own.bundle.json own.penniless.sig.json -y --account acme")
	w.advance(4 * day)
	return w, decoded[shownPact](w, "pact show own.bundle.json").ID
}

// sponsor starts a relayer that sponsors. It looks for work of its own only as it starts.
func (w *world) sponsor(flags string) (url string, stop func()) {
	w.Helper()
	ctx, cancel := context.WithCancel(w.Context())
	log, stderr := io.Pipe()
	status := make(chan int, 1)
	go func() {
		defer stderr.Close()
		status <- run(ctx, strings.Fields("relay --json --sponsor --listen :0 --interval 1h --account host "+flags), strings.NewReader(""), io.Discard, stderr)
	}()
	stop = sync.OnceFunc(func() {
		cancel()
		assert.Zero(w, <-status)
	})
	w.Cleanup(stop)
	var event struct{ Msg, URL string }
	defer func() { go io.Copy(io.Discard, log) }() //nolint:errcheck // a pipe that nobody reads would stop the relayer
	for lines := json.NewDecoder(log); event.Msg != "leading"; {
		require.NoError(w, lines.Decode(&event))
	}
	return event.URL, stop
}

func (w *world) wei(name string) *big.Int {
	balance, err := ethclient.NewClient(w.chain.Node).BalanceAt(w.Context(), w.address(name), nil)
	require.NoError(w, err)
	return balance
}

func (w *world) latest() chain.View {
	view, err := (&chain.Client{Network: w.network, Node: w.chain.Node}).Now(w.Context())
	require.NoError(w, err)
	return view
}

func (w *world) request(name string, call ethereum.CallMsg, life time.Duration) bindings.ForwardRequest {
	call.Gas = max(call.Gas, 500_000)
	request, err := party.Request(w.Context(), w.latest(), keys.From(w.keys[name]), call, w.chain.Clock().Add(life))
	require.NoError(w, err)
	return request
}

func (w *world) fileClaim(flags string) string {
	began := w.chain.Clock().Add(-time.Hour).Format(time.RFC3339)
	line := fmt.Sprintf("claim file own.bundle.json %s polite --began %s %s", common.Hash{1}, began, flags)
	return decoded[struct{ Case string }](w, line).Case
}

func TestACounterpartyNeedsNoETH(t *testing.T) {
	w, _ := newPennilessWorld(t)
	url, _ := w.sponsor("--budget 1")
	via, before := "-y --account penniless --via "+url, w.wei("host")
	w.fails("too little ETH", "bond post 10 -y --account penniless")

	assert.NotContains(t, w.ok("bond post 10 "+via).stderr, "allow the escrow")
	id := w.fileClaim(via)
	w.ok("case answer " + id + " --statement Rude. " + via)
	w.advance(2 * day)
	w.ok("case vote " + id + " rejected --reason Polite. --out seat.json -y --account seat")
	w.ok("case submit " + id + " seat.json -y --account acme")
	w.ok("case appeal " + id + " " + via)
	w.advance(2 * day)
	w.ok("case vote " + id + " upheld --reason Rude. --out arbiter.json -y --account arbiter")
	w.ok("case submit " + id + " arbiter.json " + via)
	w.ok("case settle " + id + " " + via)
	w.ok("bond withdraw all " + via)

	assert.Equal(t, "1020.00, default 0.00/0.00", w.money("penniless"))
	assert.Zero(t, w.wei("penniless").Sign())
	var ledger struct{ SpentWei map[common.Address]*big.Int }
	file := filepath.Join(w.home.Dir, "budgets", fmt.Sprintf("1337-%s.json", w.address("host")))
	require.NoError(t, json.Unmarshal([]byte(w.read(file)), &ledger))
	assert.Equal(t, before.Sub(before, w.wei("host")), ledger.SpentWei[w.address("penniless")])

	ready, err := http.NewRequestWithContext(t.Context(), http.MethodGet, url+"/readyz", nil)
	require.NoError(t, err)
	response, err := http.DefaultClient.Do(ready)
	require.NoError(t, err)
	defer response.Body.Close()
	assert.Equal(t, http.StatusOK, response.StatusCode)
}

func TestASponsorRefuses(t *testing.T) {
	w, id := newPennilessWorld(t)
	url, _ := w.sponsor("--budget 1")
	client, err := sponsor.NewClient(url)
	require.NoError(t, err)
	refused := func(says string, request bindings.ForwardRequest) {
		t.Helper()
		start := w.height()
		_, err := client.Send(t.Context(), w.latest().Client, request)
		require.ErrorContains(t, err, says)
		assert.Equal(t, start, w.height(), says)
	}
	escrow := func(name string, data []byte) bindings.ForwardRequest {
		return w.request(name, w.network.ToEscrow(data), time.Hour)
	}
	one, notice := big.NewInt(1), chain.Escrow.PackGiveNotice(id)

	refused("only for calls to the escrow", w.request("penniless", w.network.ToToken(chain.Token.PackMint(w.address("penniless"), one)), time.Hour))
	withValue := escrow("penniless", notice)
	withValue.Value = one
	refused("sends no ETH", withValue)
	refused("no such method", escrow("penniless", []byte{1}))
	refused("malformed", escrow("penniless", notice[:20]))
	refused("does not pay for approve", escrow("penniless", chain.Escrow.PackApprove(id)))
	refused("sender's own bonds", escrow("penniless", chain.Escrow.PackPostFor(w.address("acme"), "writer", one)))
	refused("sender's own bonds", escrow("penniless", chain.Escrow.PackPostWithAuthorization(w.address("acme"), "writer", one, one, id, nil)))
	refused("is not one", escrow("stranger", chain.Escrow.PackPost("default", one)))
	refused("and not for", escrow("stranger", chain.Escrow.PackRelease(id, 0)))
	refused("and not for", escrow("penniless", chain.Escrow.PackGiveNotice(common.Hash{1})))
	forged := escrow("stranger", notice)
	forged.From = w.address("penniless")
	refused("is not signed by", forged)
	refused("has expired", w.request("penniless", w.network.ToEscrow(notice), -time.Hour))
	refused("too large", escrow("penniless", make([]byte, 140<<10)))

	_, err = client.Send(t.Context(), w.latest().Client, escrow("penniless", chain.Escrow.PackWithdraw("default", w.address("penniless"), one)))
	assert.True(t, chain.RevertsWith[*bindings.EscrowInsufficientFree](err), err)

	used := escrow("penniless", notice)
	_, err = client.Send(t.Context(), w.latest().Client, used)
	require.NoError(t, err)
	refused("has been used", used)

	require.NoError(t, os.RemoveAll(filepath.Join(w.home.Dir, "pacts", id.Hex())))
	refused("and not for", escrow("penniless", chain.Escrow.PackEndNow(id)))
	w.fails("is not one", "bond post 1 -y --account penniless --via", url)
}

func TestASponsorsBudgetSurvivesARestart(t *testing.T) {
	w, _ := newPennilessWorld(t)
	post := "bond post 1 -y --account penniless --via"
	url, stop := w.sponsor("--budget 1")
	before := w.wei("host")
	for range 12 {
		w.ok(post, url)
	}
	stop()
	spent := fmt.Sprintf("0.%018d", before.Sub(before, w.wei("host")))

	url, stop = w.sponsor("--budget 1 --party-budget " + spent)
	w.fails("budget for each party", post, url)
	w.ok("pact end own.bundle.json -y --account acme --via", url)
	stop()

	url, _ = w.sponsor("--party-budget 1 --budget " + spent)
	w.fails("daily budget", post, url)
	assert.Equal(t, "988.00, default 12.00/0.00", w.money("penniless"))
}

func TestASponsorIsNotBelieved(t *testing.T) {
	w, id := newPennilessWorld(t)
	post := "bond post 1 -y --account penniless --via"
	replying := func(body string) string {
		return w.stub(func(reply http.ResponseWriter, _ *http.Request) { fmt.Fprint(reply, body) })
	}
	w.fails("does not answer as a sponsor does", post, replying("<html>"))
	w.fails("does not answer as a sponsor does", post, replying("{}"))
	assert.NotContains(t, w.fails("the sponsor says", post, replying(`{"error": "\u001b[2J"}`)).stderr, "\x1b")

	// It spends the nonce on a request that it had held back, and names that transaction.
	held := w.request("penniless", w.network.ToEscrow(chain.Escrow.PackGiveNotice(id)), time.Hour)
	w.fails("which is not your request", post, w.stub(func(reply http.ResponseWriter, _ *http.Request) {
		w.send("host", w.network.Forward(held))
		block, err := ethclient.NewClient(w.chain.Node).BlockByNumber(t.Context(), nil)
		if assert.NoError(t, err) {
			fmt.Fprintf(reply, `{"tx": %q}`, block.Transactions()[0].Hash())
		}
	}))
	assert.Equal(t, "1000.00, default 0.00/0.00", w.money("penniless"))
}

func TestSponsorFlags(t *testing.T) {
	w := newDeployedWorld(t)
	for line, says := range map[string]string{
		"relay --sponsor":                                         "needs a limit",
		"relay --budget 1":                                        "go with --sponsor",
		"relay --sponsor --budget 1 --once":                       "not both",
		"relay --sponsor --budget 1,5":                            "--budget: ",
		"relay --sponsor --budget 1 --party-budget 0":             "--party-budget: ",
		"relay --via " + w.node.URL:                               "pays for its own gas",
		"bond post 1 --via=":                                      "--via: ",
		"bond post 1 --wallet=":                                   "--wallet: ",
		"bond post 1 --for acme --via " + w.node.URL:              "--for goes with neither",
		"status --wallet " + someAddress + " --via " + w.node.URL: "not both",
	} {
		w.exits(exitUsage, says, line+" --account host")
	}
	w.fails("only calls to the escrow", "wallet faucet 1 -y --account penniless --via", w.node.URL)
}
