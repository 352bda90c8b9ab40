package client_test

import (
	"net/http"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/internal/evidence"
	fixture "github.com/surety/surety/internal/evidence/evidencetest"
	"github.com/surety/surety/internal/lineage"
	"github.com/surety/surety/internal/server/wire"
)

func TestEntriesByTimeAndContent(t *testing.T) {
	author, grants := fixture.NewAuthor(t), int64(len(channel.Writers))
	at := func(hours time.Duration) time.Time { return fixture.Start.Add(hours * time.Hour) }
	for hour := range time.Duration(3) {
		author.Add(evidence.Header{Kind: evidence.KindWork, Role: "sender", Run: "a", Started: at(hour)}, map[string]string{evidence.Output: `1`})
	}
	content := author.Entries[grants+1].Header.Hashes[evidence.Output]
	author.Add(evidence.Header{Kind: evidence.KindWork, Role: "sender", Run: content.Hex(), Ref: content, Started: at(3)}, map[string]string{evidence.Output: `2`})
	host := connect(t, serve(t, hostOf(newStore(t, author.Entries...), "host")), "seat")

	for query, want := range map[evidence.Query][]int64{
		{Since: at(2), Limit: 1}: {1, 2, 3}, {Until: at(2)}: {0}, {Since: at(2), Until: at(3)}: {1},
		{Until: at(0).AddDate(5000, 0, 0)}: {0, 1, 2, 3}, {Content: content}: {1},
	} {
		found, err := entries(t.Context(), host, query)
		require.NoError(t, err)
		var got []int64
		for _, entry := range found {
			got = append(got, entry.Index-grants)
			assert.True(t, query.Selects(entry))
		}
		assert.Equal(t, want, got, "%+v", query)
	}

	var page evidence.Page
	require.NoError(t, host.Do(t.Context(), http.MethodGet, "/entries?since=6+Apr+2026+09:30+GMT", nil, &page))
	assert.Len(t, page.Entries, 1)
	assert.ErrorContains(t, host.Do(t.Context(), http.MethodGet, "/entries?since=01/02/2026", nil, nil), "its day or its month first")
}

func TestLineage(t *testing.T) {
	author := fixture.NewAuthor(t)
	note, other := author.Work("researcher", "a", `1`), author.Work("researcher", "a", `2`)
	summary := author.Work("summarizer", "b", `3`, other, note)
	aside := author.Work("sender", "b", `4`, other)
	sent := author.Work("sender", "b", `5`, summary, note)
	host := connect(t, serve(t, hostOf(newStore(t, author.Entries...), "host")), "seat")

	for _, test := range []struct {
		root      common.Hash
		direction lineage.Direction
		want      []common.Hash
	}{
		{sent, lineage.Ancestors, []common.Hash{note, other, summary, sent}},
		{note, lineage.Descendants, []common.Hash{note, summary, sent}},
		{other, lineage.Descendants, []common.Hash{other, summary, aside, sent}},
	} {
		graph, err := host.Lineage(t.Context(), test.root, test.direction)
		require.NoError(t, err)
		var got []common.Hash
		for _, node := range graph.Nodes {
			got = append(got, node.ID)
		}
		assert.Equal(t, test.want, got)
	}
	_, err := host.Lineage(t.Context(), common.Hash{1}, lineage.Ancestors)
	assert.ErrorIs(t, err, evidence.ErrNoEntry)
}

func TestALoggingKeyReadsAtTheHostUntilItIsRevoked(t *testing.T) {
	logs := newStore(t, fixture.NewAuthor(t).Entries...)
	url := serve(t, hostOf(logs, "host"))
	agent := connect(t, url, "sender/log")
	_, err := agent.Page(t.Context(), evidence.Query{})
	require.NoError(t, err)

	_, err = agent.Revoke(t.Context(), evidence.Grantee{Role: "sender", Tenure: 3, Key: fixture.Address("sender/log")}, fixture.Signer("sender"))
	require.NoError(t, err)
	_, err = agent.Page(t.Context(), evidence.Query{})
	assert.ErrorIs(t, err, wire.ErrNotReader)
}
