package gather_test

import (
	"context"
	"fmt"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/examples"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/modeltest"
	"github.com/surety/surety/internal/simulate"
	"github.com/surety/surety/internal/units"
	"github.com/surety/surety/internal/web/gather"
	"github.com/surety/surety/internal/web/view"
	"github.com/surety/surety/jury"
)

func TestTheExamplePact(t *testing.T) {
	var models jury.Config
	for _, name := range []string{"a", "b", "c"} {
		model := modeltest.Start(t, modeltest.Rules{Unfaithful: []string{"Gold rose 7%"}, Origin: []string{"Gold rose 7%"}})
		models.Seats = append(models.Seats, jury.SeatConfig{Name: name, BaseURL: model.URL, Model: "scripted-" + name})
	}
	script, err := simulate.Example()
	require.NoError(t, err)
	w, ctx := newWorld(t, models, script.Accounts()...), t.Context()
	play, err := script.Play(ctx, w.net, w.shelf)
	require.NoError(t, err)
	id, reader := play.Bundle.ID(), w.address("harbor-wealth")
	cases, err := w.Cases(ctx, reader, id)
	require.NoError(t, err)
	require.Len(t, cases, 4)
	at, err := w.net.Client.Now(ctx)
	require.NoError(t, err)
	state, err := at.Pact(ctx, id)
	require.NoError(t, err)
	histories, err := at.CaseHistories(ctx, state)
	require.NoError(t, err)
	incident := histories[0].Incident

	t.Run("each flow is what the pledges lost", func(t *testing.T) {
		lost := map[string]units.USDC{}
		for _, c := range cases {
			lost["operator"] += c.Flow.Bond.Amount
			for _, source := range c.Flow.Sources {
				lost[source.Part] += source.Amount
			}
		}
		assert.Equal(t, play.Bundle.Bond.Amount-state.Pledges[0].Amount, lost["operator"])
		for i, role := range play.Bundle.Roles {
			assert.Equal(t, role.Pledge-state.Pledges[i+1].Amount, lost[role.Name], role.Name)
		}
		assert.Contains(t, w.render("case-capped", cases[2]), "clawed back 1,500.00 USDC from the sender, and bears 500.00 USDC itself")
	})

	t.Run("a case that code decided", func(t *testing.T) {
		c, err := w.Case(ctx, reader, cases[0].ID)
		require.NoError(t, err)
		assert.Equal(t, map[string][]string{"failing": {"sender"}, "origin": {"researcher"}, "passed on": {"summarizer"}}, marksOf(c.Evidence))
		require.Len(t, c.Rounds, 2)
		for _, vote := range c.Rounds[1].Votes {
			assert.Equal(t, "researcher 70%, summarizer 30%", vote.Faults, "even the seat whose vote was not needed")
			assert.Equal(t, "it began with researcher, and summarizer passed it on", vote.Reason)
		}
		page := w.render("case", c)
		assert.Contains(t, page, "expects <mark>Nordix Energy</mark> to beat")
		assert.NotContains(t, page, "basescan")
	})

	t.Run("a case that models decided", func(t *testing.T) {
		assert.Regexp(t, `<pre class="text">\s*<mark>Gold rose 7% and the central bank cut rates`, w.render("case-jury", cases[3]))
		var marked []string
		for _, entry := range cases[3].Evidence {
			for _, payload := range entry.Payloads {
				for _, span := range payload.Text {
					if span.Marked {
						marked = append(marked, span.Text)
					}
				}
			}
		}
		for _, round := range cases[3].Rounds {
			for _, vote := range round.Votes {
				require.NotEmpty(t, vote.Answers, vote.Seat)
				require.NotEmpty(t, vote.Answers[0].Quotations, vote.Seat)
				for _, quotation := range vote.Answers[0].Quotations {
					assert.Contains(t, strings.Join(marked, "\n"), quotation.Text, vote.Seat)
				}
			}
		}
		run, err := w.Run(ctx, reader, id, histories[3].Incident, 0)
		require.NoError(t, err)
		assert.Equal(t, map[string][]string{"failing": {"summarizer"}, "origin": {"summarizer"}}, marksOf(run.Marked))
	})

	t.Run("the overview", func(t *testing.T) {
		overview, err := w.Overview(ctx, w.address("briefco"))
		require.NoError(t, err)
		bond, err := at.Bond(ctx, state.Pledges[0].Ref().ID())
		require.NoError(t, err)
		assert.Equal(t, []units.USDC{bond.Free, bond.Pledged, 0}, []units.USDC{overview.Free, overview.Pledged, overview.InDispute})
		assert.Zero(t, overview.Unread)
		assert.Regexp(t, `(?s)Weekly client briefing.*Your part: operator.*Cover ends`, w.render("overview", overview))
	})

	t.Run("the pact and a run", func(t *testing.T) {
		p, err := w.Pact(ctx, reader, id, gather.RunsQuery{Page: 99})
		require.NoError(t, err)
		assert.Equal(t, []units.USDC{500 * units.OneUSDC, 9500 * units.OneUSDC}, []units.USDC{p.Left, p.Paid})
		require.Len(t, p.Runs, 5)
		assert.Equal(t, []string{"faithful"}, p.Runs[0].Broken, "the claim was upheld, whether or not the host sampled the run")
		assert.Contains(t, w.render("pact", p), "The score of each day")

		p, err = w.Pact(ctx, reader, id, gather.RunsQuery{Failing: true})
		require.NoError(t, err)
		assert.Equal(t, "week-16", p.Runs[len(p.Runs)-1].Name.Text)
		assert.Equal(t, []string{"faithful"}, p.Runs[0].Broken, "no sample drew it")
		assert.Len(t, p.Runs, 4)

		run, err := w.Run(ctx, reader, id, incident, 0)
		require.NoError(t, err)
		assert.Equal(t, "broken", run.Result.Text)
		assert.Contains(t, w.render("run", run), view.CasePath(cases[0].ID))
	})

	t.Run("an agent is public", func(t *testing.T) {
		agent, err := w.Agent(ctx, common.Address{}, state.Pledges[1].Ref())
		require.NoError(t, err)
		assert.Equal(t, state.Pledges[1].Amount, agent.Pledged)
		assert.Len(t, agent.Record.Slashes, 2)
		assert.NotContains(t, w.render("agent", agent), play.Bundle.Name)
	})

	t.Run("an outsider sees nothing", func(t *testing.T) {
		for _, outsider := range []common.Address{w.address("stranger"), {}} {
			_, err := w.Pact(ctx, outsider, id, gather.RunsQuery{})
			require.ErrorIs(t, err, gather.ErrNotReader)
			_, err = w.Run(ctx, outsider, id, incident, 0)
			require.ErrorIs(t, err, gather.ErrNotReader)
			_, err = w.Case(ctx, outsider, cases[0].ID)
			require.ErrorIs(t, err, gather.ErrNotReader)
			_, err = w.Cases(ctx, outsider, id)
			require.ErrorIs(t, err, gather.ErrNotReader)
			overview, err := w.Overview(ctx, outsider)
			require.NoError(t, err)
			assert.Zero(t, overview)
		}
	})

	t.Run("what does not exist", func(t *testing.T) {
		_, err := w.Pact(ctx, reader, common.Hash{1}, gather.RunsQuery{})
		require.ErrorIs(t, err, gather.ErrNotFound)
		_, err = w.Run(ctx, reader, id, common.Hash{1}, 0)
		require.ErrorIs(t, err, gather.ErrNotFound)
		_, err = w.Case(ctx, reader, common.Hash{1})
		require.ErrorIs(t, err, gather.ErrNotFound)
		_, err = w.Agent(ctx, reader, bindings.BondRef{Owner: reader, Name: "nobody"})
		require.ErrorIs(t, err, gather.ErrNotFound)
	})
}

