package jury

import (
	"context"
	"errors"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/internal/modeltest"
)

type book struct {
	values         map[string][]byte
	reserved, used []int
	allowed        int // requests, before refusal
	refusal        error
}

func newBook() *book { return &book{values: map[string][]byte{}} }

func (b *book) Get(_ context.Context, key string) ([]byte, error) { return b.values[key], nil }

func (b *book) PutOnce(_ context.Context, key string, value []byte) ([]byte, error) {
	if b.values[key] == nil {
		b.values[key] = value
	}
	return b.values[key], nil
}

func (b *book) Reserve(_ context.Context, tokens int) (func(int), error) {
	if b.refusal != nil && len(b.reserved) >= b.allowed {
		return nil, b.refusal
	}
	b.reserved = append(b.reserved, tokens)
	return func(used int) { b.used = append(b.used, used) }, nil
}

func TestAPartIsPaidForAndAnsweredOnce(t *testing.T) {
	q := edited(longBoth, func(q *Question) { q.Source, q.Output = summary.Source, "Gold rose 7% this week. "+filler(0, 149) })
	ledger := newBook()
	_, err := serve(t, scripted(t, falseGold), respond(503, "")).seat(t, small).AskWith(t.Context(), q, ledger)
	abstained, ok := errors.AsType[*Abstention](err)
	require.True(t, ok)
	assert.True(t, abstained.Temporary())
	assert.Contains(t, abstained.Detail, "in part 2")

	// The model would now pass everything, and the seat has a context that holds the question whole.
	e := serve(t, scripted(t, modeltest.Rules{}))
	for range 2 {
		answer, err := e.seat(t, SeatConfig{ContextTokens: 100_000}).AskWith(t.Context(), q, ledger)
		require.NoError(t, err)
		assert.Equal(t, Unsupported, answer.Claims[0].Verdict)
		assert.Len(t, e.requests(), len(answer.Split.Parts)-1)
		require.NoError(t, Verify(q, answer))
	}
}

func TestEachRequestIsCounted(t *testing.T) {
	prompt := newPrompt(summary).estimateTokens()
	most := prompt + 2048
	valid := chat{content: halfTrue}.body()
	silent := strings.Replace(valid, `"usage"`, `"other"`, 1)
	thinking := strings.Replace(valid, `"prompt_tokens"`, `"total_tokens":2000,"prompt_tokens"`, 1)
	lost := http.HandlerFunc(func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) })
	for name, c := range map[string]struct {
		replies []http.Handler
		want    []int
	}{
		"an invalid reply":      {[]http.Handler{chat{}, respond(200, valid)}, []int{650, 650}},
		"no usage":              {[]http.Handler{respond(200, silent)}, []int{prompt + tenthsIn(silent)/10}},
		"thinking in the total": {[]http.Handler{respond(200, thinking)}, []int{2000}},
		"turned away":           {[]http.Handler{respond(429, ""), respond(200, valid)}, []int{0, 650}},
		"a lost reply":          {[]http.Handler{lost, respond(200, valid)}, []int{most, 650}},
	} {
		ledger := newBook()
		_, err := serve(t, c.replies...).seat(t, SeatConfig{}).AskWith(t.Context(), summary, ledger)
		require.NoError(t, err, name)
		assert.Equal(t, c.want, ledger.used, name)
		assert.Equal(t, most, ledger.reserved[0], name)
	}

	closed, ledger := httptest.NewServer(http.NotFoundHandler()), newBook()
	closed.Close()
	_, err := (&endpoint{url: closed.URL}).seat(t, SeatConfig{Timeout: time.Minute}).AskWith(t.Context(), summary, ledger)
	require.ErrorContains(t, err, "no reply")
	assert.Equal(t, []int{0, 0, 0}, ledger.used, "a server that is down spends no budget")
}

func TestARefusedRequestIsNotSent(t *testing.T) {
	broken := errors.New("the disk is full")
	for refusal, cause := range map[error]Cause{ErrCaseBudget: CaseBudget, ErrDayBudget: DayBudget, broken: ""} {
		for _, first := range []http.Handler{chat{}, respond(503, "")} {
			ledger, e := newBook(), serve(t, first, chat{content: halfTrue})
			ledger.allowed, ledger.refusal = 1, refusal
			_, err := e.seat(t, SeatConfig{}).AskWith(t.Context(), summary, ledger)
			assert.Len(t, e.requests(), 1)
			abstained, ok := errors.AsType[*Abstention](err)
			if cause == "" {
				require.ErrorIs(t, err, broken)
				assert.False(t, ok)
				continue
			}
			require.True(t, ok)
			assert.Equal(t, cause, abstained.Cause)
			assert.Equal(t, cause == DayBudget, abstained.Temporary())
		}
	}
}
