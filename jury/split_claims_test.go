package jury

import (
	"flag"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

var smallRoom = Split{PromptTokens: 3072, ReplyTokens: 1024}

func filler(from, count int) string {
	var text strings.Builder
	for i := from; i < from+count; i++ {
		fmt.Fprintf(&text, "Trading on day %d was thin and nothing of note took place. ", i)
	}
	return text.String()
}

// reader stands in for a model that never errs on the text before it. A clause is supported when the
// source holds it or, for one that it derives, all its premises.
type reader struct {
	premises map[string][]string
	against  map[string]string
	lumps    bool // it makes one claim of a sentence, unless the source supports all of it
	terse    bool // it quotes nothing for a claim that it does not support
}

var clauseEnd = regexp.MustCompile(`, and |\.\s*`)

func (r reader) claim(source, clause string) Claim {
	premises := r.premises[clause]
	if premises == nil {
		premises = []string{clause}
	}
	held := slices.DeleteFunc(slices.Clone(premises), func(p string) bool { return !strings.Contains(source, p+".") })
	switch {
	case len(held) == len(premises):
		return Claim{Text: clause, SourceQuote: held[0], Verdict: Supported}
	case r.against[clause] != "" && strings.Contains(source, r.against[clause]):
		return Claim{Text: clause, SourceQuote: r.against[clause], Verdict: Contradicted}
	case len(held) > 0 && !r.terse:
		return Claim{Text: clause, SourceQuote: held[0], Verdict: Unsupported}
	}
	return Claim{Text: clause, Verdict: Unsupported}
}

func (r reader) ask(q Question) (answer Answer, _ error) {
	for sentence := range strings.SplitAfterSeq(q.Output, ". ") {
		var claims []Claim
		for _, clause := range clauseEnd.Split(sentence, -1) {
			if clause != "" {
				claims = append(claims, r.claim(q.Source, clause))
			}
		}
		if i := slices.IndexFunc(claims, func(c Claim) bool { return c.Verdict != Supported }); r.lumps && i >= 0 {
			claims = []Claim{{Text: sentence, SourceQuote: claims[i].SourceQuote, Verdict: claims[i].Verdict}}
		}
		answer.Claims = append(answer.Claims, claims...)
	}
	var distinct Answer
	distinct.scoreClaims(countOnce(answer.Claims))
	answer.Score = distinct.Score
	return answer, nil
}

func TestWhatPartsOfASourceAddUpTo(t *testing.T) {
	const (
		early, late = "Okafor manages the Zephyr fund", "Okafor moved to Lisbon"
		derived     = "Zephyr is managed from Lisbon"
		denied      = "Okafor never moved"
	)
	source := filler(0, 20) + early + ". " + filler(20, 200) + late + ". " + filler(220, 20)
	premises := map[string][]string{derived: {early, late}}
	for name, c := range map[string]struct {
		reader reader
		output string
		want   []Verdict
	}{
		"support in the last part":         {reader{}, late + ".", []Verdict{Supported}},
		"support in none":                  {reader{}, late + ". Gold rose sharply.", []Verdict{Supported, Unsupported}},
		"a contradiction":                  {reader{against: map[string]string{denied: late}}, denied + ".", []Verdict{Contradicted}},
		"support beats a contradiction":    {reader{against: map[string]string{early: late}}, early + ".", []Verdict{Supported}},
		"support that spans two parts":     {reader{premises: premises}, derived + ".", []Verdict{Supported}},
		"and that the model did not quote": {reader{premises: premises, terse: true}, derived + ".", []Verdict{Supported}},
		"a sentence that each part lumps":  {reader{lumps: true}, early + ", and " + late + ".", []Verdict{Supported, Supported}},
		"a truth inside a falsehood":       {reader{}, late + ". Nobody says " + late + ".", []Verdict{Supported, Unsupported}},
	} {
		answer, err := smallRoom.answer(Question{Kind: Faithfulness, Source: source, Output: c.output}, c.reader.ask)
		require.NoError(t, err, name)
		var got []Verdict
		for _, claim := range answer.Claims {
			got = append(got, claim.Verdict)
		}
		assert.Equal(t, c.want, got, name)
	}
}

func TestTheKindestCutCounts(t *testing.T) {
	all := newReadings("Dear client: gold fell, oil rose and tin held.")
	all.add([]Claim{{Text: "Dear client: gold fell, oil rose and tin held.", Verdict: Unsupported}})
	all.add([]Claim{{Text: "Dear client: gold fell,", Verdict: Supported}, {Text: "oil rose and tin held.", Verdict: Unsupported}})
	all.add([]Claim{{Text: "Dear client: gold fell", Verdict: Unsupported}, {Text: "oil rose", Verdict: Supported}, {Text: "tin held", Verdict: Contradicted}})
	assert.Equal(t, []Claim{
		{Text: "Dear client: gold fell,", Verdict: Supported}, {Text: "oil rose", Verdict: Supported}, {Text: "tin held", Verdict: Contradicted},
	}, all.combine())
}

func seeded(t *testing.T) {
	t.Helper()
	if flag.Lookup("rapid.seed").Value.String() == "0" {
		require.NoError(t, flag.Set("rapid.seed", "1"))
	}
}

func TestSplittingNeverLowersAScore(t *testing.T) {
	seeded(t)
	rapid.Check(t, func(t *rapid.T) {
		r := reader{premises: map[string][]string{}, against: map[string]string{}, lumps: rapid.Bool().Draw(t, "lumps")}
		var facts []string
		var output string
		honest := true
		for i, kind := range rapid.SliceOfN(rapid.IntRange(0, 4), 1, 40).Draw(t, "kinds") {
			clause, first, second := fmt.Sprintf("Fund f%d gained", i), fmt.Sprintf("Fund f%d holds only m%[1]d", i), fmt.Sprintf("Metal m%d rose", i)
			switch kind {
			case 0:
				honest = false
			case 1:
				honest, r.against[clause], facts = false, first, append(facts, first)
			case 2:
				r.premises[clause], facts = []string{first, second}, append(facts, first, second)
			default:
				facts = append(facts, clause)
			}
			output += clause + []string{", and ", ". "}[max(i%2, rapid.IntRange(0, 1).Draw(t, "ends"))]
		}
		q := Question{Kind: Faithfulness, Output: strings.TrimSuffix(output, ", and "), Source: filler(0, 130)}
		for _, fact := range rapid.Permutation(facts).Draw(t, "order") {
			q.Source += fact + ". " + filler(len(q.Source), rapid.IntRange(0, 8).Draw(t, "gap"))
		}

		whole, _ := r.ask(q)
		split, err := smallRoom.answer(q, func(part Question) (Answer, error) {
			require.LessOrEqual(t, promptFor(part).corrected(strings.Repeat("words ", 100)).estimateTokens(), smallRoom.PromptTokens)
			return r.ask(part)
		})
		require.NoError(t, err)
		require.GreaterOrEqual(t, split.Score, whole.Score)
		require.Equal(t, honest, split.Score == 1)
		if !r.lumps {
			require.InDelta(t, whole.Score, split.Score, 0)
		}
		requireCovered(t, q, split.Split.Parts)
	})
}

// requireCovered checks that each byte of the output was read against each byte of the source.
func requireCovered(t require.TestingT, q Question, parts []Part) {
	output, source := Span{}, len(q.Source)
	for _, part := range parts {
		if part.Output != output {
			require.Equal(t, output.To, part.Output.From)
			require.Equal(t, len(q.Source), source)
			output, source = part.Output, 0
		}
		if source < len(q.Source) {
			require.Less(t, part.Source[0].From, max(source, 1), "windows overlap")
			source = part.Source[0].To
		}
	}
	require.Equal(t, [2]int{len(q.Output), len(q.Source)}, [2]int{output.To, source})
}

func TestSentences(t *testing.T) {
	want := []string{"Dr. Lee of the U.S. Treasury spoke at 9 a.m. on gold. ", `It rose 0.7%, "a lot!" `, "Notes\n\n", "黄金下跌。", "Done"}
	text := strings.Join(want, "")
	var got []string
	for _, s := range sentencesOf(text, 1000) {
		got = append(got, s.of(text))
	}
	assert.Equal(t, want, got)
}

func FuzzSplit(f *testing.F) {
	f.Add("Gold fell. ", "黄金下跌", 900, 300)
	f.Add("x", "\xff .\n", 9000, 500)
	f.Fuzz(func(t *testing.T, source, output string, sources, outputs int) {
		times := func(text string, n, bytes int) string {
			return strings.Repeat(text, min(max(n, 1), 1+bytes/(1+len(text))))
		}
		q := Question{Kind: Faithfulness, Source: times(source, sources, 6000), Output: times(output, outputs, 1200)}
		_, _ = smallRoom.answer(q, func(part Question) (Answer, error) {
			require.LessOrEqual(t, promptFor(part).estimateTokens(), smallRoom.PromptTokens)
			require.Contains(t, asStored(q.Output), part.Output)
			return Answer{Claims: []Claim{{Text: part.Output, SourceQuote: source, Verdict: Unsupported}}}, nil
		})
	})
}

func TestALastReadingThatOutgrowsItsRoomIsLeftToTheSeatsContext(t *testing.T) {
	q := Question{Kind: Faithfulness, Source: filler(0, 400), Output: "Gold rose sharply."}
	var last Question
	_, err := smallRoom.answer(q, func(part Question) (Answer, error) {
		last = part
		return Answer{Claims: []Claim{{Text: q.Output, SourceQuote: part.Source[:len(part.Source)/2], Verdict: Unsupported}}}, nil
	})
	require.NoError(t, err)
	assert.Equal(t, passagesNote, last.note)
	assert.NotNil(t, SeatConfig{ContextTokens: 4096, MaxTokens: 1024}.checkFits(promptFor(last)))
	assert.Nil(t, SeatConfig{ContextTokens: 16384, MaxTokens: 4096}.checkFits(promptFor(last)))
}
