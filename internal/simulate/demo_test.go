package simulate_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/examples"
	"github.com/surety/surety/internal/recording"
	"github.com/surety/surety/internal/simulate"
)

func TestTheRecordingAnswersExactlyWhatTheDemoAsks(t *testing.T) {
	t.Parallel()
	const stale = "a prompt, a rule for replies or the example has changed: run `make models`, then `make record-demo`"
	tape, err := recording.Replay(examples.BriefingReplies)
	require.NoError(t, err)
	result, err := simulate.Demo(t.Context(), tape)
	require.NoError(t, err, stale)

	tape.DropUnplayed()
	played, err := tape.Encode()
	require.NoError(t, err)
	assert.JSONEq(t, string(examples.BriefingReplies), string(played), stale)

	for _, told := range []string{"these are recordings", "granite-3.3-2b-instruct", "week-19, faithful", `by "Gold fell 0.7%`, "abstained: "} {
		assert.Contains(t, result.Story(), told)
	}
}

func TestAMissingReplyIsAnErrorAndNoAbstention(t *testing.T) {
	t.Parallel()
	blank, err := recording.Replay(nil)
	require.NoError(t, err)
	_, err = simulate.Demo(t.Context(), blank)
	assert.ErrorIs(t, err, recording.ErrNotRecorded)
}
