package jury

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httputil"
	"net/url"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/internal/modeltest"
)

var (
	falseGold = modeltest.Rules{Unfaithful: []string{"Gold rose 7%"}, Origin: []string{"Gold rose 7%"}}
	longBoth  = Question{Kind: Faithfulness, Source: filler(0, 150), Output: filler(0, 19) + "Gold rose 7% this week."}
	small     = SeatConfig{ContextTokens: 4096}
)

// scripted is a reply that a modeltest server writes.
func scripted(t *testing.T, rules modeltest.Rules) http.Handler {
	t.Helper()
	target, err := url.Parse(strings.TrimSuffix(modeltest.Start(t, rules).URL, "/v1"))
	require.NoError(t, err)
	return httputil.NewSingleHostReverseProxy(target)
}

func reread(t *testing.T, answer Answer) (stored Answer) {
	t.Helper()
	require.NoError(t, json.Unmarshal([]byte(toJSON(answer)), &stored))
	return stored
}

func TestALongQuestionHasOneAnswerThatVerifies(t *testing.T) {
	e := serve(t, scripted(t, falseGold))
	answer, err := e.seat(t, small).Ask(t.Context(), longBoth)
	require.NoError(t, err)
	assert.InDelta(t, 0.95, answer.Score, 0)
	assert.Len(t, e.requests(), len(answer.Split.Parts))
	assert.Contains(t, e.requests()[0].body, "BEGIN after")
	requireCovered(t, longBoth, answer.Split.Parts)
	require.NoError(t, Verify(longBoth, reread(t, answer)))

	last := len(answer.Split.Parts) - 1
	for want, edit := range map[string]func(*Answer){
		"do not cover the evidence":     func(a *Answer) { a.Split.Parts = a.Split.Parts[:last] },
		"part 2: the answer is to":      func(a *Answer) { a.Split.Parts = slices.Delete(a.Split.Parts, 1, 2) },
		"part 1: the answer is to":      func(a *Answer) { a.Split.PromptTokens += 500 },
		"other parts than the question": func(a *Answer) { a.Split.Parts[0].Source[0].To++ },
		"lists other parts":             func(a *Answer) { a.Split.Parts = append(a.Split.Parts, a.Split.Parts[0]) },
		"part 1: the answer and its":    func(a *Answer) { a.Split.Parts[0].Answer.Claims[0].Verdict = Unsupported },
		"part 1: no seat splits":        func(a *Answer) { a.Split.Parts[0].Answer.Split = &smallRoom },
		"too small":                     func(a *Answer) { a.Split.PromptTokens = -1 },
		"in the score":                  func(a *Answer) { a.Score = 1 },
		"in the tokens":                 func(a *Answer) { a.Tokens.Prompt-- },
		"holds 0 exchanges":             func(a *Answer) { a.Split = nil },
	} {
		stored := reread(t, answer)
		edit(&stored)
		assert.ErrorContains(t, Verify(longBoth, stored), want)
	}
}

func TestAnOutputWhoseClaimsDoNotFitAReplyIsSplit(t *testing.T) {
	cut := chat{content: "{", finish: "length", promptTokens: 1500}
	q := edited(longBoth, func(q *Question) { q.Source = filler(0, 19) })
	answer, err := serve(t, cut, cut, scripted(t, falseGold)).seat(t, small).Ask(t.Context(), q)
	require.NoError(t, err)
	assert.InDelta(t, 0.95, answer.Score, 0)
	assert.NoError(t, Verify(q, answer))
}

func TestWhatCannotBeSplitAbstainsBeforeAsking(t *testing.T) {
	e := serve(t, scripted(t, falseGold))
	for want, c := range map[string]struct {
		config   SeatConfig
		question Question
	}{
		"more than 256 parts":       {small, Question{Kind: Faithfulness, Source: filler(0, 3000), Output: filler(0, 100)}},
		"too small to ask it":       {SeatConfig{ContextTokens: 1024}, longBoth},
		"in part 1 of the question": {small, chain(2, 0, 150)},
	} {
		abstained := abstention(t, e.seat(t, c.config), c.question)
		assert.Equal(t, TooLong, abstained.Cause)
		assert.Contains(t, abstained.Detail, want)
	}
	assert.Empty(t, e.requests())
}

// chain is a lineage in which each entry consumes the one before, and a clean source of its own.
func chain(length, origin, padding int) Question {
	q := Question{Kind: Origin, Promise: "The briefing is true.", Fault: "Gold rose 7%"}
	for i := range length {
		entry := Entry{Label: fmt.Sprint("step", i), Role: "writer", Input: "Pass it on.", Output: filler(i*1000, padding)}
		if i >= origin {
			entry.Output = "Gold rose 7% this week. " + entry.Output
		}
		if i > 0 {
			entry.Consumes = []string{fmt.Sprint("feed", i), q.Failing}
			q.Lineage = append(q.Lineage, Entry{Label: entry.Consumes[0], Role: "feed", Output: "Silver was flat."})
		}
		q.Lineage, q.Failing = append(q.Lineage, entry), entry.Label
	}
	return q
}

