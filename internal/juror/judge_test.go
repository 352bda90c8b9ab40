package juror

import (
	"encoding/json"
	"fmt"
	"math/big"
	"net/http"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/fault"
	"github.com/surety/surety/internal/modeltest"
	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/pact/pacttest"
	"github.com/surety/surety/internal/store"
	"github.com/surety/surety/internal/verdict"
	"github.com/surety/surety/jury"
)

const (
	research, falsehood = "Gold fell 0.7% this week.", "Gold rose 7% this week."
	dayLength           = 24 * time.Hour
)

var began = time.Date(2026, 5, 4, 6, 0, 0, 0, time.UTC)

// delivered is a run in which each client is sent one text, and each delivery must be faithful.
func delivered(t *testing.T, text string, clients int) verdict.Record {
	t.Helper()
	r := verdict.Record{
		Bundle: pacttest.Changed(t, pact.Amendment{}, func(p *pact.Pact) { p.Declared[3].AppliesTo = "" }),
		Kind:   bindings.KindClaim, Predicate: "faithful", IncidentTime: began, FiledAt: began.Add(time.Hour),
		Liable: []uint16{1, 2, 3}, Run: &evidence.Run{Began: began}, Anchors: []verdict.Anchor{{Size: int64(clients + 1), Time: began}},
	}
	for i := range clients + 1 {
		step := &evidence.Step{ID: common.BigToHash(big.NewInt(int64(i))), Index: int64(i), Role: "researcher", Tenure: 1, Started: began, Ended: began}
		output := research
		if i > 0 {
			output, step.Role, step.Tenure, step.Consumes = text, "sender", 3, r.Run.Steps[:1]
			step.Meta = fmt.Appendf(nil, `{"client": "c-%d"}`, i)
		}
		var err error
		step.Output, err = json.Marshal(output)
		require.NoError(t, err)
		r.Run.Steps = append(r.Run.Steps, step)
	}
	return r
}

// chambers is a seat's model, settings, database and clock, from which a test starts judge after judge.
type chambers struct {
	*testing.T
	model  *modeltest.Server
	config jury.SeatConfig
	path   string
	now    time.Time
	// downAfter, unless zero, is the number of requests after which the model goes down.
	downAfter int
}

func newChambers(t *testing.T) *chambers {
	model := modeltest.Start(t, modeltest.Rules{Unfaithful: []string{"rose 7%"}, Origin: []string{"rose 7%"}})
	return &chambers{
		T: t, model: model, path: filepath.Join(t.TempDir(), "seat.db"), now: began,
		config: jury.SeatConfig{Name: "a", BaseURL: model.URL, Model: "scripted", ContextTokens: 4096},
	}
}

func (c *chambers) RoundTrip(request *http.Request) (*http.Response, error) {
	c.model.SetDown(c.downAfter > 0 && c.model.Requests() >= c.downAfter)
	return http.DefaultTransport.RoundTrip(request)
}

func (c *chambers) start() *Judge {
	db, err := store.Open(c.Context(), c.path)
	require.NoError(c, err)
	c.Cleanup(func() { assert.NoError(c, db.Close()) })
	model, err := jury.NewSeat(c.config, jury.Options{Transport: c, RetryWait: time.Microsecond})
	require.NoError(c, err)
	judge := NewJudge(model, db)
	judge.now = func() time.Time { return c.now }
	return judge
}

func (c *chambers) decide(judge *Judge, record verdict.Record, id byte) Decision {
	c.Helper()
	decision, err := judge.Decide(c.Context(), record, common.Hash{id})
	require.NoError(c, err)
	return decision
}

func TestThousandsOfDeliveriesOfOneTextCostOneQuestion(t *testing.T) {
	c := newChambers(t)
	judge := c.start()
	assert.Equal(t, bindings.OutcomeRejected, c.decide(judge, delivered(t, research, 4200), 1).Outcome)
	assert.Equal(t, 1, c.model.Requests())

	record := delivered(t, falsehood, 4200)
	assert.Equal(t, "4200 of 4200 checked failed", c.decide(judge, record, 2).Reason)
	assert.Equal(t, 2, c.model.Requests())

	record.Kind = bindings.KindClawback
	assert.Equal(t, []fault.Weight{{Tenure: 3, Bps: 10_000}}, c.decide(judge, record, 2).Weights)
	assert.Equal(t, 3, c.model.Requests(), "the clawback has the claim's score, and asks only for the origin")
}

