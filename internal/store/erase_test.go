package store

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/internal/evidence"
	fixture "github.com/surety/surety/internal/evidence/evidencetest"
)

func TestErasingKeepsProofsAndTakesNothingBack(t *testing.T) {
	onBoth(t, func(t *testing.T, db backend) {
		author := fixture.NewAuthor(t)
		first := author.Work("researcher", "a", `"first"`)
		second := author.Work("sender", "a", `"second"`, first)
		host, head := db.host(t, author.Entries)
		last := len(author.Entries) - 1
		mirror, _ := db.host(t, author.Entries[:last])
		ctx, pact, other := t.Context(), channel.Pact, common.Hash{1}
		for _, quoted := range []struct {
			pact common.Hash
			key  string
		}{{pact, "own"}, {pact, "shared"}, {other, "shared"}} {
			_, err := mirror.PutQuoting(ctx, quoted.pact, "answers", quoted.key, []byte(quoted.key))
			require.NoError(t, err)
		}
		held, err := mirror.Erasable(ctx, pact)
		require.NoError(t, err)
		assert.Equal(t, Erasable{Payloads: 1, Bytes: 7, Documents: 2}, held)

		require.NoError(t, mirror.Erase(ctx, pact, now))
		require.NoError(t, mirror.Scrub(ctx))
		require.NoError(t, mirror.Extend(ctx, channel, author.Entries[last:], head))
		require.NoError(t, mirror.Fill(ctx, channel, author.Entries))

		held, err = mirror.Erasable(ctx, pact)
		require.NoError(t, err)
		assert.Zero(t, held)
		missing, err := mirror.Missing(ctx, pact, head.Size)
		require.NoError(t, err)
		assert.Empty(t, missing)
		answers, err := mirror.Values(ctx, "answers")
		require.NoError(t, err)
		assert.Equal(t, [][]byte{[]byte("shared")}, answers)
		assert.Equal(t, headOf(t, host), headOf(t, mirror))
		proof, err := mirror.ProveInclusion(ctx, pact, int64(last), head.Size)
		require.NoError(t, err)
		assert.NoError(t, head.CheckIncludes(int64(last), second, proof))
		kin, _, err := mirror.Descendants(ctx, pact, first)
		require.NoError(t, err)
		assert.Len(t, kin, 2)
		page, err := mirror.Entries(ctx, pact, evidence.Query{Content: author.Entries[last].Header.Hashes[evidence.Output], Since: fixture.Start})
		require.NoError(t, err)
		assert.Len(t, page.Entries, 1)
	})
}

func TestErasedBytesLeaveTheFiles(t *testing.T) {
	path := sqliteFile(t)
	s, ctx, salt := openAt(t, path), t.Context(), common.BytesToHash([]byte("a salt that is easily recognised"))
	entries := fixture.NewAuthor(t).Entries
	for i := range 60 {
		// Some fit in a page, and some overflow it.
		payloads := map[string]evidence.Payload{evidence.Output: {Salt: salt, JSON: fmt.Sprintf("%q", strings.Repeat("secret ", 1+i*i))}}
		entry, err := channel.Sign(evidence.Header{
			Kind: evidence.KindWork, Role: "sender", Tenure: 3, Seq: int64(i + 1), Run: "a", Started: fixture.Start, Ended: fixture.Start,
		}, payloads, fixture.Signer("sender/log"))
		require.NoError(t, err)
		entries = append(entries, entry)
	}
	_, err := s.Append(ctx, channel, entries, now)
	require.NoError(t, err)
	_, err = s.PutQuoting(ctx, channel.Pact, "reports", "r", []byte("a secret, quoted"))
	require.NoError(t, err)
	_, err = s.PutQuoting(ctx, common.Hash{1}, "reports", "other", []byte("another pact's"))
	require.NoError(t, err)
	require.NoError(t, s.KeepProposal(ctx, channel.Pact, func([][]byte) (Proposal, error) {
		return Proposal{Body: []byte("a trigger's secret reason")}, nil
	}))

	onDisk := func(text []byte) bool {
		files, err := filepath.Glob(path + "*")
		require.NoError(t, err)
		for _, file := range files {
			data, err := os.ReadFile(file)
			require.NoError(t, err)
			if bytes.Contains(data, text) {
				return true
			}
		}
		return false
	}
	require.NoError(t, s.Erase(ctx, channel.Pact, now))
	require.True(t, onDisk([]byte("secret")) && onDisk(salt[:]), "deleting alone leaves the bytes")

	require.NoError(t, openAt(t, path).Scrub(ctx), "as after a crash, with another process at the file")
	assert.False(t, onDisk([]byte("secret")))
	assert.False(t, onDisk(salt[:]))
	assert.True(t, onDisk([]byte("another pact's")))
}
