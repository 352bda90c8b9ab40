package web_test

import (
	"context"
	"fmt"
	"html"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"net/url"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/devnet"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/host"
	"github.com/surety/surety/internal/shelf"
	"github.com/surety/surety/internal/simulate"
	"github.com/surety/surety/internal/store"
	"github.com/surety/surety/internal/units"
	"github.com/surety/surety/internal/web"
	"github.com/surety/surety/internal/web/view"
)

const latencyPact = `pact:
  name: Summaries
  agentId: summarizer
  bond: {amount: 1000 USDC}
  conditions:
    - {id: latency, successCriteria: "response_time_ms < 4000", measurementWindow: p95, severity: P2}
`

const slowCall = `{"run": "slow", "role": "agent", "started": "2026-03-04T09:30:00Z", "ended": "2026-03-04T09:30:05Z", "output": "A summary."}` + "\n"

var (
	doneForm    = regexp.MustCompile(`(?s)<form method="post" action="([^"]*)/done".*?</form>`)
	hiddenField = regexp.MustCompile(`name="(\w+)" value="([^"]*)"`)
	claimLink   = regexp.MustCompile(`href="([^"]*/claim\?[^"]*)"`)
)

// review returns an action's path, and the form that goes ahead with it.
func (v visitor) review(path string) (string, url.Values) {
	v.Helper()
	page := v.ask(path, nil)
	form := doneForm.FindStringSubmatch(page.body)
	require.NotNil(v, form, page.body)
	fields := url.Values{}
	for _, field := range hiddenField.FindAllStringSubmatch(form[0], -1) {
		fields.Add(field[1], html.UnescapeString(field[2]))
	}
	return form[1], fields
}

func (v visitor) do(path string) {
	v.Helper()
	action, form := v.review(path)
	done := v.ask(action+"/done", form)
	require.Equal(v, http.StatusSeeOther, done.status, done.body)
}

