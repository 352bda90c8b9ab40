package juror

import (
	"bytes"
	"io"
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/verdict"
	"github.com/surety/surety/jury"
)

const riddle = "Gold is a riddle."

// stumped is a model that refuses every question about the riddle, or that times out on it.
type stumped struct {
	hangs    bool
	requests int
}

func (s *stumped) RoundTrip(request *http.Request) (*http.Response, error) {
	body, err := io.ReadAll(request.Body)
	if err != nil {
		return nil, err
	}
	if !bytes.Contains(body, []byte(riddle)) {
		request.Body = io.NopCloser(bytes.NewReader(body))
		return http.DefaultTransport.RoundTrip(request)
	}
	if s.requests++; s.hangs {
		return &http.Response{StatusCode: http.StatusGatewayTimeout, Body: http.NoBody}, nil
	}
	return &http.Response{StatusCode: http.StatusBadRequest, Body: io.NopCloser(bytes.NewBufferString("content_filter"))}, nil
}

func (c *chambers) startWith(transport http.RoundTripper) *Judge {
	judge := c.start()
	var err error
	judge.model, err = jury.NewSeat(c.config, jury.Options{Transport: transport, RetryWait: time.Microsecond})
	require.NoError(c, err)
	return judge
}

// riddleFirst has a delivery that cannot be judged, and then a false one.
func riddleFirst(t *testing.T, kind bindings.CaseKind) verdict.Record {
	record := delivered(t, falsehood, 2)
	record.Kind, record.Run.Steps[1].Output, record.Run.Steps[1].Tenure = kind, jsonText(t, riddle), 2
	return record
}

func TestADeliveryThatCannotBeJudgedBlocksNoClawback(t *testing.T) {
	c, record := newChambers(t), riddleFirst(t, bindings.KindClawback)
	decision := c.decide(c.startWith(&stumped{}), record, 1)
	assert.Equal(t, onTheSender, decision.Weights, decision.Reason)
	assert.Contains(t, decision.Reason, "passed over")

	record.Run.Steps[2].Output = jsonText(t, research)
	assert.Equal(t, bindings.OutcomeNone, c.decide(c.startWith(&stumped{}), record, 2).Outcome, "nor is it taken to pass")
}

func TestATimeOutHoldsUpNoOtherQuestion(t *testing.T) {
	c := newChambers(t)
	judge := c.startWith(&stumped{hangs: true})
	assert.Equal(t, bindings.OutcomeUpheld, c.decide(judge, riddleFirst(t, bindings.KindClaim), 1).Outcome)

	record := riddleFirst(t, bindings.KindClawback)
	c.now = c.now.Add(time.Hour)
	for range timeoutsToPassOver {
		assert.Equal(t, bindings.OutcomeNone, c.decide(judge, record, 1).Outcome, "the first delivery may yet be judged")
		c.now = c.now.Add(time.Hour)
	}
	assert.Equal(t, onTheSender, c.decide(judge, record, 1).Weights)
}

func TestTimeOutsDoNotEatTheBudget(t *testing.T) {
	c, model := newChambers(t), &stumped{hangs: true}
	judge, record := c.startWith(model), delivered(t, riddle, 30)
	for _, step := range record.Run.Steps[1:] {
		step.Output = jsonText(t, riddle+step.ID.Hex())
	}
	for range 24 {
		assert.Equal(t, bindings.OutcomeNone, c.decide(judge, record, 1).Outcome)
		c.now = c.now.Add(time.Hour)
	}
	assert.InDelta(t, 12, model.requests/3, 2, "each try is sent three times")
}
