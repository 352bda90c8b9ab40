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

func TestALineageIsNotSlicedUnlessTheFaultIsKnown(t *testing.T) {
	e := serve(t, scripted(t, falseGold))
	q := chain(8, 3, 25)
	q.Fault = ""
	abstained := abstention(t, e.seat(t, small), q)
	assert.Equal(t, TooLong, abstained.Cause)
	assert.Contains(t, abstained.Detail, "no words are known")
	assert.Empty(t, e.requests())
}

func TestOnlyAFirstEntryReceivedItsInput(t *testing.T) {
	q := edited(blame, func(q *Question) {
		q.Lineage[0].Notes, q.Lineage[1].Input = "Draft: Gold fell hard.", "Say that Gold rose 7%."
	})
	for _, reply := range []string{originJSON("entry-1", "Gold fell"), originJSON("entry-2", "Gold rose 7%")} {
		_, err := checkReply(q, reply)
		require.NoError(t, err)
	}
	q.Lineage[0].Input = "Say that Gold fell."
	_, err := checkReply(q, originJSON("entry-1", "Gold fell"))
	assert.ErrorContains(t, err, "entry-1 received the words")
}

func TestNotesThatDoNotFitAreLeftOut(t *testing.T) {
	q := edited(blame, func(q *Question) { q.Lineage[0].Notes, q.Lineage[1].Notes = "From desk 7.", filler(0, 500) })
	q.Statements = []Statement{{"operator", "It was a slip."}}
	e := serve(t, scripted(t, falseGold))
	answer, err := e.seat(t, small).Ask(t.Context(), q)
	require.NoError(t, err)
	assert.Equal(t, []int{1}, answer.UnreadNotes)
	assert.Empty(t, answer.Unread)
	assert.Contains(t, e.requests()[0].body, "From desk 7.")
	require.NoError(t, Verify(q, reread(t, answer)))

	answer.UnreadNotes = []int{1, 9}
	assert.ErrorContains(t, Verify(q, answer), "in the unread notes")
}
