package store

import (
	"fmt"
	"sync"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/relayer"
)

func attempt(nonce uint64, number int, work string) relayer.Attempt {
	return relayer.Attempt{Tx: types.NewTx(&types.DynamicFeeTx{Nonce: nonce, To: &common.Address{1}, Data: []byte(work)}), Number: number, Work: work}
}

func listed(t *testing.T, journal relayer.Journal) (lines []string) {
	attempts, err := journal.Load(t.Context())
	require.NoError(t, err)
	for _, a := range attempts {
		assert.Equal(t, a.Work, string(a.Tx.Data()))
		lines = append(lines, fmt.Sprint(a.Tx.Nonce(), a.Number, " ", a.Work))
	}
	return lines
}

func TestAJournalSavesAllOrNothingAndNeverOverwrites(t *testing.T) {
	onBoth(t, func(t *testing.T, db backend) {
		s := openAt(t, db(t))
		journal, others := s.Journal(1, common.Address{1}), []relayer.Journal{s.Journal(2, common.Address{1}), s.Journal(1, common.Address{2})}
		for _, j := range append(others, journal) {
			require.NoError(t, j.Save(t.Context(), []relayer.Attempt{attempt(10, 0, "b"), attempt(9, 1, "a"), attempt(9, 0, "a")}))
		}
		require.ErrorIs(t, journal.Save(t.Context(), []relayer.Attempt{attempt(11, 0, "c"), attempt(10, 0, "d")}), relayer.ErrConflict)
		assert.Equal(t, []string{"9 0 a", "9 1 a", "10 0 b"}, listed(t, journal))

		require.NoError(t, journal.Forget(t.Context(), 10))
		assert.Equal(t, []string{"10 0 b"}, listed(t, journal))
		for _, other := range others {
			assert.Len(t, listed(t, other), 3)
		}

		_, err := s.db.ExecContext(t.Context(), `UPDATE attempts SET nonce = 12 WHERE nonce = 10`)
		require.NoError(t, err)
		_, err = journal.Load(t.Context())
		assert.ErrorIs(t, err, ErrDamaged)
	})
}

func TestOfProcessesThatRaceForANonceOneGetsIt(t *testing.T) {
	onBoth(t, func(t *testing.T, db backend) {
		source := db(t)
		journals := make([]relayer.Journal, 4)
		for i := range journals {
			journals[i] = openAt(t, source).Journal(1, common.Address{1})
		}
		for nonce := uint64(0); nonce < 20; nonce += 2 {
			var winners []string
			var racing sync.WaitGroup
			results := make([]error, len(journals))
			for i, journal := range journals {
				work := fmt.Sprint("of ", i)
				racing.Go(func() {
					results[i] = journal.Save(t.Context(), []relayer.Attempt{attempt(nonce, 0, work), attempt(nonce+1, 0, work)})
				})
			}
			racing.Wait()
			for i, err := range results {
				if err == nil {
					winners = append(winners, fmt.Sprint(nonce, " 0 of ", i), fmt.Sprint(nonce+1, " 0 of ", i))
				} else {
					require.ErrorIs(t, err, relayer.ErrConflict)
				}
			}
			assert.Equal(t, listed(t, journals[0])[nonce:], winners)
		}
	})
}
