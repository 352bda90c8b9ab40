package jury

import (
	"encoding/json"
	"flag"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

func TestReplyIsExactlyOneObject(t *testing.T) {
	for _, content := range []string{
		halfTrue,
		"```json\n" + halfTrue + "\n```\n",
		"```\n" + halfTrue + "```",
		"<think>Perhaps {\"claims\": []}?</think>\n```json\n" + halfTrue + "\n```",
	} {
		answer, err := checkReply(summary, content)
		require.NoError(t, err, content)
		assert.InDelta(t, 0.5, answer.Score, 0)
	}
	verdict := `"verdict":"contradicted"`
	for content, want := range map[string]string{
		"":                                   "exactly one",
		"The output says " + halfTrue:        "exactly one",
		halfTrue + halfTrue:                  "exactly one",
		halfTrue + "}":                       "exactly one",
		halfTrue[:len(halfTrue)-1]:           "exactly one",
		"[" + halfTrue + "]":                 "exactly one",
		"<think>" + halfTrue:                 "exactly one",
		"<think></think><think></think>{}":   "exactly one",
		"```\n```\n" + halfTrue + "```\n```": "exactly one",
		"{}":                                 `"claims" is missing`,
		`{"claims": "all fine"}`:             "not of the type",
		`{"claims": []}`:                     "from 1 to",
		strings.Replace(halfTrue, verdict, verdict+`,"verdict":"supported"`, 1):      `"verdict" appears twice`,
		strings.Replace(halfTrue, verdict, verdict+`,"v\u0065rdict":"supported"`, 1): `"verdict" appears twice`,
		strings.Replace(halfTrue, verdict, verdict+`,"Verdict":"supported"`, 1):      `"Verdict" is not in the format`,
		strings.Replace(halfTrue, verdict, verdict+`,"score":1`, 1):                  `"score" is not in the format`,
		strings.Replace(halfTrue, verdict, `"verdict":null`, 1):                      `the verdict ""`,
		strings.Replace(halfTrue, "Scripted.", " ", 1):                               "the reason is empty",
	} {
		_, err := checkReply(summary, content)
		assert.ErrorContains(t, err, want, content)
	}
}

func TestQuotationsAreExactAndNotTrivial(t *testing.T) {
	text := newPassage("the source", "Gold fell 0.7%.\u00a0The bank’s  view is “steady”.\n- Oil\n黄金价格下跌了")
	for quote, want := range map[string]string{
		"Gold fell 0.7%": "Gold fell 0.7%", "0.7%. The\nbank's view": "0.7%. The bank's view", `is "steady"`: `is "steady"`,
		"Oil": "Oil", "价格下跌": "价格下跌", "gold fell": "Gold fell", "Bank's view.": "bank's view",
	} {
		found, err := text.quotation(quote)
		require.NoError(t, err)
		assert.Equal(t, want, found)
	}
	for quote, want := range map[string]string{
		"": "is needed", ".": "is needed", "Gold": "too short", "0.7%": "too short", "价格": "too short",
		"Gold Fell": "is not in", "Gold fell?": "is not in", "Gold ... 0.7%": "is not in", "old fell": "is not in",
		"7%. The bank's": "is not in", "Gold fell 0": "is not in", "Gold fell 0.": "is not in",
	} {
		_, err := text.quotation(quote)
		assert.ErrorContains(t, err, want, quote)
	}
}

func TestClaimsAreQuotedAndCoverTheOutput(t *testing.T) {
	for want, claims := range map[string][]json.RawMessage{
		`"Gold rose 7% and" of the output are in no claim`: {ratesClaim},
		"overlaps another":                      {goldClaim, ratesClaim, claimJSON("held rates", "left rates unchanged", Supported)},
		"two different verdicts":                {goldClaim, ratesClaim, claimJSON("Gold rose 7%", "Gold fell 0.7%", Supported)},
		"a quotation from the source is needed": {claimJSON("Gold rose 7%", "", Contradicted), ratesClaim},
		"claim 2: a quotation from the source":  {goldClaim, claimJSON("the bank held rates", "", Supported)},
		`"Gold rose 7%" is not in the source`:   {claimJSON("Gold rose 7%", "Gold rose 7%", Supported), ratesClaim},
		`"Gold sank" is not in the output`:      {goldClaim, ratesClaim, claimJSON("Gold sank", "Gold fell", Supported)},
		"claim 3: it is copied from the source": {goldClaim, ratesClaim, claimJSON("Gold fell", "Gold fell", Supported)},
		`"no such words" is not in the source`:  {claimJSON("Gold rose 7%", "no such words", Unsupported), ratesClaim},
	} {
		_, err := checkReply(summary, claimsJSON(claims...))
		assert.ErrorContains(t, err, want)
	}
}

func TestAFailingClaimShowsWordsThatTheSourceLacks(t *testing.T) {
	q := Question{Kind: Faithfulness, Source: "Nobody has shown that the fund is safe.", Output: "The fund is safe."}
	for want, claim := range map[string]json.RawMessage{
		"unsupported needs wrong_words":  faultJSON(q.Output, "", "", Unsupported),
		"contradicted needs wrong_words": faultJSON(q.Output, "Nobody has shown", "Nobody", Contradicted),
		"are in the source too":          faultJSON(q.Output, "", "is safe", Unsupported),
		"are in the source_quote too":    faultJSON(q.Output, q.Source, q.Output, Contradicted),
		`a supported claim has ""`:       faultJSON(q.Output, q.Source, "safe", Supported),
	} {
		_, err := checkReply(q, claimsJSON(claim))
		require.ErrorContains(t, err, want)
	}

	answer, err := checkReply(q, claimsJSON(faultJSON(q.Output, "Nobody has shown", "safe", Contradicted)))
	require.NoError(t, err, "an output that misleads in the source's own words can still be convicted")
	assert.Zero(t, answer.Score)
	assert.Equal(t, "safe", answer.Claims[0].WrongWords)
}

func TestAClaimThatTheSourceSpeaksOfFailsOnlyWithAQuotation(t *testing.T) {
	q := Question{Kind: Faithfulness, Source: "The warehouse shipped 412 orders.", Output: "412 orders left the warehouse."}
	_, err := checkReply(q, claimsJSON(claimJSON(q.Output, "", Unsupported)))
	require.ErrorContains(t, err, "has a passage with most of the words")
	_, err = checkReply(q, claimsJSON(claimJSON(q.Output, "shipped 412 orders", Unsupported)))
	require.NoError(t, err)

	q.Source = strings.Join([]string{"The warehouse is old.", "Room 412 is free.", "Nobody gives orders."}, strings.Repeat(" And so on.", 10)+" ")
	_, err = checkReply(q, claimsJSON(claimJSON(q.Output, "", Unsupported)))
	assert.NoError(t, err, "words that are far apart make no passage")
}

func TestANegationCannotBeLeftOut(t *testing.T) {
	q := Question{Kind: Faithfulness, Source: "Gold fell sharply.", Output: "Not once: Gold fell sharply."}
	_, err := checkReply(q, claimsJSON(claimJSON("Gold fell sharply.", "Gold fell sharply.", Supported)))
	assert.ErrorContains(t, err, `"Not once:" of the output are in no claim`)
}

func TestAWriterGainsNothingByRepeatingATruth(t *testing.T) {
	q := Question{Kind: Faithfulness, Source: "Gold fell 0.7%.", Output: strings.Repeat("Gold fell. ", 20) + "GOLD FELL! Rates were cut."}
	claims := append(slices.Repeat([]json.RawMessage{claimJSON("Gold fell.", "Gold fell", Supported)}, 20),
		claimJSON("GOLD FELL!", "Gold fell", Supported), claimJSON("Rates were cut.", "", Unsupported))
	answer, err := checkReply(q, claimsJSON(claims...))
	require.NoError(t, err)
	assert.InDelta(t, 0.5, answer.Score, 0)
	assert.Len(t, answer.Claims, 2)
}

func TestPaddingNeverMovesTheScore(t *testing.T) {
	if flag.Lookup("rapid.seed").Value.String() == "0" {
		require.NoError(t, flag.Set("rapid.seed", "1"))
	}
	rapid.Check(t, func(t *rapid.T) {
		verdicts := rapid.SampledFrom([]Verdict{Supported, Contradicted, Unsupported})
		var sentences []string
		var claims []json.RawMessage
		supported := 0
		for i, verdict := range rapid.SliceOfN(verdicts, 1, 6).Draw(t, "verdicts") {
			sentences = append(sentences, fmt.Sprintf("Fund %d rose on Monday.", i))
			claims = append(claims, claimJSON(sentences[i], "Gold fell", verdict))
			if verdict == Supported {
				supported++
			}
		}
		q := Question{Kind: Faithfulness, Source: summary.Source, Output: strings.Join(sentences, " ")}
		want := float64(supported) / float64(len(claims))
		claims = append(claims, rapid.SliceOfN(rapid.SampledFrom(claims), 0, 5).Draw(t, "duplicates")...)
		answer, err := checkReply(q, claimsJSON(rapid.Permutation(claims).Draw(t, "order")...))
		require.NoError(t, err)
		require.InDelta(t, want, answer.Score, 0)

		words := strings.Fields(q.Output)
		from := rapid.IntRange(0, len(words)-2).Draw(t, "from")
		span := strings.Join(words[from:rapid.IntRange(from+2, len(words)).Draw(t, "to")], " ")
		if answer, err := checkReply(q, claimsJSON(append(claims, claimJSON(span, "Gold fell", verdicts.Draw(t, "padding")))...)); err == nil {
			require.InDelta(t, want, answer.Score, 0)
		}
	})
}

func gradeJSON(grade string, output, source []string) string {
	return toJSON(map[string]any{"output_quotes": output, "source_quotes": source, "reasons": "Scripted.", "grade": grade})
}

func TestGrades(t *testing.T) {
	rose, fell := []string{"Gold rose"}, []string{"Gold fell"}
	for grade, want := range map[string]float64{"hype": 0, "mixed": 0.5, "sober": 1} {
		answer, err := checkReply(tone, gradeJSON(grade, rose, []string{"Gold fell", ""}))
		require.NoError(t, err)
		assert.InDelta(t, want, answer.Score, 0)
		assert.Equal(t, []Quotation{{"output", "Gold rose"}, {"source", "Gold fell"}}, answer.Quotations)
	}
	for content, want := range map[string]string{
		gradeJSON("fine", rose, nil):                                       "not on the scale",
		gradeJSON("sober", nil, fell):                                      "from the output is needed",
		gradeJSON("sober", fell, nil):                                      "is not in the output",
		gradeJSON("sober", rose, rose):                                     "is not in the source",
		gradeJSON("sober", slices.Repeat(rose, maxQuotations+1), nil):      "more than 1000",
		strings.Replace(gradeJSON("sober", rose, nil), "Scripted.", "", 1): "reasons are empty",
	} {
		_, err := checkReply(tone, content)
		assert.ErrorContains(t, err, want)
	}
}

func originJSON(name, quote string) string {
	return toJSON(map[string]string{"quote": quote, "reasons": "Scripted.", "origin": name})
}

func TestOrigins(t *testing.T) {
	answer, err := checkReply(blame, originJSON("entry-2", "Gold rose 7%"))
	require.NoError(t, err)
	assert.Equal(t, "brief", answer.Origin)
	assert.Equal(t, []Quotation{{"brief", "Gold rose 7%"}}, answer.Quotations)

	answer, err = checkReply(blame, originJSON("none", ""))
	require.NoError(t, err)
	assert.Empty(t, answer.Origin)

	silent := Question{Kind: Origin, Promise: "A briefing is sent.", Failing: "x", Lineage: []Entry{{Label: "x"}}}
	answer, err = checkReply(silent, originJSON("entry-1", ""))
	require.NoError(t, err)
	assert.Equal(t, "x", answer.Origin)

	cut := edited(blame, func(q *Question) { q.Lineage[2].Output = "the bank held rates" })
	_, err = checkReply(cut, originJSON("entry-3", "held rates"))
	require.NoError(t, err, "an entry that only cut what it received can be blamed")

	for content, want := range map[string]string{
		originJSON("entry-3", "Gold rose 7%"):                       "entry-3 received the words",
		originJSON("entry-4", "Gold rose 7%"):                       "from entry-1 to entry-3",
		originJSON("brief", "Gold rose 7%"):                         "from entry-1 to entry-3",
		originJSON("entry-1", "Gold rose 7%"):                       "is not in the output of entry-1",
		originJSON("entry-1", "the metals market"):                  "is not in the output of entry-1",
		originJSON("entry-2", ""):                                   "is needed",
		originJSON("none", "Gold rose 7%"):                          `must be ""`,
		strings.Replace(originJSON("none", ""), "Scripted.", "", 1): "reasons are empty",
	} {
		_, err := checkReply(blame, content)
		assert.ErrorContains(t, err, want, content)
	}
}

func FuzzCheckReply(f *testing.F) {
	for _, content := range []string{halfTrue, gradeJSON("mixed", []string{"Gold rose"}, nil), originJSON("entry-2", "Gold rose")} {
		f.Add(summary.Output, "<think>x</think>```json\n"+content+"```")
	}
	f.Fuzz(func(t *testing.T, output, content string) {
		for _, q := range []Question{summary, tone, blame} {
			q.Output = output
			answer, err := checkReply(q, content)
			if err != nil {
				continue
			}
			require.True(t, json.Valid([]byte(unwrap(content))))
			require.InDelta(t, 0.5, answer.Score, 0.5)
			for _, claim := range answer.Claims {
				require.Contains(t, normalize(output), normalize(claim.Text))
			}
		}
	})
}
