package web_test

import (
	"context"
	"fmt"
	"html"
	"net/http"
	"net/http/httptest"
	"net/url"
	"path/filepath"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/rpc"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/casefile"
	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/devnet"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/host"
	"github.com/surety/surety/internal/party"
	"github.com/surety/surety/internal/shelf"
	"github.com/surety/surety/internal/simulate"
	"github.com/surety/surety/internal/units"
	"github.com/surety/surety/internal/web"
	"github.com/surety/surety/internal/web/view"
)

const (
	brevityPact = `pact:
  kind: agent
  name: Summaries
  agentId: vendor/summarizer
  parties: {counterparty: customer}
  term: {length: 90d}
  bond: {amount: 1000 USDC}
  predicates:
    - {id: short, successCriteria: "word_count(output) < 10", category: scope, severity: P2}
`
	shortCall = `{"run": "fine", "role": "agent", "ended": "2026-03-04T09:30:05Z", "output": "A summary."}` + "\n"
)

// dispute is a pact with a baseless claim, which takes answers.
type dispute struct {
	net              *devnet.Net
	pact             common.Hash
	vendor, customer *devnet.Account
}

func newDispute(t *testing.T) dispute {
	script, err := simulate.Load(simulate.File{Name: "pact", Data: []byte(brevityPact)}, simulate.File{Name: "runs", Data: []byte(shortCall)})
	require.NoError(t, err)
	dir := t.TempDir()
	pacts := shelf.In(filepath.Join(dir, "pacts"))
	net, err := devnet.Start(t.Context(), devnet.Config{Dir: dir, Shelf: pacts, Accounts: append(script.Accounts(), "stranger")})
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, net.Close()) })
	play, err := script.Open(t.Context(), net, pacts)
	require.NoError(t, err)
	var run evidence.RunSummary
	require.NoError(t, play.Log(t.Context(), func(_ context.Context, logged evidence.RunSummary) error {
		run = logged
		return nil
	}))
	web.MountOnDevnet(net, script.Accounts())

	d := dispute{net, play.Bundle.ID(), net.Account("vendor"), net.Account("customer")}
	require.NoError(t, net.Mint(t.Context(), d.customer, 1000*units.OneUSDC))
	d.as(t, d.customer).do("/console/bonds/post?name=default&amount=500")
	now, p := d.state(t)
	file, _, err := party.File(now.Network, p, "short", run.Incident, run.Began)
	require.NoError(t, err)
	require.NoError(t, d.customer.Send(t.Context(), file))
	return d
}

func (d dispute) state(t *testing.T) (chain.View, *chain.Pact) {
	now, err := d.net.Client.Now(t.Context())
	require.NoError(t, err)
	p, err := now.Pact(t.Context(), d.pact)
	require.NoError(t, err)
	return now, p
}

func (d dispute) claim(t *testing.T) chain.Case {
	_, p := d.state(t)
	require.Len(t, p.Cases, 1)
	return p.Cases[0]
}

func (d dispute) path(t *testing.T, verb string) string {
	return fmt.Sprintf("%s/cases/%s/%s", view.PactPath(d.pact), d.claim(t).ID, verb)
}

func (d dispute) as(t *testing.T, account *devnet.Account) visitor {
	v := visit(t, d.net.URL)
	v.ask("/console/dev/account", url.Values{"account": {account.Address().Hex()}})
	return v
}

// fieldsOf returns the hidden fields of a page.
func fieldsOf(page string) url.Values {
	fields := url.Values{}
	for _, field := range hiddenField.FindAllStringSubmatch(page, -1) {
		fields.Add(field[1], html.UnescapeString(field[2]))
	}
	return fields
}

// reviewAnswer returns the form that sends a statement.
func (v visitor) reviewAnswer(path, statement string) url.Values {
	page := v.ask(path, url.Values{"statement": {statement}, "csrf": fieldsOf(v.ask(path, nil).body)["csrf"]})
	require.Equal(v, http.StatusOK, page.status, page.body)
	return fieldsOf(doneForm.FindString(page.body))
}

