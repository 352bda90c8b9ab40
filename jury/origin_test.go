package jury

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAnExactRelayIsNeverTheOrigin(t *testing.T) {
	for _, relayed := range []string{summary.Output, "gold rose 7% and\nthe bank held rates"} {
		q := edited(blame, func(q *Question) { q.Lineage[2].Output = relayed })
		_, err := checkReply(q, originJSON("entry-3", "rose 7%"))
		require.ErrorContains(t, err, "entry-3 received the words")

		q.Lineage[0].Output, q.Lineage[2].Consumes = "Some say: "+summary.Output, []string{"note", "brief"}
		_, err = checkReply(q, originJSON("entry-3", "rose 7%"))
		require.ErrorContains(t, err, "entry-3 received the words", "though it is also a cut of another")
	}

	silent := edited(blame, func(q *Question) { q.Lineage[1].Output, q.Lineage[2].Output = "", "" })
	_, err := checkReply(silent, originJSON("entry-3", ""))
	require.ErrorContains(t, err, "entry-3 received nothing")
	_, err = checkReply(silent, originJSON("entry-2", ""))
	assert.NoError(t, err)
}
