package lineage_test

import (
	"math/big"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/lineage"
)

func id(index int) common.Hash { return common.BigToHash(big.NewInt(int64(index))) }

type log []lineage.Node

func (l *log) add(role string, consumes ...int) int {
	node := lineage.Node{ID: id(len(*l)), Index: int64(len(*l)), Kind: evidence.KindWork, Role: role}
	for _, parent := range consumes {
		node.Consumes = append(node.Consumes, id(parent))
	}
	*l = append(*l, node)
	return len(*l) - 1
}

func (l *log) graph(t *testing.T, root int, direction lineage.Direction) *lineage.Graph {
	graph, err := lineage.New(id(root), direction, *l, false)
	require.NoError(t, err)
	return graph
}

func tree(g *lineage.Graph) string { return strings.ReplaceAll(g.Tree(true), "  0x00000000", "") }

func TestADiamondIsDrawnOnce(t *testing.T) {
	var l log
	note := l.add("researcher")
	sent := l.add("sender", l.add("summarizer", note), l.add("checker", note))
	assert.Equal(t, `#3 sender
├─ #1 summarizer
│  └─ #0 researcher
└─ #2 checker
   └─ #0 researcher  (see above)
`, tree(l.graph(t, sent, lineage.Ancestors)))
	assert.Contains(t, l.graph(t, sent, lineage.Ancestors).Dot(true), "n1 -> n0;\n  n2 -> n0;\n  n3 -> n1;\n  n3 -> n2;\n")
	assert.Contains(t, l.graph(t, note, lineage.Descendants).Mermaid(true), "n0 --> n1\n  n0 --> n2\n  n1 --> n3\n  n2 --> n3\n")
}

func TestManyDeliveriesAreFolded(t *testing.T) {
	var l log
	note := l.add("researcher")
	for range 4200 {
		l.add("sender", l.add("translator", note))
	}
	l.add("auditor", 4000)
	graph := l.graph(t, note, lineage.Descendants)
	assert.Equal(t, `#0 researcher
└─ 4200 × translator (#1 to #8399)
   └─ 4200 × sender (#2 to #8400)
      └─ #8401 auditor
`, tree(graph))
	assert.Len(t, graph.Boxes(false), len(l))
}

func TestALongChainStaysNarrow(t *testing.T) {
	var l log
	last := l.add("agent")
	for range 1000 {
		last = l.add("agent", last)
	}
	drawn := tree(l.graph(t, last, lineage.Ancestors))
	assert.Contains(t, drawn, "└─ #988 agent  (continued below)\n\n#988 agent\n")
	assert.True(t, strings.HasSuffix(drawn, "└─ #0 agent\n"))
	for line := range strings.Lines(drawn) {
		require.Less(t, len(line), 80)
	}
}

func TestNamesStayText(t *testing.T) {
	var l log
	l.add("a\"];\x1b<b>`\\N&lt;")
	graph := l.graph(t, 0, lineage.Ancestors)
	assert.NotContains(t, graph.Tree(true), "\x1b")
	assert.Contains(t, graph.Dot(true), `[label="#0 a\"];\\x1b<b>`+"`"+`\\N&amp;lt;\n0x00000000"];`)
	assert.Contains(t, graph.Mermaid(true), `n0["#35;0 a#34;#93;#59;#92;x1b#60;b#62;#96;#92;N#38;lt#59;<br>0x00000000"]`)
}

func TestAFalseLineageIsRefused(t *testing.T) {
	var l log
	sent := l.add("sender", l.add("researcher"))
	l.add("stranger")
	for want, nodes := range map[string]log{"lacks that entry": l[:1], "which entry 1 consumed": l[1:2], "not in the lineage": l} {
		_, err := lineage.New(id(sent), lineage.Ancestors, nodes, false)
		assert.ErrorContains(t, err, want)
	}
}
