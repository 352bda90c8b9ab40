package server_test

import (
	"context"
	"net/http"
	"net/http/httptest"
	"slices"
	"strconv"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"

	"github.com/surety/surety/internal/client"
	"github.com/surety/surety/internal/evidence"
	fixture "github.com/surety/surety/internal/evidence/evidencetest"
	"github.com/surety/surety/internal/pgtest"
	"github.com/surety/surety/internal/server"
	"github.com/surety/surety/internal/store"
)

// balance starts two hosts that share only a database and a key, and alternates between them.
func balance(t *testing.T, database string) (url string) {
	var hosts [2]*server.Server
	for i := range hosts {
		logs, err := store.Open(t.Context(), database)
		require.NoError(t, err)
		t.Cleanup(func() { assert.NoError(t, logs.Close()) })
		hosts[i] = server.New("Test", func(context.Context, common.Hash) (evidence.Channel, error) { return fixture.Channel(), nil })
		hosts[i].MountHost(server.Host{Store: logs, Key: fixture.Signer("host"), Now: func() time.Time { return fixture.Start.Add(time.Hour) }})
		require.NoError(t, hosts[i].Guard.KeyedBy(fixture.Signer("host")))
	}
	var turn atomic.Int64
	balancer := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { hosts[turn.Add(1)%2].ServeHTTP(w, r) }))
	t.Cleanup(balancer.Close)
	return balancer.URL
}

func TestTwoHostsOnPostgresKeepOneLog(t *testing.T) {
	postgres := pgtest.New(t)
	database, err := postgres.NewDatabase(t.Context())
	require.NoError(t, err)
	host, err := client.New(balance(t, database), fixture.Channel(), fixture.Signer("seat"))
	require.NoError(t, err)

	author, roles := fixture.NewAuthor(t), []string{"researcher", "summarizer", "sender"}
	for i := range 60 {
		author.Work(roles[i%len(roles)], "run "+strconv.Itoa(i/7), strconv.Itoa(i))
	}
	var mu sync.Mutex
	var receipts []evidence.Receipt
	var signed []evidence.Head
	// Each role's entries are sent by two writers at once, so some arrive twice.
	race := func(entries []evidence.Entry) {
		var writers errgroup.Group
		for _, writer := range slices.Repeat(fixture.Channel().Writers, 2) {
			writers.Go(func() error {
				for _, entry := range entries {
					if entry.Header.Role != writer.Role {
						continue
					}
					got, err := host.Submit(t.Context(), []evidence.Entry{entry})
					if err != nil {
						return err
					}
					checkpoint, _, err := host.Checkpoint(t.Context(), evidence.Head{})
					if err != nil {
						return err
					}
					mu.Lock()
					receipts, signed = append(receipts, got...), append(signed, checkpoint.Head)
					mu.Unlock()
				}
				return nil
			})
		}
		require.NoError(t, writers.Wait())
	}
	race(author.Entries[:35])
	require.NoError(t, postgres.Restart(t.Context()))
	race(author.Entries[35:])

	// Signing in takes a nonce from one host to the other, and its token back again.
	last, _, err := host.Checkpoint(t.Context(), evidence.Head{})
	require.NoError(t, err)
	require.EqualValues(t, len(author.Entries), last.Size)
	_, mirror := newHost(t)
	require.NoError(t, host.Sync(t.Context(), mirror, last.Head))
	for _, head := range signed {
		want, err := mirror.HeadAt(t.Context(), fixture.Channel().Pact, head.Size)
		require.NoError(t, err)
		assert.Equal(t, want, head)
	}
	require.Len(t, receipts, 2*len(author.Entries))
	for _, receipt := range receipts {
		entry, err := mirror.Entry(t.Context(), fixture.Channel().Pact, receipt.ID)
		require.NoError(t, err)
		assert.Equal(t, entry.Index, receipt.Index)
	}
}
