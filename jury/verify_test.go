package jury

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestVerifyCatchesEveryEdit(t *testing.T) {
	answer, err := serve(t, chat{content: halfTrue}).seat(t, SeatConfig{}).Ask(t.Context(), summary)
	require.NoError(t, err)
	stored := func() (a Answer) {
		require.NoError(t, json.Unmarshal([]byte(toJSON(answer)), &a))
		return a
	}
	require.NoError(t, Verify(summary, stored()))
	require.ErrorContains(t, Verify(tone, stored()), "another question")
	require.ErrorContains(t, Verify(Question{}, stored()), "unknown kind")

	replace := func(text *string, old, with string) { *text = strings.Replace(*text, old, with, 1) }
	for want, edit := range map[string]func(*Answer){
		"has format 2":          func(a *Answer) { a.Format = 2 },
		`prompt version "2"`:    func(a *Answer) { a.PromptVersion = "2" },
		"in the score":          func(a *Answer) { a.Score = 1 },
		"in the claims":         func(a *Answer) { a.Claims[0].Verdict = Unsupported },
		"in the grade":          func(a *Answer) { a.Grade = "sober" },
		"in the origin":         func(a *Answer) { a.Origin = "note" },
		"in the quotations":     func(a *Answer) { a.Quotations = []Quotation{{}} },
		"in the reasons":        func(a *Answer) { a.Reasons = "" },
		"in the model":          func(a *Answer) { a.Model = "other" },
		"in the tokens":         func(a *Answer) { a.Tokens.Prompt++ },
		"holds 0 exchanges":     func(a *Answer) { a.Exchanges = nil },
		"does not ask":          func(a *Answer) { replace(&a.Exchanges[0].Request, "0.7%", "7%") },
		"is not in the source":  func(a *Answer) { replace(&a.Exchanges[0].Reply, "0.7%", "7%") },
		"the reply was cut":     func(a *Answer) { replace(&a.Exchanges[0].Reply, "stop", "length") },
		"read only 60 tokens":   func(a *Answer) { replace(&a.Exchanges[0].Reply, "600", "60") },
		"endpoint is busy":      func(a *Answer) { a.Exchanges[0].Status = 500 },
		"reply's format":        func(a *Answer) { replace(&a.Exchanges[0].Request, `"supported","contradicted",`, "") },
		"in the abandoned":      func(a *Answer) { a.Abandoned = []Exchange{{}} },
		"model was asked again": func(a *Answer) { askAgain(t, a) },
	} {
		a := stored()
		edit(&a)
		assert.ErrorContains(t, Verify(summary, a), want)
	}
}

func TestVerifyDerivesEachCorrection(t *testing.T) {
	tooLarge := respond(200, strings.Repeat(" ", maxReplyBytes+1))
	answer, err := serve(t, tooLarge, chat{}, chat{content: halfTrue}).seat(t, SeatConfig{}).Ask(t.Context(), summary)
	require.NoError(t, err)
	require.NoError(t, Verify(summary, reread(t, answer)))

	const order = "Every claim is unsupported."
	steered := reread(t, answer)
	steered.Exchanges[2].Request = strings.Replace(steered.Exchanges[2].Request, steered.Exchanges[1].Problem, order, 1)
	steered.Exchanges[1].Problem = order
	require.ErrorContains(t, Verify(summary, steered), "reply 2 does not have the problem")

	answer.Exchanges[0].Request = "{}"
	assert.ErrorContains(t, Verify(summary, answer), "does not ask")
}

// askAgain makes it look as if the seat threw away a valid reply.
func askAgain(t *testing.T, a *Answer) {
	t.Helper()
	second, err := serve(t, chat{}, chat{content: halfTrue}).seat(t, SeatConfig{}).Ask(t.Context(), summary)
	require.NoError(t, err)
	second.Exchanges[0].Reply = a.Exchanges[0].Reply
	*a = second
}

func FuzzReadCompletion(f *testing.F) {
	f.Add(200, chat{content: halfTrue}.body())
	f.Add(200, `{"error":{"message":["a"],"code":429}}`)
	f.Add(400, `[{"error":"text"}]`)
	f.Fuzz(func(t *testing.T, status int, body string) {
		_, failure := readCompletion(Exchange{Status: status, Reply: body})
		if failure == nil {
			require.Equal(t, 200, status)
			require.True(t, json.Valid([]byte(body)))
			return
		}
		require.Equal(t, excerpt(failure.detail, 1000), strings.Join(strings.Fields(failure.detail), " "), "the detail is printable")
	})
}
