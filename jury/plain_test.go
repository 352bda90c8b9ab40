package jury

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestTypesettingDoesNotHideAQuotation(t *testing.T) {
	const clean = "The café made a profit of 12 euros."
	for _, set := range []string{
		"The ca\u00adfé made a pro\u00adfit of 12 eu\u00adros.",
		"\ufeffThe café ma\u200bde a pro\u2060fit\ufe0f of 1\u200d2 euros.",
		"The cafe\u0301 made a proﬁt of １２ euros.",
		"The cafe\u00ad\u0301 made a profit of 12 euros.",
	} {
		for _, q := range []Question{{Source: set, Output: clean}, {Source: clean, Output: set}} {
			q.Kind = Faithfulness
			answer, err := checkReply(q, claimsJSON(claimJSON(clean, clean, Supported)))
			require.NoError(t, err, set)
			assert.InDelta(t, 1, answer.Score, 0)
			_, err = checkReply(q, claimsJSON(claimJSON(clean, "", Unsupported)))
			require.ErrorContains(t, err, "in the source too", set)
		}

		text := strings.Repeat("ﬁ\u00ad ", 50) + set
		found := wordsOf(text)
		places := found.find("café made a profit of 12 euros")
		require.Len(t, places, 1, set)
		assert.True(t, strings.HasPrefix(text[found.starts[places[0].From]:], "ca"), "offsets are the raw text's")
	}
	assert.True(t, isBlank("\u3164\ufe0f\u200b"))
}

func TestDifferentNumbersStayDifferent(t *testing.T) {
	for written, other := range map[string]string{"10²": "102", "1½": "11⁄2", "1①": "11", "5₂": "52", "1，200": "1,200", "3㎡": "3m2"} {
		_, found := newPassage("", "It is "+written+" now").find("is " + other)
		assert.False(t, found, written)
	}
}

func TestASourceWithoutSpacesSpeaksOfAClaimToo(t *testing.T) {
	for source, claims := range map[string][2]string{
		"本周黄金价格大幅下跌。":           {"黄金价格下跌", "央行维持利率不变"},
		"きんのねだんがおおきくさがった。":      {"ねだんがさがった", "あめはふらない"},
		"ราคาทองคำลดลงอย่างมาก": {"ราคาทองลดลง", "ฝนตกหนัก"},
	} {
		p := newPassage("", source)
		assert.True(t, p.speaksOf(claims[0]), claims[0])
		assert.False(t, p.speaksOf(claims[1]), claims[1])
	}
}

func TestOnlyATextThatIsMostlyPaddingLosesIt(t *testing.T) {
	indented := strings.Repeat("        return the value\n\n\n", 1000)
	assert.Equal(t, indented, unpadded(indented))
	assert.Equal(t, "a\n\nb c\nd", unpadded("a"+strings.Repeat("\n", 600)+"b \t c\r\n\u200bd"))

	q := edited(longBoth, func(q *Question) { q.Source = strings.ReplaceAll(q.Source, " ", strings.Repeat("\t", 100)) })
	answer, err := serve(t, scripted(t, falseGold)).seat(t, small).Ask(t.Context(), q)
	require.NoError(t, err)
	assert.InDelta(t, 0.95, answer.Score, 0)
	assert.NoError(t, Verify(q, answer))
}
