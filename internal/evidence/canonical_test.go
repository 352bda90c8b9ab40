package evidence

import (
	"reflect"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/require"
)

func FuzzBothWaysGiveOneCanonicalHeader(f *testing.F) {
	f.Add("work", "a<b&c", "list", int64(7), int64(1775455200_120000000), uint8(255))
	f.Add("grant", "", "", int64(0), int64(0), uint8(0))
	f.Add("fact", "é\"\\\n", "\U00010000", int64(1<<60+1), int64(-1), uint8(170))
	f.Add("\x7f", "\xff", "\uffff", int64(-3), int64(1), uint8(85))
	f.Fuzz(func(t *testing.T, kind, text, name string, seq, nanos int64, set uint8) {
		require.Equal(t, 16, reflect.TypeFor[Header]().NumField(), "a new field belongs in plainCanonical, and here")
		h := Header{Format: int(set), Pact: common.Hash{set}, Kind: Kind(kind), Role: text, Tenure: uint16(seq), Seq: seq}
		for bit, fill := range []func(){
			func() { h.Key, h.Ref = common.Address{0xab}, common.Hash{0xcd} },
			func() { h.Run = text },
			func() { h.Name, h.Drafter = name, &Drafter{text, uint16(nanos), common.Address{0xef}, []byte(name)} },
			func() { h.Consumes = []common.Hash{{2}, {1}} },
			func() { h.Started = time.Unix(0, nanos).UTC() },
			func() { h.Ended = time.Unix(nanos, 0).UTC() },
			func() { h.Facts = map[string]common.Hash{name: {1}, "Z": {2}, "a": {3}} },
			func() { h.Hashes = map[string]common.Hash{text: {4}} },
		} {
			if set>>bit&1 == 1 {
				fill()
			}
		}
		if quick, plain := h.plainCanonical(); plain {
			slow, err := h.anyCanonical()
			require.NoError(t, err)
			require.Equal(t, string(slow), string(quick))
		}
	})
}

func TestAnOrdinaryHeaderIsPlain(t *testing.T) {
	hashes, at := map[string]common.Hash{"b": {1}, "a": {2}}, time.Unix(1775455200, 120e6).UTC()
	h := Header{1, common.Hash{1}, KindWork, "sender", 2, common.Address{3}, 4, common.Hash{5}, "week 1", "n", []common.Hash{{6}}, at, at, hashes, hashes,
		&Drafter{"sender", 3, common.Address{7}, []byte{8}}}
	quick, plain := h.plainCanonical()
	require.True(t, plain)
	slow, err := h.anyCanonical()
	require.NoError(t, err)
	require.Equal(t, string(slow), string(quick))
}
