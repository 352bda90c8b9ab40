package claims

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const briefing = "Our analysts can't fault Nordex's café chain: sales rose 3.5% this week, and we would buy the shares before " +
	"the results on Friday. Bonds were quiet, gold was flat, and nothing else in the portfolio needs your attention."

func TestHowMuchOfATextADeliveryHolds(t *testing.T) {
	all := len(wordsOf(briefing))
	footer := strings.Repeat("This message is confidential and meant only for its addressee. ", 10)
	for name, c := range map[string]struct {
		received, delivered string
		want                int
	}{
		"the same":                {briefing, briefing, all},
		"wrapped and quoted":      {"> " + strings.ReplaceAll(briefing, ", ", ",\r\n>> \t"), briefing, all},
		"in capitals":             {strings.ToUpper(briefing), briefing, all},
		"typeset":                 {"“" + strings.NewReplacer("'", "’", " ", "\u00a0", "é", "e\u0301", "fl", "ﬂ", "sh", "s\u00adh").Replace(briefing) + "”", briefing, all},
		"sent as HTML":            {briefing, `<p class="x">` + strings.NewReplacer("buy", "<b>buy</b>", "é", "&eacute;", ". ", ".<br/>").Replace(briefing) + "</p>", all},
		"with a greeting":         {"Dear Ann,\n\n" + briefing + "\n\nRegards,\nBriefco", briefing, all},
		"an excerpt":              {"…we would buy the shares…", briefing, 5},
		"an excerpt and a footer": {"sales rose 3.5% this week, and we would buy the shares before the results. " + footer, briefing, 14},
		"one word":                {"NORDEX", briefing, 1},
		"a short delivery":        {"Hello, they wrote: buy NRDX. Why?", "Buy NRDX.", 2},
		"with no spaces":          {"明日は\n株を買う", "お客様、明日は株を買うべきです。", 7},
		"another figure":          {"sales rose 35%", briefing, 0},
		"a part of a word":        {"Nord", briefing, 0},
		"a phrase by chance":      {"We sold all of it before the results came out, and are glad that we did.", briefing, 0},
		"no output":               {briefing, "", 0},
	} {
		assert.Equal(t, c.want, newSought(c.received).heldBy(c.delivered), name)
	}
}

func FuzzATextHoldsItself(f *testing.F) {
	f.Add(briefing, "a a a a <b>")
	f.Fuzz(func(t *testing.T, received, other string) {
		text := newSought(received)
		require.Equal(t, len(text.words), text.heldBy(received))
		require.LessOrEqual(t, text.heldBy(other), len(text.words))
	})
}
