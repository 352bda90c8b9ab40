package client_test

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"

	"github.com/surety/surety/internal/client"
	"github.com/surety/surety/internal/evidence"
	fixture "github.com/surety/surety/internal/evidence/evidencetest"
)

func researcher(c *client.Client) *client.Writer {
	return c.Writer(channel.Writers[2], fixture.Key("researcher/log"))
}

func work(output string) client.Draft {
	return client.Draft{Run: "a", Ended: fixture.Start, Output: json.RawMessage(output)}
}

// onFirstAppend lets interfere answer the first request to append.
func onFirstAppend(host http.Handler, interfere http.HandlerFunc) http.HandlerFunc {
	var done atomic.Bool
	return func(w http.ResponseWriter, r *http.Request) {
		if r.Method == http.MethodPost && strings.HasSuffix(r.URL.Path, "/entries") && !done.Swap(true) {
			interfere(w, r)
		} else {
			host.ServeHTTP(w, r)
		}
	}
}

func TestKeyLife(t *testing.T) {
	c := connect(t, serve(t, hostOf(newStore(t), "host")), "seat")
	writer, owner := researcher(c), fixture.Signer("researcher")
	_, err := writer.Append(t.Context(), work(`1`))
	require.ErrorIs(t, err, evidence.ErrUnauthorised)
	require.ErrorIs(t, writer.Grant(t.Context(), fixture.Signer("operator")), evidence.ErrUnauthorised)

	require.NoError(t, writer.Grant(t.Context(), owner))
	require.NoError(t, writer.Grant(t.Context(), owner))
	appended, err := writer.Append(t.Context(), work(`1`))
	require.NoError(t, err)
	entry, err := channel.VerifyReceipted(appended.Receipted)
	require.NoError(t, err)
	assert.EqualValues(t, 1, appended.Receipt.Index)

	_, err = c.Revoke(t.Context(), entry.Grantee(), owner)
	require.NoError(t, err)
	_, err = writer.Append(t.Context(), work(`2`))
	require.ErrorContains(t, err, "was revoked")
	require.ErrorContains(t, writer.Grant(t.Context(), owner), "was revoked")
	_, err = writer.Fact(t.Context(), "conflict_list")
	require.ErrorIs(t, err, evidence.ErrUnauthorised)

	receipts, err := c.Submit(t.Context(), []evidence.Entry{appended.Entry})
	require.NoError(t, err)
	assert.Equal(t, []evidence.Receipt{appended.Receipt}, receipts)
}

func TestPayloadBytesSurvive(t *testing.T) {
	c := connect(t, serve(t, hostOf(newStore(t, fixture.NewAuthor(t).Entries...), "host")), "seat")
	for _, output := range []string{
		"{\"z\": 123456789012345678901234567890,\n\t\"a\": \"<&>\u2028\\u00e9\\ud800\", \"m\": 1.0}",
		`"` + strings.Repeat(`\"<`, (evidence.MaxPayloadBytes-2)/3) + `"`,
	} {
		appended, err := researcher(c).Append(t.Context(), work(output))
		require.NoError(t, err)
		got, err := entries(t.Context(), c, evidence.Query{ID: appended.Receipt.ID})
		require.NoError(t, err)
		assert.Equal(t, output, string(got[0].Payload(evidence.Output)))
	}
}

func TestFactChangesUnderWriter(t *testing.T) {
	for _, pinned := range []bool{false, true} {
		author := fixture.NewAuthor(t)
		author.Fact("conflict_list", `["old"]`)
		logs := newStore(t, author.Entries...)
		latest := author.Fact("conflict_list", `["new"]`)
		host := hostOf(logs, "host")
		writer := researcher(connect(t, serve(t, onFirstAppend(host, func(w http.ResponseWriter, r *http.Request) {
			_, err := logs.Append(r.Context(), channel, author.Entries, now())
			assert.NoError(t, err)
			host.ServeHTTP(w, r)
		})), "seat"))

		seen, err := writer.Fact(t.Context(), "conflict_list")
		require.NoError(t, err)
		assert.JSONEq(t, `["old"]`, string(seen.Payload(evidence.Value)))
		draft := work(`1`)
		if pinned {
			draft.Facts = map[string]common.Hash{"conflict_list": seen.ID}
		}
		appended, err := writer.Append(t.Context(), draft)
		if pinned {
			require.ErrorIs(t, err, evidence.ErrOutdatedFacts)
		} else {
			require.NoError(t, err)
			assert.Equal(t, latest, appended.Entry.Header.Facts["conflict_list"])
		}
	}
}

func TestLostReplyLogsOnce(t *testing.T) {
	logs := newStore(t, fixture.NewAuthor(t).Entries...)
	host := hostOf(logs, "host")
	url := serve(t, onFirstAppend(host, func(_ http.ResponseWriter, r *http.Request) {
		host.ServeHTTP(httptest.NewRecorder(), r)
		panic(http.ErrAbortHandler)
	}))
	_, err := researcher(connect(t, url, "seat")).Append(t.Context(), work(`1`))
	require.NoError(t, err)
	assert.EqualValues(t, 6, headOf(t, logs).Size)
}

func TestProcessesShareAKey(t *testing.T) {
	logs := newStore(t, fixture.NewAuthor(t).Entries...)
	url := serve(t, hostOf(logs, "host"))
	var group errgroup.Group
	for _, once := range []string{"", "", "", "same", "same", "same"} {
		writer, draft := researcher(connect(t, url, "seat")), work(`1`)
		draft.Once = once
		group.Go(func() error {
			_, err := writer.Append(t.Context(), draft)
			return err
		})
	}
	require.NoError(t, group.Wait())
	assert.EqualValues(t, 5+4, headOf(t, logs).Size)
}

func TestRefusalNamesItsDraft(t *testing.T) {
	c := connect(t, serve(t, hostOf(newStore(t, fixture.NewAuthor(t).Entries...), "host")), "seat")
	known, late := work(`1`), work(`2`)
	known.Writer, known.Once = researcher(c), "known"
	late.Writer, late.Ended, late.ConsumesDrafts = known.Writer, now().AddDate(0, 0, 1), []int{0}
	_, err := c.Append(t.Context(), []client.Draft{known})
	require.NoError(t, err)

	_, err = c.Append(t.Context(), []client.Draft{known, late})
	var refusal *evidence.BatchError
	require.ErrorAs(t, err, &refusal)
	require.ErrorIs(t, err, evidence.ErrFuture)
	assert.Equal(t, 1, refusal.Position)

	_, err = c.Append(t.Context(), []client.Draft{late})
	require.ErrorIs(t, err, evidence.ErrConsumes)
}

func TestReceiptMustComeFromHostKey(t *testing.T) {
	c := connect(t, serve(t, hostOf(newStore(t, fixture.NewAuthor(t).Entries...), "impostor")), "seat")
	_, err := researcher(c).Append(t.Context(), work(`1`))
	assert.ErrorIs(t, err, client.ErrBadReply)
}