func TestMishaps(t *testing.T) {
	d := newDispute(t)

	t.Run("one review moves money once", func(t *testing.T) {
		for _, verb := range []string{"post", "withdraw"} {
			v := d.as(t, d.customer)
			action, form := v.review("/console/bonds/" + verb + "?name=default&amount=7")
			d.as(t, d.customer).do("/console/bonds/post?name=default&amount=0.000001")
			require.Equal(t, http.StatusNoContent, v.ask(action+"/check", form).status, "dust spoils no review")
			require.Equal(t, http.StatusSeeOther, v.ask(action+"/done", form).status)
			assert.Equal(t, http.StatusConflict, v.ask(action+"/check", form).status, verb)
			assert.Equal(t, http.StatusConflict, v.ask(action+"/done", form).status, verb)
		}
	})

	t.Run("a failure after the wallet has sent says not to send again", func(t *testing.T) {
		v := d.as(t, d.customer)
		action, form := v.review("/console/bonds/withdraw?name=default&amount=1")
		receipt, err := d.net.Chain.Sender(d.customer.Key).Send(t.Context(),
			d.net.Client.ToEscrow(chain.Escrow.PackWithdraw("default", d.customer.Address(), units.OneUSDC.Big())))
		require.NoError(t, err)
		form.Set("result", receipt.TxHash.Hex())
		v.ask("/console/sign-out", url.Values{})
		assert.Contains(t, v.ask(action+"/done", form).body, "Your wallet has sent transaction "+receipt.TxHash.Hex())
	})

	t.Run("a link cannot put a command in the console's mouth", func(t *testing.T) {
		const planted = "`surety bond withdraw --to 0xbad`"
		for _, path := range []string{"/console/bonds/withdraw?amount=1&name=", "/console/bonds/post?name=default&amount="} {
			page := d.as(t, d.customer).ask(path+url.QueryEscape(planted), nil).body
			assert.Contains(t, page, "0xbad")
			assert.NotContains(t, page, "<code>surety bond withdraw")
		}
		assert.Contains(t, d.as(t, d.customer).ask("/console/bonds/post?name=default&amount=9999", nil).body, "<code>surety wallet faucet")
	})

	t.Run("a statement outlives its session", func(t *testing.T) {
		v, path := d.as(t, d.vendor), d.path(t, "answer")
		form := v.reviewAnswer(path, "It has two words.")
		v.ask("/console/sign-out", url.Values{})
		assert.Contains(t, v.ask(path+"/done", form).body, "It has two words.</textarea>")
		assert.Contains(t, d.as(t, d.vendor).ask(path+"/done", form).body, "It has two words.</textarea>", "in the next session")
	})

	t.Run("a statement that is made again is the latest", func(t *testing.T) {
		v, path, c := d.as(t, d.vendor), d.path(t, "answer"), d.claim(t)
		for _, statement := range []string{"It is short.", "It is long.", "It is short.", "It is short."} {
			require.Equal(t, http.StatusSeeOther, v.ask(path+"/done", v.reviewAnswer(path, statement)).status)
		}
		now, _ := d.state(t)
		noted, err := now.Submissions(t.Context(), c.Pact, c.ID)
		require.NoError(t, err)
		require.Len(t, noted, 3)
		assert.Equal(t, noted[0].Hash, noted[2].Hash)
	})

	t.Run("another's note of a statement does not stand for its author's", func(t *testing.T) {
		v, path, c := d.as(t, d.customer), d.path(t, "answer"), d.claim(t)
		document, err := casefile.Submission{Case: c.ID, Party: d.customer.Address(), Statement: "It is too long."}.Encode()
		require.NoError(t, err)
		require.NoError(t, d.vendor.Send(t.Context(), d.net.Client.ToEscrow(chain.Escrow.PackAnswer(c.Pact, c.ID, document.Hash()))))
		form := v.reviewAnswer(path, "It is too long.")
		assert.Len(t, form["step"], 1)
		assert.Equal(t, http.StatusSeeOther, v.ask(path+"/done", form).status)
	})

	t.Run("strangers take turns at the node", d.crowd)

	t.Run("a claim that has since been rejected is not conceded", func(t *testing.T) {
		v := d.as(t, d.vendor)
		action, form := v.review(d.path(t, "concede"))
		require.NoError(t, d.net.Advance(t.Context(), d.claim(t).Deadline, nil))
		require.Equal(t, bindings.OutcomeRejected, d.claim(t).Outcome)
		assert.Equal(t, http.StatusConflict, v.ask(action+"/check", form).status)
		require.Equal(t, http.StatusConflict, v.ask(action+"/done", form).status)

		require.NoError(t, d.net.Chain.AdvanceTo(t.Context(), d.claim(t).Deadline)) // with no relayer to settle it
		assert.Contains(t, v.ask(action, nil).body, "The seats have rejected this claim")
	})
}

// crowd has many who read no pact ask for pages at once, of a host whose node is slow.
func (d dispute) crowd(t *testing.T) {
	var asking, most atomic.Int64
	answering := d.net.Chain.Handler(nil)
	slow := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		for n := asking.Add(1); n > most.Load(); {
			most.Store(n)
		}
		time.Sleep(2 * time.Millisecond)
		asking.Add(-1)
		answering.ServeHTTP(w, r)
	}))
	defer slow.Close()
	node, err := rpc.DialContext(t.Context(), slow.URL)
	require.NoError(t, err)
	defer node.Close()
	h, err := host.New(t.Context(), d.net.Host.Config)
	require.NoError(t, err)
	defer h.Close()
	h.Chain = &chain.Client{Network: d.net.Client.Network, Node: node} // for the pages, and not for the host's own readings
	served := httptest.NewServer(web.New(h, nil))
	defer served.Close()

	nobody, signedIn, stranger := visit(t, served.URL), visit(t, served.URL), d.net.Account("stranger")
	signedIn.ask("/console/sign-in", signedIn.answer(stranger.Address(), stranger))
	var visits sync.WaitGroup
	for range 12 {
		visits.Go(func() {
			assert.Equal(t, http.StatusOK, nobody.ask("/console/agents/"+d.vendor.Address().Hex()+"/summarizer", nil).status)
		})
		visits.Go(func() { assert.Equal(t, http.StatusOK, signedIn.ask("/console/bonds", nil).status) })
	}
	visits.Wait()
	assert.LessOrEqual(t, most.Load(), int64(4))
}
