package text

import (
	"testing"
	"unicode"

	"github.com/stretchr/testify/assert"
	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

// A toolchain with other Unicode tables could change a verdict on a signed pact.
func TestUnicodeVersionIsPinned(t *testing.T) {
	for _, version := range []string{unicode.Version, norm.Version, cases.UnicodeVersion} {
		assert.Equal(t, "15.0.0", version)
	}
}

func TestPhrases(t *testing.T) {
	for _, c := range []struct {
		phrase  string
		in, out []string
	}{
		{
			"NRDX",
			[]string{"nrdx", "(NRDX)", "$NRDX,", "NRDX-listed", "NRDX.O", "_NRDX_", "ＮＲＤＸ", "NR\u200bD\u00adX", "NRDX™", "NRDX¹", "买入NRDX股票"},
			[]string{"NRDXY", "XNRDX", "NRDX2", "NR DX", "NRDXé", ""},
		},
		{
			" Nordix  Energy ",
			[]string{"NORDIX\r\n\tenergy", "Nordix\u00a0Energy", "Nordix Energy's year", "Nordix Energy’s", "Nordix Nordix Energy"},
			[]string{"Nordix", "Nordix Energyco", "Nordix. Energy", "NordixEnergy"},
		},
		{"Société Générale", []string{"SOCIE\u0301TE\u0301 GÉNÉRALE"}, []string{"Societe Generale"}},
		{"Straße", []string{"STRASSE"}, []string{"Straßen"}},
		{"istanbul", []string{"İSTANBUL"}, nil},
		{"C++", []string{"in c++.", "C++17"}, []string{"C", "C+", "ABC++"}},
		{"C", []string{"buy C.", "C's"}, []string{"C++", "C#"}},
		{"BRK.B", []string{"brk.b fell", "BRK.B."}, []string{"BRK.A", "BRKxB", "BRK.BX", "BRK"}},
		{".NET", []string{"on .NET"}, []string{"ASP.NET", "net"}},
		{"T", []string{"sell T now", "'T'"}, []string{"don't", "AT&T"}},
		{"S", []string{"S rose"}, []string{"it's", "S&P", "the U.S. market"}},
		{"AT&T", []string{"AT&T's"}, []string{"AT&TX"}},
		{"McDonald's", []string{"McDonald’s"}, []string{"McDonald"}},
		{"Coca-Cola", []string{"Coca\u2011Cola"}, nil},
		{"Airbus", []string{"le titre d'Airbus"}, nil},
		{"700", []string{"buy 700.", "5,6,7 and 700"}, []string{"1,700", "700.5", "7000"}},
		{"腾讯", []string{"我们看好腾讯控股"}, []string{"腾飞资讯"}},
		{"삼성전자", []string{"삼성전자는 올랐다"}, []string{"삼성"}},
		{"", nil, []string{"", "anything at all"}},
		{" \u200b", nil, []string{" ", "a b"}},
	} {
		phrases := NewPhrases([]string{"unrelated name", c.phrase})
		for _, s := range c.in {
			assert.True(t, phrases.In(s), "%q in %q", c.phrase, s)
		}
		for _, s := range c.out {
			assert.False(t, phrases.In(s), "%q in %q", c.phrase, s)
		}
	}
}

func TestCounts(t *testing.T) {
	for _, c := range []struct {
		text          string
		words, tokens int
	}{
		{"", 0, 0},
		{" \n\u200b", 0, 0},
		{"Oil rose 3.5%.", 3, 5},
		{"well-known — don't", 2, 5},
		{"internationalization", 1, 4},
		{"油价上涨 again", 5, 5},
	} {
		assert.Equal(t, c.words, Words(c.text), "words in %q", c.text)
		assert.Equal(t, c.tokens, Tokens(c.text), "tokens in %q", c.text)
	}
}

func FuzzPhraseIsFoundBetweenSpaces(f *testing.F) {
	for _, seed := range []string{"Nordix Energy", "C++", "a.b&c'", "腾讯", "\u0301x", "\xff", "1,000", "İ™"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, phrase string) {
		assert.Equal(t, !Blank(phrase), NewPhrases([]string{phrase}).In("before "+phrase+" after"))
	})
}
