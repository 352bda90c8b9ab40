package view

import (
	"crypto/sha256"
	"encoding/base64"
	"html"
	"math/big"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/internal/lineage"
	"github.com/surety/surety/internal/units"
)

func spelt(p Passage) string {
	var text strings.Builder
	for _, span := range p {
		switch {
		case span.Marked:
			text.WriteString("[" + span.Text + "]")
		case span.Omitted > 0:
			text.WriteString("…")
		default:
			text.WriteString(span.Text)
		}
	}
	return text.String()
}

func TestHighlight(t *testing.T) {
	for want, quotations := range map[string][]string{
		"[Gold  rose\n7%], it’s said (twice).": {"gold rose 7%"},
		"Gold  rose\n7%, [it’s said (twice)].": {"it's said", "said (twice)"},
		"Gold  rose\n7%, it’s said (twice).":   {"old", "", " ", ".*", "\xff"},
	} {
		assert.Equal(t, want, spelt(Highlight("Gold  rose\n7%, it’s said (twice).", quotations...)))
	}
}

func TestALongTextKeepsItsHighlights(t *testing.T) {
	padding := strings.Repeat("é€ ", 100_000)
	shown := spelt(Highlight(padding+"the fault "+padding, "the fault"))
	assert.Regexp(t, `^é€.*….*\[the fault\].*…$`, shown)
	assert.Less(t, len(shown), 3000)
	assert.True(t, utf8.ValidString(shown))
}

func TestAnyLineageFoldsToAFewBoxesAndKeepsItsMarks(t *testing.T) {
	id := func(i int) common.Hash { return common.BigToHash(big.NewInt(int64(i + 1))) }
	random := rand.New(rand.NewPCG(1, 2))
	for range 100 {
		size, reach, roles := 1+random.IntN(600), 1<<random.IntN(10), 1+random.IntN(16)
		l := Lineage{Marks: map[common.Hash][]Badge{id(random.IntN(size)): {{"failing", Bad}}}}
		l.Marks[id(random.IntN(size))] = []Badge{{"origin", Warn}}
		for i := range size {
			node := lineage.Node{ID: id(i), Index: int64(i), Role: string(rune('a' + random.IntN(roles)))}
			for range min(i, 1+random.IntN(2)) {
				node.Consumes = append(node.Consumes, id(i-1-random.IntN(min(i, reach))))
			}
			l.Nodes = append(l.Nodes, node)
		}
		rows, held := l.fold(2), 0
		require.LessOrEqual(t, len(rows), mostRows)
		for _, row := range rows {
			require.LessOrEqual(t, len(row), 3, "two marks, and one box for the rest")
			for _, g := range row {
				held += len(g.nodes)
				for _, node := range g.nodes {
					require.True(t, len(g.nodes) == 1 || l.Marks[node.ID] == nil, "a marked entry was folded")
				}
			}
		}
		require.Equal(t, size, held)
	}
}

func TestAPooledFlowNamesWhoPaid(t *testing.T) {
	f := Flow{
		Bond: Account{"joint bond", "pooled", 3 * units.OneUSDC}, Counterparty: Account{Name: "firm"}, Pooled: true,
		Sources: []Account{{Part: "operator", Amount: units.OneUSDC}, {Part: "writer", Amount: 2 * units.OneUSDC}},
	}
	assert.Equal(t, "The joint bond paid firm 3.00 USDC. It took 1.00 USDC from the operator and 2.00 USDC from the writer.", f.Words())
}

func TestAFileAllowsOnlyItsOwnStyle(t *testing.T) {
	var file strings.Builder
	require.NoError(t, File{Name: "</title><script>", Cases: []Case{{Run: Link{"run a", "/console/run"}}}}.Render(&file))
	style := regexp.MustCompile(`(?s)<style>(.*)</style>`).FindStringSubmatch(file.String())
	hash := sha256.Sum256([]byte(style[1]))
	assert.Contains(t, html.UnescapeString(file.String()), "default-src 'none'; style-src 'sha256-"+base64.StdEncoding.EncodeToString(hash[:])+"'")
	assert.NotRegexp(t, `<script|<link|src=|href="[^#]`, file.String())
}
