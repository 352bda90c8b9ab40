package recording_test

import (
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/internal/modeltest"
	"github.com/surety/surety/internal/recording"
	"github.com/surety/surety/jury"
)

func ask(t *testing.T, model *modeltest.Server, tape *recording.Tape, output string) (jury.Answer, error) {
	t.Helper()
	seat, err := jury.NewSeat(jury.SeatConfig{Name: "a", BaseURL: model.URL, Model: "scripted"},
		jury.Options{Transport: tape, RetryWait: time.Microsecond})
	require.NoError(t, err)
	return seat.Ask(t.Context(), jury.Question{Kind: jury.Faithfulness, Source: "Gold fell 0.7%.", Output: output})
}

func extend(t *testing.T, data []byte, model *modeltest.Server, outputs ...string) []byte {
	t.Helper()
	tape, err := recording.Extend(data, http.DefaultTransport)
	require.NoError(t, err)
	for _, output := range outputs {
		if _, err := ask(t, model, tape, output); err != nil {
			require.Error(t, tape.Err())
		}
	}
	if tape.Err() == nil {
		tape.DropUnplayed()
	}
	data, err = tape.Encode()
	require.NoError(t, err)
	return data
}

func TestAReplayAnswersOnlyTheRecordedRequestAndSendsNothing(t *testing.T) {
	model := modeltest.Start(t, modeltest.Rules{})
	tape, err := recording.Replay(extend(t, nil, model, "Gold slipped."))
	require.NoError(t, err)

	answer, err := ask(t, model, tape, "Gold slipped.")
	require.NoError(t, err)
	assert.InDelta(t, 1, answer.Score, 0)
	require.NoError(t, tape.Err())

	_, err = ask(t, model, tape, "Gold slipped!")
	require.Error(t, err)
	require.ErrorIs(t, tape.Err(), recording.ErrNotRecorded)
	assert.Equal(t, 1, model.Requests())
}

func TestTheFirstReplyStands(t *testing.T) {
	model := modeltest.Start(t, modeltest.Rules{})
	one := extend(t, nil, model, "Gold slipped.")
	model.SetRules(modeltest.Rules{Unfaithful: []string{"Gold"}})
	two := extend(t, one, model, "Gold slipped.", "Gold rose.")
	assert.NotEqual(t, one, two)
	assert.Equal(t, one, extend(t, two, model, "Gold slipped."), "a reply that is not asked for is dropped")
	assert.Equal(t, 2, model.Requests())

	model.SetDown(true)
	assert.Equal(t, two, extend(t, two, model, "Gold soared."), "an outage is not recorded, and loses nothing")
}

func TestOtherFilesAreRefused(t *testing.T) {
	for data, want := range map[string]string{"[": "read the recording", "{}": "format 0", `{"format": 2}`: "format 2"} {
		_, err := recording.Replay([]byte(data))
		assert.ErrorContains(t, err, want)
	}
}
