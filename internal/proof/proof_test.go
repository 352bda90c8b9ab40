package proof_test

import (
	"encoding/json"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/mod/sumdb/tlog"

	"github.com/surety/surety/internal/evidence"
	fixture "github.com/surety/surety/internal/evidence/evidencetest"
	"github.com/surety/surety/internal/proof"
)

var (
	channel = fixture.Channel()
	a, b, x = common.Hash{'a'}, common.Hash{'b'}, common.Hash{'x'}
	// The honest log is a, b.
	one = evidence.Head{Size: 1, Root: leaf(a)}
	two = evidence.Head{Size: 2, Root: common.Hash(tlog.NodeHash(evidence.Leaf(a), evidence.Leaf(b)))}
)

func leaf(id common.Hash) common.Hash { return common.Hash(evidence.Leaf(id)) }

func signed(t testing.TB, by string, head evidence.Head) proof.Statement {
	checkpoint, err := channel.SignCheckpoint(head, fixture.Signer(by))
	require.NoError(t, err)
	return proof.Statement{Checkpoint: &checkpoint}
}

func receipt(t testing.TB, id common.Hash, index int64) proof.Statement {
	receipt, err := channel.SignReceipt(id, index, fixture.Signer("host"))
	require.NoError(t, err)
	return proof.Statement{Receipt: &receipt}
}

func fileOf(first, second proof.Statement, instead common.Hash, hashes ...common.Hash) proof.File {
	file := proof.About(channel)
	file.Fork = &proof.Fork{First: first, Second: second, Instead: instead, Proof: hashes}
	return file
}

func TestOnlyARealForkIsProven(t *testing.T) {
	other, log := evidence.Head{Size: 1, Root: leaf(x)}, signed(t, "host", two)
	for name, test := range map[string]struct {
		file  proof.File
		holds bool
	}{
		"another prefix":     {fileOf(signed(t, "host", other), log, one.Root, leaf(b)), true},
		"another root":       {fileOf(signed(t, "host", other), signed(t, "host", one), one.Root), true},
		"a broken receipt":   {fileOf(receipt(t, x, 1), log, b, leaf(a)), true},
		"an honest prefix":   {fileOf(signed(t, "host", one), log, one.Root, leaf(b)), false},
		"an invented prefix": {fileOf(signed(t, "host", one), log, other.Root, leaf(b)), false},
		"a longer first":     {fileOf(log, signed(t, "host", one), one.Root), false},
		"an empty first":     {fileOf(signed(t, "host", evidence.Head{}), log, x), false},
		"an honest receipt":  {fileOf(receipt(t, b, 1), log, b, leaf(a)), false},
		"a later receipt":    {fileOf(receipt(t, x, 2), log, b, leaf(a)), false},
		"two receipts":       {fileOf(receipt(t, a, 0), receipt(t, b, 1), x), false},
		"another signer":     {fileOf(signed(t, "stranger", other), log, one.Root, leaf(b)), false},
		"a mixed statement":  {fileOf(proof.Statement{Checkpoint: signed(t, "stranger", other).Checkpoint, Anchor: &one}, log, one.Root, leaf(b)), false},
		"nothing":            {proof.About(channel), false},
	} {
		_, err := test.file.Check()
		assert.Equal(t, test.holds, err == nil, "%s: %v", name, err)
	}
	anchored, err := fileOf(proof.Statement{Anchor: &other}, log, one.Root, leaf(b)).Check()
	require.NoError(t, err)
	assert.Equal(t, []evidence.Head{other}, anchored, "anyone can invent an anchor, so the chain must have it")
}

func FuzzFile(f *testing.F) {
	seed, err := json.Marshal(fileOf(receipt(f, x, 1), signed(f, "host", two), b, leaf(a)))
	require.NoError(f, err)
	f.Add(seed)
	f.Add([]byte(`{"format":1,"inclusion":{"anchor":{"size":-1}}}`))
	f.Add([]byte(`{"format":1,"fork":{"first":{"anchor":{"size":1}},"second":{"anchor":{"size":9223372036854775807}}}}`))
	f.Fuzz(func(_ *testing.T, data []byte) {
		if file, err := proof.Parse(data); err == nil {
			_, _ = file.Check() // it must neither panic nor hang
		}
	})
}