func TestActions(t *testing.T) {
	script, err := simulate.Load(simulate.File{Name: "pact", Data: []byte(latencyPact)}, simulate.File{Name: "runs", Data: []byte(strings.Repeat(slowCall, 20))})
	require.NoError(t, err)
	dir := t.TempDir()
	pacts := shelf.In(filepath.Join(dir, "pacts"))
	net, err := devnet.Start(t.Context(), devnet.Config{Dir: dir, Shelf: pacts, Accounts: script.Accounts()})
	require.NoError(t, err)
	defer net.Close()
	play, err := script.Open(t.Context(), net, pacts)
	require.NoError(t, err)
	require.NoError(t, play.Log(t.Context(), func(context.Context, evidence.RunSummary) error { return nil }))
	counterparty, pactPath := net.Account(script.Accounts()[0]), view.PactPath(play.Bundle.ID())
	require.NoError(t, net.Mint(t.Context(), counterparty, 1000*units.OneUSDC))
	web.MountOnDevnet(net, script.Accounts())

	now := func(t *testing.T) chain.View {
		view, err := net.Client.Now(t.Context())
		require.NoError(t, err)
		return view
	}
	cases := func(t *testing.T) []chain.Case {
		p, err := now(t).Pact(t.Context(), play.Bundle.ID())
		require.NoError(t, err)
		return p.Cases
	}
	picked := func(t *testing.T) visitor {
		v := visit(t, net.URL)
		v.ask("/console/dev/account", url.Values{"account": {counterparty.Address().Hex()}})
		return v
	}
	withWallet := func(t *testing.T, site string) visitor {
		v := visit(t, site)
		v.ask("/console/sign-in", v.answer(counterparty.Address(), counterparty))
		return v
	}

	t.Run("a devnet signs only for an account that was picked", func(t *testing.T) {
		v, before := withWallet(t, net.URL), now(t).Block
		action, form := v.review("/console/bonds/post?name=default&amount=5")
		assert.Contains(t, v.ask(action+"/done", form).body, "No wallet was asked")
		assert.Equal(t, before, now(t).Block)
	})

	t.Run("what was not reviewed is not sent", func(t *testing.T) {
		v, before := picked(t), now(t).Block
		action, form := v.review("/console/bonds/post?name=default&amount=5")
		assert.Equal(t, http.StatusNoContent, v.ask(action+"/check", form).status)
		form.Set("amount", "500")
		assert.Equal(t, http.StatusConflict, v.ask(action+"/check", form).status)
		assert.Equal(t, http.StatusConflict, v.ask(action+"/done", form).status)
		form.Set("amount", "5")
		form.Del("csrf")
		assert.Equal(t, http.StatusForbidden, v.ask(action+"/done", form).status)
		assert.Equal(t, before, now(t).Block)
	})

	t.Run("bad input is a sentence", func(t *testing.T) {
		for path, want := range map[string]string{
			"/console/bonds/post?name=default&amount=0":                "The amount is zero",
			"/console/bonds/post?name=default&amount=1e3":              "1e3",
			"/console/bonds/post?name=default&amount=1001":             "which has 1,000.00 USDC",
			"/console/bonds/post?name=&amount=1":                       "must have 1 to 64 bytes",
			"/console/bonds/withdraw?name=nothing&amount=1":            "has no bond named",
			pactPath + "/claim?run=0x01&predicate=latency":             "no such run",
			pactPath + "/cases/" + play.Bundle.ID().Hex() + "/concede": "That case is not open",
		} {
			got := picked(t).ask(path, nil)
			assert.Equal(t, http.StatusUnprocessableEntity, got.status, path)
			assert.Contains(t, got.body, want)
		}
	})

	t.Run("a host that has lost its log judges nothing", func(t *testing.T) {
		empty, err := store.Open(t.Context(), filepath.Join(dir, "empty.db"))
		require.NoError(t, err)
		defer empty.Close()
		config := net.Host.Config
		config.Store, config.Log = empty, slog.New(slog.DiscardHandler)
		forgetful, err := host.New(t.Context(), config)
		require.NoError(t, err)
		defer forgetful.Close()
		served := httptest.NewServer(web.New(forgetful, nil))
		defer served.Close()
		assert.Contains(t, withWallet(t, served.URL).ask(pactPath+"/breaches", nil).body, "log is not the anchored one")
	})

	t.Run("a period is claimed once it is due, and then lapses and is reopened", func(t *testing.T) {
		v := picked(t)
		early := v.ask(pactPath+"/breaches", nil).body
		assert.Contains(t, early, "Failing so far")
		assert.NotRegexp(t, claimLink, early)
		period := regexp.MustCompile(`period:[\dTZ:-]+`).FindString(early)
		assert.Contains(t, v.ask(pactPath+"/claim?predicate=latency&run="+period, nil).body, "the seats would reject an earlier claim")

		from, err := time.Parse(time.RFC3339, regexp.MustCompile(`from <time datetime="(.*?)"`).FindStringSubmatch(early)[1])
		require.NoError(t, err)
		require.NoError(t, net.Advance(t.Context(), from, nil))
		due := v.ask(pactPath+"/breaches", nil).body
		link := claimLink.FindStringSubmatch(due)
		require.NotNil(t, link, due)
		v.do(html.UnescapeString(link[1]))
		c := cases(t)[0]
		assert.Equal(t, period, "period:"+c.IncidentTime.Format(time.RFC3339))

		require.NoError(t, net.Chain.AdvanceTo(t.Context(), lapseOf(c))) // with no seat or relayer at work
		for _, step := range []struct {
			verb string
			then bindings.Phase
		}{{"settle", bindings.PhaseLapsed}, {"reopen", bindings.PhaseAnswer}} {
			path := fmt.Sprintf("%s/cases/%s/%s", pactPath, c.ID, step.verb)
			assert.Contains(t, v.ask(view.CasePath(c.ID), nil).body, path)
			v.do(path)
			assert.Equal(t, step.then, cases(t)[0].Phase)
		}
	})
}

func lapseOf(c chain.Case) time.Time {
	p := c.Terms.Procedure
	return c.RoundStart.Add(units.Seconds(p.Answer + p.Vote + p.SecondAnswer + p.SecondVote).Duration())
}
