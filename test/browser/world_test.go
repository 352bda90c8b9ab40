// Package browser drives the console in headless Chromium, against the real contracts, host and
// seats. Only the wallet is the test's own: it signs with real keys, and sends to the real chain.
package browser

import (
	"context"
	"net/http/httptest"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/examples"
	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/devnet"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/roster"
	"github.com/surety/surety/internal/shelf"
	"github.com/surety/surety/internal/simulate"
	"github.com/surety/surety/internal/units"
	"github.com/surety/surety/internal/web"
	"github.com/surety/surety/internal/web/view"
)

// The example's parties, and one who is none.
const (
	operator     = "briefco"
	counterparty = "harbor-wealth"
	researcher   = "acme"
	stranger     = "stranger"
)

const (
	funds = 1000 * units.OneUSDC // in each wallet

	// markup is put wherever a party chooses the words. If it ever became part of a page, an audit would find it.
	markup = `<img id=planted src=/planted onerror=alert(1)></textarea></pre><script id=planted>alert(2)</script>`
)

// world is the example pact, open, with a sound week and a week that names a conflict.
type world struct {
	net    *devnet.Net
	shelf  *shelf.Shelf
	bundle *pact.Bundle
	runs   map[string]evidence.RunSummary
	served string // the URL of a console as `surety serve` has it; the net's own has a devnet's controls
}

func newWorld(t *testing.T) *world {
	var runs string
	for line := range strings.Lines(string(examples.BriefingRuns)) {
		if strings.Contains(line, `"fact"`) || strings.Contains(line, "week-15") || strings.Contains(line, "week-16") {
			runs += strings.ReplaceAll(line, "Oil rose 3%", "Oil rose 3% "+markup)
		}
	}
	terms := strings.Replace(string(examples.BriefingPact), "A briefing names no", "A briefing "+markup+" names no", 1)
	script, err := simulate.Load(simulate.File{Name: "pact", Data: []byte(terms)}, simulate.File{Name: "runs", Data: []byte(runs)})
	require.NoError(t, err)

	dir, accounts := t.TempDir(), append(script.Accounts(), stranger)
	w := &world{shelf: shelf.In(filepath.Join(dir, "pacts")), runs: map[string]evidence.RunSummary{}}
	w.net, err = devnet.Start(t.Context(), devnet.Config{Dir: dir, Shelf: w.shelf, Accounts: accounts})
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, w.net.Close()) })
	play, err := script.Open(t.Context(), w.net, w.shelf)
	require.NoError(t, err)
	w.bundle = play.Bundle
	require.NoError(t, play.Log(t.Context(), func(_ context.Context, run evidence.RunSummary) error {
		w.runs[run.Name] = run
		return nil
	}))
	for _, name := range accounts {
		require.NoError(t, w.net.Mint(t.Context(), w.net.Account(name), funds))
	}

	web.MountOnDevnet(w.net, script.Accounts())
	served := httptest.NewServer(web.New(w.net.Host, nil).Before(w.net.Host))
	t.Cleanup(served.Close)
	w.served = served.URL
	return w
}

func (w *world) view(t *testing.T) chain.View {
	view, err := w.net.Client.Now(t.Context())
	require.NoError(t, err)
	return view
}

func (w *world) roster(t *testing.T) roster.Roster {
	r, err := roster.Read(t.Context(), w.view(t), w.shelf, w.bundle.ID())
	require.NoError(t, err)
	return r
}

// money is what a party has in its wallet, and free in its default bond.
type money struct{ wallet, free units.USDC }

func (w *world) money(t *testing.T, name string) money {
	view, owner := w.view(t), w.net.Account(name).Address()
	wallet, err := view.Balance(t.Context(), owner)
	require.NoError(t, err)
	bond, err := view.Bond(t.Context(), bindings.BondRef{Owner: owner, Name: pact.DefaultBond}.ID())
	require.NoError(t, err)
	return money{wallet, bond.Free}
}

// onlyCase returns the pact's one open case.
func (w *world) onlyCase(t *testing.T) chain.Case {
	cases := w.roster(t).State.Cases
	require.Len(t, cases, 1)
	return cases[0]
}

func (w *world) pactPath() string { return view.PactPath(w.bundle.ID()) }

func (w *world) breachPath() string {
	return view.RunPath(w.bundle.ID(), w.runs["week-16"].Incident)
}
