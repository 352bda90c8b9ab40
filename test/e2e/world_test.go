// Package e2e plays cases on the simulated backend, through the real contracts, host, seats and
// relayer. Only the models are scripted.
package e2e

import (
	"context"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/examples"
	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/devnet"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/juror"
	"github.com/surety/surety/internal/modeltest"
	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/party"
	"github.com/surety/surety/internal/shelf"
	"github.com/surety/surety/internal/simulate"
	"github.com/surety/surety/internal/units"
	"github.com/surety/surety/jury"
	"github.com/surety/surety/relayer"
)

// The example's parties.
const (
	operator     = "briefco"
	counterparty = "harbor-wealth"
	researcher   = "acme"
	summarizer   = "brevity"
	sender       = "courier"

	day = 24 * time.Hour
)

// falseSummary scripts a model that finds week 19's false summary, and blames its writer.
var falseSummary = modeltest.Rules{Unfaithful: []string{"Gold rose 7%"}, Origin: []string{"Gold rose 7%"}}

// world is the example pact, open, with some of its weeks logged. Every party has 1,000 USDC free.
type world struct {
	*testing.T
	dir    string
	net    *devnet.Net
	shelf  *shelf.Shelf
	bundle *pact.Bundle
	models []*modeltest.Server
	runs   map[string]evidence.RunSummary
	votes  map[string][]bindings.Outcome // each seat's, in order
	opened common.Hash                   // the last block before anything was logged
	gate   *gate                         // between the seats and their models
}

func newWorld(t *testing.T, weeks ...string) *world {
	t.Parallel()
	var runs string
	for line := range strings.Lines(string(examples.BriefingRuns)) {
		for _, wanted := range append(weeks, `"fact"`) {
			if strings.Contains(line, wanted) {
				runs += line
			}
		}
	}
	script, err := simulate.Load(simulate.File{Name: "pact", Data: examples.BriefingPact}, simulate.File{Name: "runs", Data: []byte(runs)})
	require.NoError(t, err)

	dir := t.TempDir()
	w := &world{T: t, dir: dir, shelf: shelf.In(filepath.Join(dir, "pacts")), runs: map[string]evidence.RunSummary{}, votes: map[string][]bindings.Outcome{}}
	w.gate = &gate{}
	config := devnet.Config{
		Dir: dir, Shelf: w.shelf, Accounts: script.Accounts(), Observer: w,
		SkipsDuties: true, // the host would put samples, at random, to the models whose requests the tests count
		JuryOptions: jury.Options{RetryWait: time.Millisecond, Transport: w.gate},
	}
	for _, name := range []string{"a", "b", "c"} {
		model := modeltest.Start(t, falseSummary)
		w.models = append(w.models, model)
		config.Jury.Seats = append(config.Jury.Seats, jury.SeatConfig{Name: name, BaseURL: model.URL, Model: "scripted-" + name})
	}
	w.net, err = devnet.Start(t.Context(), config)
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, w.net.Close()) })

	play, err := script.Open(t.Context(), w.net, w.shelf)
	require.NoError(t, err)
	w.bundle = play.Bundle
	for _, name := range script.Accounts() {
		require.NoError(t, w.net.Mint(t.Context(), w.net.Account(name), 1000*units.OneUSDC))
		calls, err := party.Post(t.Context(), w.view(), w.bond(name), 1000*units.OneUSDC)
		require.NoError(t, err)
		require.NoError(t, w.net.Account(name).Send(t.Context(), calls...))
	}
	w.opened = w.view().Block.Hash
	require.NoError(t, play.Log(t.Context(), func(_ context.Context, run evidence.RunSummary) error {
		w.runs[run.Name] = run
		return nil
	}))
	return w
}

func (w *world) Heard(seat string, progress juror.Progress) {
	if progress.Vote != nil {
		w.votes[seat] = append(w.votes[seat], progress.Vote.Ruling.Outcome)
	}
}

func (w *world) Relayed(relayer.Done) {}

func (w *world) Trouble(error) {} // these tests take servers down on purpose

func (w *world) view() chain.View {
	view, err := w.net.Client.Now(w.Context())
	require.NoError(w, err)
	return view
}

func (w *world) state() *chain.Pact {
	p, err := w.view().Pact(w.Context(), w.bundle.ID())
	require.NoError(w, err)
	return p
}

func (w *world) bond(name string) bindings.BondRef {
	for _, role := range w.bundle.Roles {
		if role.Agent.Owner.Label == name {
			return role.Agent.Ref()
		}
	}
	return bindings.BondRef{Owner: w.net.Account(name).Address(), Name: pact.DefaultBond}
}

func (w *world) try(name string, calldata []byte) error {
	return w.net.Account(name).Send(w.Context(), w.net.Client.ToEscrow(calldata))
}

func (w *world) send(name string, calldata []byte) {
	w.Helper()
	require.NoError(w, w.try(name, calldata))
}

func (w *world) file(week, predicate string) common.Hash {
	return w.fileIncident(w.runs[week], predicate)
}

func (w *world) fileIncident(run evidence.RunSummary, predicate string) common.Hash {
	call, _, err := party.File(w.net.Client.Network, w.state(), predicate, run.Incident, run.Began)
	require.NoError(w, err)
	w.send(counterparty, call.Data)
	return bindings.CaseID(w.bundle.ID(), predicate, run.Incident)
}

func (w *world) appeal(name string, id common.Hash) {
	w.Helper()
	w.send(name, chain.Escrow.PackAppeal(w.bundle.ID(), id, w.bond(name).Name))
}

func (w *world) advance(by time.Duration) {
	require.NoError(w, w.net.Advance(w.Context(), w.net.Chain.Clock().Add(by), nil))
}

// until moves the clock from deadline to deadline, until a case is of a kind and in a phase.
func (w *world) until(id common.Hash, kind bindings.CaseKind, phase bindings.Phase) chain.Case {
	w.Helper()
	for {
		c, open := w.state().Case(id)
		require.True(w, open, "the case closed before it was a %s in phase %s", kind, phase)
		if c.Kind == kind && c.Phase == phase {
			return c
		}
		require.NoError(w, w.net.Advance(w.Context(), c.Deadline, nil))
	}
}

// finish lets every case run its course.
func (w *world) finish() {
	w.advance(60 * day)
	require.Empty(w, w.state().Cases)
}

func (w *world) script(rules modeltest.Rules) {
	for _, model := range w.models {
		model.SetRules(rules)
	}
}

// change is how much a party's bond has gained, in whole USDC.
type change map[string]int

// assertBonds checks every party's free and pledged balance against the start.
func (w *world) assertBonds(free, pledged change) {
	w.Helper()
	signed := change{operator: 10000, counterparty: 0, researcher: 4000, summarizer: 4000, sender: 1500}
	want, got := map[string][2]units.USDC{}, map[string][2]units.USDC{}
	for name, pledge := range signed {
		bond, err := w.view().Bond(w.Context(), w.bond(name).ID())
		require.NoError(w, err)
		got[name] = [2]units.USDC{bond.Free, bond.Pledged}
		want[name] = [2]units.USDC{units.USDC(1000+free[name]) * units.OneUSDC, units.USDC(pledge+pledged[name]) * units.OneUSDC}
	}
	assert.Equal(w, want, got)
}
