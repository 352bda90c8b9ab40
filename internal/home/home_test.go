package home_test

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"sync"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/home"
)

var pact = common.Hash{1}

func newHome(t *testing.T) *home.Home {
	t.Helper()
	h, err := home.At(filepath.Join(t.TempDir(), "home"))
	require.NoError(t, err)
	return h
}

func TestContactsAddedAtOnceAreAllKept(t *testing.T) {
	h := newHome(t)
	var adding sync.WaitGroup
	for i := range byte(8) {
		adding.Go(func() { assert.NoError(t, h.AddContact(fmt.Sprint("c", i), common.Address{1, i}, false)) })
	}
	adding.Wait()
	contacts, err := h.Contacts()
	require.NoError(t, err)
	assert.Len(t, contacts, 8)
}

func TestAContactsFileThatCannotBeReadIsLeftAlone(t *testing.T) {
	for file, refusal := range map[string]string{
		`{"format": 2, "contacts": []}`:            "has format 2",
		`{"format": 1,`:                            "is damaged",
		`{"format": 1, "contacts": {"a": "0x12"}}`: `contact "a"`,
	} {
		h := newHome(t)
		path := filepath.Join(h.Dir, "contacts.json")
		require.NoError(t, home.WriteNew(path, []byte(file)))
		require.ErrorContains(t, h.AddContact("b", common.Address{1}, true), refusal)
		require.ErrorIs(t, home.WriteNew(path, nil), fs.ErrExist)
		after, err := os.ReadFile(path)
		require.NoError(t, err)
		assert.Equal(t, file, string(after))
	}
}

func TestEverythingIsPrivate(t *testing.T) {
	h := newHome(t)
	writer := evidence.Writer{Role: "../../../../writer", Tenure: 1}
	_, err := h.LoggingKey(pact, writer)
	require.ErrorIs(t, err, home.ErrNoLoggingKey)
	key, err := h.EnsureLoggingKey(pact, writer)
	require.NoError(t, err)
	again, err := h.EnsureLoggingKey(pact, writer)
	require.NoError(t, err)
	assert.True(t, key.Equal(again))
	assert.Equal(t, pact.Hex(), filepath.Base(filepath.Dir(h.LoggingKeyPath(pact, writer))))

	require.NoError(t, h.PutDevAccount("acme", key))
	require.Error(t, h.PutDevAccount("../acme", key))
	require.NoError(t, h.AddContact("acme", common.Address{1}, false))
	require.NoError(t, h.KeepReceipts(pact, make([]evidence.Receipted, 1)))
	_, err = h.Database("mirror")
	require.NoError(t, err)

	require.NoError(t, filepath.Walk(h.Dir, func(path string, info fs.FileInfo, err error) error {
		require.NoError(t, err)
		assert.Zero(t, info.Mode().Perm()&0o077, path)
		return nil
	}))
}

func TestReceiptsKeepTheCopyWithPayloads(t *testing.T) {
	h := newHome(t)
	receipted := func(index int64, payloads map[string]evidence.Payload) evidence.Receipted {
		header := evidence.Header{Hashes: map[string]common.Hash{evidence.Output: {1}}}
		return evidence.Receipted{
			Entry:   evidence.Entry{Header: header, Payloads: payloads},
			Receipt: evidence.Receipt{ID: common.Hash{byte(index)}, Index: index},
		}
	}
	whole := map[string]evidence.Payload{evidence.Output: {JSON: "1"}}
	require.NoError(t, h.KeepReceipts(pact, []evidence.Receipted{receipted(10, whole), receipted(2, nil)}))
	require.NoError(t, h.KeepReceipts(pact, []evidence.Receipted{receipted(2, whole), receipted(10, nil)}))

	kept, err := h.Receipts(pact)
	require.NoError(t, err)
	require.Len(t, kept, 2)
	for i, index := range []int64{2, 10} {
		assert.Equal(t, index, kept[i].Receipt.Index)
		assert.Equal(t, whole, kept[i].Entry.Payloads)
	}
}
