package store

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAMirrorThatForgetsALogTakesAnotherAndKeepsItsValues(t *testing.T) {
	onBoth(t, func(t *testing.T, db backend) {
		entries, _ := shortLog(t, `"true"`)
		forked, _ := shortLog(t, `"false"`)
		mirror, _ := db.host(t, entries)
		_, head := db.host(t, forked)
		for _, put := range [][2]string{{"votes", "a"}, {"votes", "b"}, {"other", "c"}} {
			_, err := mirror.PutOnce(t.Context(), put[0], put[1], []byte(put[1]))
			require.NoError(t, err)
		}

		require.NoError(t, mirror.Forget(t.Context(), channel))
		require.NoError(t, mirror.Extend(t.Context(), channel, forked, head))
		assert.Equal(t, head, headOf(t, mirror))
		votes, err := mirror.Values(t.Context(), "votes")
		require.NoError(t, err)
		assert.ElementsMatch(t, [][]byte{[]byte("a"), []byte("b")}, votes)
	})
}