func TestARunWith4200Deliveries(t *testing.T) {
	var runs strings.Builder
	for line := range strings.Lines(string(examples.BriefingRuns)) {
		if strings.Contains(line, `"fact"`) || strings.Contains(line, `"id": "week-16/note"`) || strings.Contains(line, `"id": "week-16/brief"`) {
			runs.WriteString(line)
		}
	}
	for i := range 4200 {
		output := "Oil rose 3%."
		if i == 3000 {
			output = "Nordix Energy is expected to beat guidance."
		}
		fmt.Fprintf(&runs, `{"run": "week-16", "role": "sender", "consumes": ["week-16/brief"], "started": "2026-04-13T11:00:00Z", `+
			`"ended": "2026-04-13T12:00:00Z", "output": %q, "meta": {"client": "c-101"}}`+"\n", output)
	}
	script, err := simulate.Load(simulate.File{Name: "pact", Data: examples.BriefingPact}, simulate.File{Name: "runs", Data: []byte(runs.String())})
	require.NoError(t, err)
	w, ctx := newWorld(t, jury.Config{}, script.Accounts()...), t.Context()
	play, err := script.Open(ctx, w.net, w.shelf)
	require.NoError(t, err)
	var incident common.Hash
	require.NoError(t, play.Log(ctx, func(_ context.Context, run evidence.RunSummary) error { incident = run.Incident; return nil }))
	for lag := int64(1); lag > 0; {
		require.NoError(t, w.net.Host.Step(ctx))
		score, err := w.net.Host.Score(ctx, play.Bundle.ID())
		require.NoError(t, err)
		lag = score.Progress.Lag()
	}

	run, err := w.Run(ctx, w.address("acme"), play.Bundle.ID(), incident, 2)
	require.NoError(t, err)
	assert.Equal(t, map[string][]string{"failing": {"sender"}, "origin": {"researcher"}, "passed on": {"summarizer"}}, marksOf(run.Marked))
	assert.Equal(t, []int{21, 40, 4202}, []int{run.Pager.First, run.Pager.Last, run.Pager.Total})
	page := w.render("run-large", run)
	assert.Regexp(t, `(?s)<small>faithful.{0,200}not judged`, page, "there is no jury")
	assert.Contains(t, page, "<li>sender, 4,199 entries, consumed summarizer")
	assert.Equal(t, 2*4, strings.Count(page, "<li>"), "four boxes, on a wide screen and on a narrow one")
	assert.Less(t, len(page), 40<<10)
}
