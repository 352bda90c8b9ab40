package export

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/internal/casefile"
	"github.com/surety/surety/internal/devnet"
	"github.com/surety/surety/internal/keys"
	"github.com/surety/surety/internal/modeltest"
	"github.com/surety/surety/internal/panel"
	"github.com/surety/surety/internal/roster"
	"github.com/surety/surety/internal/shelf"
	"github.com/surety/surety/internal/simulate"
	"github.com/surety/surety/internal/store"
	"github.com/surety/surety/jury"
)

// played is a pact after its cases, which seats with a scripted endpoint heard.
type played struct {
	net      *devnet.Net
	models   jury.Config
	exporter *keys.Key
	sealed   map[string][]byte // by predicate
}

func play(t *testing.T, pact, runs []byte) played {
	t.Helper()
	ctx := t.Context()
	script, err := simulate.Load(simulate.File{Name: "pact", Data: pact}, simulate.File{Name: "runs", Data: runs})
	require.NoError(t, err)
	endpoint := modeltest.Start(t, modeltest.Rules{Unfaithful: []string{"Gold rose 7%"}, Origin: []string{"Gold rose 7%"}})
	models, err := jury.ParseConfig("jury", []byte(
		"jury:\n  seats:\n    - {name: a, model: first, baseUrl: "+endpoint.URL+"}\n    - {name: b, model: second, baseUrl: "+endpoint.URL+"}\n"))
	require.NoError(t, err)
	pacts := shelf.In(t.TempDir())
	net, err := devnet.Start(ctx, devnet.Config{Dir: t.TempDir(), Shelf: pacts, Accounts: script.Accounts(), Jury: models, SkipsDuties: true})
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, net.Close()) })
	example, err := script.Play(ctx, net, pacts)
	require.NoError(t, err)

	p := played{net: net, models: models, exporter: net.Account("harbor-wealth").Key, sealed: map[string][]byte{}}
	var source Source
	source.View, err = net.Client.Now(ctx)
	require.NoError(t, err)
	source.Roster, err = roster.Read(ctx, source.View, pacts, example.Bundle.ID())
	require.NoError(t, err)
	source.Servers, err = panel.Of(source.Roster, p.exporter.Sign)
	require.NoError(t, err)
	source.Mirror, err = store.Open(ctx, t.TempDir()+"/mirror.db")
	require.NoError(t, err)
	defer source.Mirror.Close()
	histories, err := source.View.CaseHistories(ctx, source.Roster.State)
	require.NoError(t, err)
	for _, history := range histories {
		f, err := source.Gather(ctx, history)
		require.NoError(t, err)
		p.sealed[history.Predicate], err = f.Seal(p.exporter)
		require.NoError(t, err)
	}
	return p
}

// verify checks a case after a change that its exporter has signed afresh, and returns what did not hold.
func (p played) verify(t *testing.T, predicate string, change func(*File)) (fails, unchecked string) {
	t.Helper()
	f, err := Parse("case.json", p.sealed[predicate])
	require.NoError(t, err)
	change(&f)
	data, err := f.Seal(p.exporter)
	require.NoError(t, err)
	f, err = Parse("case.json", data)
	require.NoError(t, err)
	checks, err := Verify(t.Context(), f)
	require.NoError(t, err)
	said := map[Result]string{}
	for _, check := range checks {
		said[check.Result] += check.Says + "\n"
	}
	return said[Fails], said[Unchecked]
}

// byTheSeats changes the reports behind a proceeding's ruling, as seats could that sign what they like.
func (p played) byTheSeats(t *testing.T, proceeding int, change func(*casefile.Report)) func(*File) {
	return func(f *File) {
		ruling := &f.Proceedings[proceeding].Rulings[0]
		for i, seat := range []string{"seat-a", "seat-b"} {
			report, err := casefile.ParseReport(casefile.Document{Text: ruling.Votes[i].ReportText})
			require.NoError(t, err)
			change(&report)
			vote, document, err := casefile.Blank(report)
			require.NoError(t, err)
			require.NoError(t, vote.Sign(f.domain(), p.net.Account(seat).Key))
			ruling.Ruling = report.Ruling
			ruling.Votes[i].Report, ruling.Votes[i].ReportText, ruling.Votes[i].Signature = vote.Report, document.Text, vote.Signature
		}
	}
}
