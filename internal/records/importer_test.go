package records

import (
	"context"
	"net/http/httptest"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/internal/client"
	"github.com/surety/surety/internal/evidence"
	fixture "github.com/surety/surety/internal/evidence/evidencetest"
	"github.com/surety/surety/internal/server"
	"github.com/surety/surety/internal/store"
)

const grants = 5

// newImporter returns an importer, of which each copy can take one file, and the host's store.
func newImporter(t *testing.T) (Importer, *store.Store) {
	channel := fixture.Channel()
	logs, err := store.Open(t.Context(), filepath.Join(t.TempDir(), "host.db"))
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, logs.Close()) })
	now := func() time.Time { return fixture.Start.AddDate(0, 6, 0) }
	host := server.New("Host", func(context.Context, common.Hash) (evidence.Channel, error) { return channel, nil })
	host.MountHost(server.Host{Store: logs, Key: fixture.Signer("host"), Now: now})
	listener := httptest.NewServer(host)
	t.Cleanup(listener.Close)

	importer := Importer{Writers: map[string]*client.Writer{}, Now: now}
	importer.Host, err = client.New(listener.URL, channel, nil)
	require.NoError(t, err)
	for _, w := range channel.Writers {
		importer.Writers[w.Role] = importer.Host.Writer(w, fixture.Key(w.Role+"/log"))
		require.NoError(t, importer.Writers[w.Role].Grant(t.Context(), fixture.Signer(w.Role)))
	}
	return importer, logs
}

func importFile(t *testing.T, importer Importer, text string) []client.Appended {
	appended, err := importer.Log(t.Context(), parse(t, text))
	require.NoError(t, err)
	return appended
}

func logSize(t *testing.T, logs *store.Store) int64 {
	head, err := logs.Head(t.Context(), fixture.Channel().Pact)
	require.NoError(t, err)
	return head.Size
}

func TestExampleInParts(t *testing.T) {
	importer, logs := newImporter(t)
	importer.Offset = 48 * time.Hour
	records := parse(t, example(t))
	for _, part := range [][]Record{records[:8], records[8:9], records[9:]} {
		_, err := importer.Log(t.Context(), part)
		require.NoError(t, err)
	}

	runs, err := logs.Runs(t.Context(), fixture.Channel().Pact, grants+22)
	require.NoError(t, err)
	require.Len(t, runs, 5)
	run, err := logs.Run(t.Context(), fixture.Channel().Pact, runs[1].Incident, grants+22)
	require.NoError(t, err)
	assert.Equal(t, "week-16", run.Name)
	assert.Equal(t, time.Date(2026, 4, 15, 6, 0, 0, 0, time.UTC), run.Began)
	delivery := run.Steps[3]
	assert.Equal(t, []*evidence.Step{run.Steps[0], run.Steps[1], delivery}, delivery.Lineage())
	assert.JSONEq(t, `{"client":"c-102"}`, string(delivery.Meta))
	assert.JSONEq(t, `["NRDX","Nordix Energy"]`, string(delivery.Facts["conflict_list"]))
}

func TestImportingAgainAddsOnlyWhatIsNew(t *testing.T) {
	importer, logs := newImporter(t)
	text := example(t) + strings.Repeat(work("twins", `"consumes":"week-19/brief"`), batchRecords)
	first := importFile(t, importer, text)
	assert.EqualValues(t, grants+22+batchRecords, logSize(t, logs), "identical lines are separate entries")

	again := importFile(t, importer, text+work("twins", `"consumes":"week-19/brief"`))
	assert.EqualValues(t, grants+23+batchRecords, logSize(t, logs))
	for i, entry := range first {
		require.True(t, again[i].Repeated)
		require.Equal(t, entry.Receipt, again[i].Receipt)
	}

	id := first[3].Receipt.ID
	later := importFile(t, importer, work("later", `"consumes":"`+id.Hex()+`"`))
	assert.Equal(t, []common.Hash{id}, later[0].Entry.Header.Consumes)
}

func TestUndatedFactCanComeBack(t *testing.T) {
	importer, logs := newImporter(t)
	for _, value := range []string{"1", "2", "1"} {
		appended := importFile(t, importer, `{"kind":"fact","name":"conflict_list","value":`+value+`}`)
		assert.Equal(t, importer.Now(), appended[0].Entry.Header.Ended)
	}
	assert.EqualValues(t, grants+3, logSize(t, logs))
}

func TestRefusalsNameTheLine(t *testing.T) {
	importer, logs := newImporter(t)
	_, err := importer.Log(t.Context(), parse(t, work("a", `"id":1`)+work("a", `"consumes":"`+common.Hash{1}.Hex()+`"`)))
	require.ErrorIs(t, err, evidence.ErrConsumes)
	require.ErrorContains(t, err, "runs.jsonl:2:1: ")

	_, err = importer.Log(t.Context(), parse(t, example(t))[4:])
	require.ErrorContains(t, err, "runs.jsonl:5:1: consumed entry is not earlier work")

	delete(importer.Writers, "sender")
	_, err = importer.Log(t.Context(), parse(t, example(t)))
	require.ErrorContains(t, err, `runs.jsonl:6:1: there is no logging key for role "sender"`)
	assert.EqualValues(t, grants, logSize(t, logs))
}
