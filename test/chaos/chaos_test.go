//go:build unix

package main

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/pgtest"
	"github.com/surety/surety/internal/store"
	"github.com/surety/surety/internal/units"
)

func TestShortRun(t *testing.T) {
	w := buildWorld(t)
	require.NoError(t, w.play(t.Context()))
	r := audit(readBooks(t, w))
	require.NoError(t, r.print(t.Output()))
	require.True(t, r.passed())
	assert.Equal(t, []int{72, 6, 4}, []int{r.entries, r.claims, r.clawbacks})
	assert.Greater(t, total(r.faults), 20)

	for name, forgery := range forgeries {
		t.Run("the audit finds "+name, func(t *testing.T) {
			b := readBooks(t, w)
			forgery.change(&b, &b.pacts[0])
			assert.Regexp(t, forgery.finding, printed(t, audit(b)))
		})
	}

	t.Run("the audit finds a fork", func(t *testing.T) {
		w.witness.sawHead(w.deals[0].ID(), evidence.Head{Size: 3, Root: w.deals[0].ID()})
		assert.Regexp(t, `DOUBLED: .* forked from its head of size 3`, printed(t, audit(readBooks(t, w))))
	})

	t.Run("the audit finds an entry deleted from the host's database", func(t *testing.T) {
		db, err := pgx.Connect(t.Context(), w.databases["host"])
		require.NoError(t, err)
		defer db.Close(t.Context())
		_, err = db.Exec(t.Context(), "DELETE FROM entries WHERE pact = $1 AND idx = 5", w.deals[1].ID().Bytes())
		require.NoError(t, err)
		// Its row also held the hashes that prove entries 4, 6 and 7.
		assert.Regexp(t, `LOST: pact both: acknowledged entry 5 is not in the log(?s:.*)"lost":4,`, printed(t, audit(readBooks(t, w))))
	})

	t.Run("the audit finds a log on hold", func(t *testing.T) {
		db, err := store.Open(t.Context(), w.databases["host"])
		require.NoError(t, err)
		defer db.Close()
		require.NoError(t, db.Hold(t.Context(), w.deals[2].ID()))
		assert.Regexp(t, `LOST: pact lone: nothing can be proven: .* on hold`, printed(t, audit(readBooks(t, w))))
	})
}

// forgeries each spoil the books of a sound run in one way.
var forgeries = map[string]struct {
	change  func(*books, *pactBooks)
	finding string
}{
	"a doubled payment": {
		func(_ *books, p *pactBooks) {
			claim := &upheld(p).Claim
			claim.Payments = slices.Repeat(claim.Payments, 2)
		},
		`DOUBLED: .* took twice(?s:.*)"lost":0,"doubled":1,"stuck":0}\n$`,
	},
	"money that moved twice": {
		func(b *books, _ *pactBooks) { credit(b, counterparty, 1000) }, `DOUBLED: harbor has`,
	},
	"money that never moved": {
		func(b *books, _ *pactBooks) { credit(b, summarizer, 300) }, `LOST: summarizer has`,
	},
	"a missed vote window": {
		func(_ *books, p *pactBooks) { upheld(p).Clawback.Rulings = nil }, `LOST: .* clawback got no ruling`,
	},
	"a wrong ruling": {
		func(_ *books, p *pactBooks) { upheld(p).Claim.Rulings[0].Outcome = bindings.OutcomeRejected }, `LOST: .* should have been upheld`,
	},
	"a case left open": {
		func(_ *books, p *pactBooks) { upheld(p).Clawback.Closed = nil },
		`STUCK: .* not settled(?s:.*)"lost":0,"doubled":0,"stuck":1}\n$`,
	},
	"a late anchor": {
		func(_ *books, p *pactBooks) { p.receipts[0].ended = p.receipts[0].ended.Add(-deadline - time.Second) }, `STUCK: .* anchored late`,
	},
	"a draft logged twice": {
		func(_ *books, p *pactBooks) { p.receipts = p.receipts[1:] }, `DOUBLED: .* repeats a draft`,
	},
	"a seat's second vote": {
		func(b *books, _ *pactBooks) {
			for vote := range b.votes {
				b.votes[servedVote{vote.ballot, "another"}] = true
			}
		}, `DOUBLED: .* two votes`,
	},
}

func upheld(p *pactBooks) *chain.CaseHistory {
	return p.cases[slices.IndexFunc(p.cases, func(h *chain.CaseHistory) bool { return h.Clawback != nil })]
}

func credit(b *books, party string, amount units.USDC) {
	bond := b.bonds[party]
	bond.Free += amount * units.OneUSDC
	b.bonds[party] = bond
}

func buildWorld(t *testing.T) *world {
	t.Helper()
	postgres := pgtest.New(t)
	dir, err := os.MkdirTemp("", "chaos") // the logs outlive a failure
	require.NoError(t, err)
	w := newWorld(options{seed: 1, workFor: 48, checkout: "../..", dir: dir, progress: t.Output()}, postgres)
	t.Cleanup(func() {
		if w.close(); t.Failed() {
			t.Log("The processes' logs are in", dir)
		} else {
			assert.NoError(t, os.RemoveAll(dir))
		}
	})

	// `go test` caches by what the test reads, and does not see what the compiler does.
	for _, source := range []string{"cmd", "examples", "internal", "jury"} {
		require.NoError(t, filepath.WalkDir(filepath.Join(w.checkout, source), func(_ string, _ fs.DirEntry, err error) error { return err }))
	}
	if err = w.build(t.Context()); errors.Is(err, errNoAnvil) && os.Getenv("CI") != "true" {
		t.Skip(errNoAnvil)
	}
	require.NoError(t, err)
	return w
}

func readBooks(t *testing.T, w *world) books {
	t.Helper()
	b, err := w.readBooks(t.Context())
	require.NoError(t, err)
	return b
}

func printed(t *testing.T, r report) string {
	t.Helper()
	var text strings.Builder
	require.NoError(t, r.print(&text))
	return text.String()
}
