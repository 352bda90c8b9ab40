package store

import (
	"strconv"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/internal/evidence"
	fixture "github.com/surety/surety/internal/evidence/evidencetest"
)

func TestAppendIsAtomicAndRepeatable(t *testing.T) {
	onBoth(t, func(t *testing.T, db backend) {
		author := fixture.NewAuthor(t)
		s, before := db.host(t, author.Entries)
		author.Fact("conflict_list", `["NRDX"]`)
		author.Work("researcher", "a", `1`)
		author.Work("researcher", "a", `2`, common.Hash{1})

		_, err := s.Append(t.Context(), channel, author.Entries[5:], now)
		var refusal *evidence.BatchError
		require.ErrorAs(t, err, &refusal)
		require.ErrorIs(t, err, evidence.ErrConsumes)
		assert.Equal(t, 2, refusal.Position)
		assert.Equal(t, before, headOf(t, s))

		_, err = s.Append(t.Context(), channel, author.Entries[5:7], fixture.Start)
		require.ErrorIs(t, err, evidence.ErrFuture)

		for range 2 {
			logged, err := s.Append(t.Context(), channel, author.Entries[4:7], now)
			require.NoError(t, err)
			assert.Equal(t, []int64{4, 5, 6}, indexes(logged))
		}
		assert.EqualValues(t, 7, headOf(t, s).Size)
	})
}

func TestReplayedGrantDoesNotReviveKey(t *testing.T) {
	onBoth(t, func(t *testing.T, db backend) {
		author := fixture.NewAuthor(t)
		author.Add(evidence.Header{Kind: evidence.KindRevoke, Role: "researcher", Key: fixture.Address("researcher/log")}, nil)
		s, _ := db.host(t, author.Entries)
		author.Work("researcher", "a", `1`)
		_, err := s.Append(t.Context(), channel, []evidence.Entry{author.Entries[2], author.Entries[6]}, now)
		assert.ErrorIs(t, err, evidence.ErrUnauthorised)
	})
}

func TestEveryProofHolds(t *testing.T) {
	onBoth(t, func(t *testing.T, db backend) {
		author := fixture.NewAuthor(t)
		for i := range 14 {
			author.Work("researcher", "a", strconv.Itoa(i))
		}
		s := db.open(t)
		heads := []evidence.Head{headOf(t, s)}
		var ids []common.Hash
		for _, entry := range author.Entries {
			logged, err := s.Append(t.Context(), channel, []evidence.Entry{entry}, now)
			require.NoError(t, err)
			heads, ids = append(heads, headOf(t, s)), append(ids, logged[0].ID)
		}
		for _, head := range heads {
			past, err := s.HeadAt(t.Context(), channel.Pact, head.Size)
			require.NoError(t, err)
			require.Equal(t, head, past)
			for i := range head.Size {
				proof, err := s.ProveInclusion(t.Context(), channel.Pact, i, head.Size)
				require.NoError(t, err)
				require.NoError(t, head.CheckIncludes(i, ids[i], proof))
				require.ErrorIs(t, head.CheckIncludes(i, common.Hash{}, proof), evidence.ErrProof)
			}
			for _, earlier := range heads[:head.Size+1] {
				proof, err := s.ProveConsistency(t.Context(), channel.Pact, earlier.Size, head.Size)
				require.NoError(t, err)
				require.NoError(t, head.CheckExtends(earlier, proof))
			}
		}
		_, err := s.ProveInclusion(t.Context(), channel.Pact, 3, 3)
		require.ErrorIs(t, err, evidence.ErrBeyondLog)
		_, err = s.ProveConsistency(t.Context(), channel.Pact, 1, 20)
		require.ErrorIs(t, err, evidence.ErrBeyondLog)
	})
}

func TestEntries(t *testing.T) {
	onBoth(t, func(t *testing.T, db backend) {
		const hostile = `a' OR '1'='1`
		author := fixture.NewAuthor(t)
		author.Add(evidence.Header{Kind: evidence.KindWork, Role: "researcher", Run: hostile}, map[string]string{"input": "1", "output": "2", "meta": "3"})
		id := author.Work("summarizer", "b", `"`+strings.Repeat("x", pageBytes-2)+`"`)
		author.Close("b")
		s, _ := db.host(t, author.Entries)

		for _, test := range []struct {
			query evidence.Query
			want  []int64
			next  int64
		}{
			{evidence.Query{From: 1, To: 3}, []int64{1, 2}, 0},
			{evidence.Query{From: 4, Limit: 2}, []int64{4, 5}, 6},
			{evidence.Query{From: 5}, []int64{5, 6}, 7}, // the page is full of bytes
			{evidence.Query{Run: hostile}, []int64{5}, 0},
			{evidence.Query{Role: "researcher"}, []int64{2, 5}, 0},
			{evidence.Query{Kind: evidence.KindClose}, []int64{7}, 0},
			{evidence.Query{ID: id}, []int64{6}, 0},
			{evidence.Query{Run: "a\x00"}, nil, 0},
			{evidence.Query{Role: "\xff"}, nil, 0},
			{evidence.Query{From: 8}, nil, 0},
		} {
			page, err := s.Entries(t.Context(), channel.Pact, test.query)
			require.NoError(t, err)
			assert.Equal(t, test.want, indexes(page.Entries), "%+v", test.query)
			assert.Equal(t, test.next, page.Next, "%+v", test.query)
			for _, logged := range page.Entries {
				verified, err := channel.Verify(logged.Entry)
				require.NoError(t, err)
				assert.Equal(t, logged.ID, verified.ID)
				assert.False(t, logged.Withheld())
			}
		}
		_, err := s.Entry(t.Context(), common.Hash{1}, id)
		assert.ErrorIs(t, err, evidence.ErrNoEntry, "another pact")
	})
}

func indexes(entries []evidence.Logged) (list []int64) {
	for _, entry := range entries {
		list = append(list, entry.Index)
	}
	return list
}