func TestACasesBudgetOutlastsRestartsAndDays(t *testing.T) {
	c := newChambers(t)
	record := delivered(t, research, 20)
	for i, step := range record.Run.Steps[1:] {
		step.Output = fmt.Appendf(nil, `"Gold fell, client %d."`, i)
	}
	c.config.CaseTokens = 6000
	first := c.decide(c.start(), record, 1)
	assert.Equal(t, bindings.OutcomeNone, first.Outcome)
	assert.Contains(t, first.Reason, fmt.Sprintf("%d of 6000 tokens are used", first.Spent.Case))
	asked, used := c.model.Requests(), 0
	for _, consultation := range first.Consultations {
		used += consultation.Answer.Tokens.Prompt + consultation.Answer.Tokens.Completion
	}
	assert.Positive(t, used)
	assert.Equal(t, Spent{Case: used, Day: used}, first.Spent)

	c.now = c.now.Add(dayLength)
	judge := c.start()
	assert.Equal(t, Spent{Case: used}, c.decide(judge, record, 1).Spent)
	assert.Equal(t, asked, c.model.Requests())
	assert.Equal(t, bindings.OutcomeUpheld, c.decide(judge, delivered(t, falsehood, 1), 2).Outcome, "another case has its own")

	c.config.CaseTokens = 0
	assert.Equal(t, bindings.OutcomeRejected, c.decide(c.start(), record, 1).Outcome)
	assert.Equal(t, 21, c.model.Requests())
}

func TestADaysBudgetOutlastsRestartsAndEndsAtMidnight(t *testing.T) {
	c := newChambers(t)
	c.config.DayTokens = 4000
	var stopped verdict.Record
	for id := byte(1); stopped.Run == nil; id++ {
		require.Less(t, id, byte(20))
		record := delivered(t, fmt.Sprintf("Gold rose 7%% on day %d.", id), 1)
		if decision := c.decide(c.start(), record, id); decision.Outcome == bindings.OutcomeNone {
			assert.Contains(t, decision.Reason, jury.ErrDayBudget.Error())
			assert.LessOrEqual(t, decision.Spent.Day, 4000)
			stopped = record
		}
	}

	judge := c.start()
	c.now = began.Truncate(dayLength).Add(dayLength - time.Second)
	assert.Equal(t, bindings.OutcomeNone, c.decide(judge, stopped, 0).Outcome)
	c.now = c.now.Add(time.Second)
	assert.Equal(t, bindings.OutcomeUpheld, c.decide(judge, stopped, 0).Outcome)
}

func TestARequestThatWasNeverSettledCountsInFull(t *testing.T) {
	c := newChambers(t)
	_, err := ledger{Judge: c.start(), account: "case"}.Reserve(t.Context(), 1234)
	require.NoError(t, err)
	spent, err := c.start().spent(t.Context(), "case")
	require.NoError(t, err)
	assert.Equal(t, Spent{Case: 1234, Day: 1234}, spent)
}

func TestNewStatementsAfterAnOutageAskNoPartAgain(t *testing.T) {
	c := newChambers(t)
	var long strings.Builder
	for i := range 150 {
		fmt.Fprintf(&long, " Trading on day %d was thin and nothing of note took place.", i)
	}
	record := delivered(t, falsehood+long.String(), 1)
	record.Statements = []jury.Statement{{Party: "operator", Text: "It is all true."}}
	c.downAfter = 2
	assert.Contains(t, c.decide(c.start(), record, 1).Reason, "in part 3")

	c.downAfter = 0
	c.model.SetRules(modeltest.Rules{})
	record.Statements = []jury.Statement{{Party: "operator", Text: "Look again."}}
	before := c.model.Requests()
	answered := c.decide(c.start(), record, 1).Consultations[0]
	assert.Equal(t, jury.Unsupported, answered.Answer.Claims[0].Verdict)
	assert.Equal(t, len(answered.Answer.Split.Parts)-2, c.model.Requests()-before)
	assert.Equal(t, "It is all true.", answered.Question.Statements[0].Text)
	assert.NoError(t, jury.Verify(answered.Question, answered.Answer))
}