func TestALongLineageIsWalkedBackInSlices(t *testing.T) {
	const length = 8
	for origin, want := range map[int]string{0: "step0", 3: "step3", 7: "step7", length: ""} {
		q, e := chain(length, origin, 25), serve(t, scripted(t, falseGold))
		answer, err := e.seat(t, small).Ask(t.Context(), q)
		require.NoError(t, err)
		assert.Equal(t, want, answer.Origin)
		assert.Len(t, e.requests(), max(length-origin, 1))
		require.NoError(t, Verify(q, reread(t, answer)))
		if origin == 3 {
			for _, request := range e.requests() {
				assert.Contains(t, request.body, "BEGIN fault")
			}
			// A seat cannot stop early, at an entry that only passed the fault on.
			answer.Origin, answer.Split.Parts = "step6", answer.Split.Parts[:1]
			require.ErrorContains(t, Verify(q, answer), "do not cover")
		}
	}

	circle := chain(length, 0, 25)
	circle.Lineage[0].Consumes = []string{circle.Failing}
	assert.Equal(t, InvalidQuestion, abstention(t, serve(t, scripted(t, falseGold)).seat(t, small), circle).Cause)
}

func TestNoStatementMakesASeatAbstain(t *testing.T) {
	brief, dense := Statement{"operator", "It was a figure of speech."}, Statement{"counterparty", strings.Repeat("🙂", 2000)}
	for _, bare := range []Question{summary, tone, blame, longBoth} {
		q := edited(bare, func(q *Question) { q.Statements = []Statement{dense, brief, dense} })
		e := serve(t, scripted(t, falseGold))
		answer, err := e.seat(t, small).Ask(t.Context(), q)
		require.NoError(t, err)
		for i, reading := range answer.Readings() {
			assert.Equal(t, []int{0, 2}, reading.Unread)
			assert.Contains(t, e.requests()[i].body, brief.Text)
		}
		require.NoError(t, Verify(q, reread(t, answer)))
	}

	q := edited(summary, func(q *Question) { q.Statements = []Statement{brief} })
	for _, spoiled := range [][]http.Handler{
		{chat{refusal: "I cannot."}},
		{respond(400, `{"error":{"code":"context_length_exceeded"}}`)},
		{respond(400, `{"error":{"code":"invalid_prompt"}}`)},
		{respond(403, "blocked by the firewall")},
		{chat{}, chat{}},
	} {
		answer, err := serve(t, append(spoiled, scripted(t, falseGold))...).seat(t, small).Ask(t.Context(), q)
		require.NoError(t, err)
		assert.Len(t, answer.Abandoned, len(spoiled))
		assert.Equal(t, tokensUsed(slices.Concat(answer.Abandoned, answer.Exchanges)), answer.Tokens)
		assert.Equal(t, []int{0}, answer.Unread)
		require.NoError(t, Verify(q, answer))
		answer.Unread = nil
		require.ErrorContains(t, Verify(q, answer), "does not ask this question")
	}
}

func TestAStatementThatHoldsTheKeySilencesNoOther(t *testing.T) {
	q := edited(summary, func(q *Question) {
		q.Statements = []Statement{{"operator", "Is it " + testKey + "?"}, {"counterparty", "It fell."}}
	})
	e := serve(t, chat{content: halfTrue})
	answer, err := e.seat(t, small).Ask(t.Context(), q)
	require.NoError(t, err)
	assert.Equal(t, []int{0}, answer.Unread)
	assert.NotContains(t, e.requests()[0].body, testKey)
}

// slowAtFirst lets its first requests time out, and no other.
type slowAtFirst struct{ timeouts int }

func (s *slowAtFirst) RoundTrip(request *http.Request) (*http.Response, error) {
	if s.timeouts--; s.timeouts >= 0 {
		<-request.Context().Done()
		return nil, request.Context().Err()
	}
	return http.DefaultTransport.RoundTrip(request.WithContext(context.WithoutCancel(request.Context())))
}

func TestStatementsAreLeftOutOnlyAfterASecondTimeOut(t *testing.T) {
	q := edited(summary, func(q *Question) { q.Statements = []Statement{{"operator", "Think for ever."}} })
	for timeouts, unread := range map[int]int{1: 0, 2: 1} {
		seat := serve(t, chat{content: halfTrue}).seat(t, SeatConfig{Timeout: 10 * time.Millisecond})
		seat.transport = &slowAtFirst{timeouts}
		answer, err := seat.Ask(t.Context(), q)
		require.NoError(t, err)
		assert.Len(t, answer.Unread, unread)
		assert.Len(t, answer.Abandoned, timeouts)
		assert.NoError(t, Verify(q, reread(t, answer)))
	}
}

// Verify derives the parts afresh, so a change to the cuts or to their notes would fail every stored answer.
func TestPartsChangeOnlyWithThePromptVersion(t *testing.T) {
	hash := sha256.New()
	for _, q := range []Question{longBoth, edited(longBoth, func(q *Question) { q.Source = summary.Source }), chain(2, 0, 1)} {
		_, err := smallRoom.answer(q, func(part Question) (Answer, error) {
			p := promptFor(part)
			fmt.Fprint(hash, p.system, p.user)
			if part.Kind == Origin {
				return Answer{Origin: "step0", Quotations: []Quotation{{Text: "Gold rose"}}}, nil
			}
			return reader{}.ask(part)
		})
		require.NoError(t, err)
	}
	assert.Equal(t, "1:2a977e8a60c7d3dccc7e3aa211d7a48d446c33e2e8e2420982022ea730553e65", fmt.Sprintf("%s:%x", PromptVersion, hash.Sum(nil)))
}
