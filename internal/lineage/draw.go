package lineage

import (
	"fmt"
	"strings"
	"unicode"
)

// maxDepth is how far a tree is indented before it goes on as a new one.
const maxDepth = 12

// Tree draws the graph for a terminal. A box that is reached again is named, and not repeated.
func (g *Graph) Tree(fold bool) string {
	t := tree{boxes: g.Boxes(fold), drawn: map[int]bool{0: true}, roots: []int{0}}
	for i := 0; i < len(t.roots); i++ {
		if i > 0 {
			t.text.WriteString("\n")
		}
		t.draw(t.roots[i], "", 0)
	}
	return t.text.String()
}

type tree struct {
	boxes []Box
	drawn map[int]bool
	roots []int
	text  strings.Builder
}

func (t *tree) draw(place int, indent string, depth int) {
	box := t.boxes[place]
	if depth == maxDepth && len(box.Onward) > 0 {
		t.roots = append(t.roots, place)
		t.text.WriteString(box.title() + "  (continued below)\n")
		return
	}
	t.text.WriteString(strings.Join(append([]string{box.title()}, box.details()...), "  ") + "\n")
	for i, next := range box.Onward {
		branch, below := "├─ ", "│  "
		if i == len(box.Onward)-1 {
			branch, below = "└─ ", "   "
		}
		t.text.WriteString(indent + branch)
		if t.drawn[next] {
			t.text.WriteString(t.boxes[next].title() + "  (see above)\n")
			continue
		}
		t.drawn[next] = true
		t.draw(next, indent+below, depth+1)
	}
}

// Dot draws the graph in Graphviz's language. Arrows follow the work, from what was consumed.
func (g *Graph) Dot(fold bool) string {
	escape := strings.NewReplacer(`\`, `\\`, `"`, `\"`, "&", "&amp;").Replace
	return "digraph lineage {\n  rankdir=LR;\n  node [shape=box];\n" +
		g.diagram(fold, escape, `\n`, "  n%d [label=\"%s\"];\n", "  n%d -> n%d;\n") + "  n0 [penwidth=3];\n}\n"
}

// Mermaid is Dot for a Mermaid flowchart.
func (g *Graph) Mermaid(fold bool) string {
	return "flowchart LR\n" +
		g.diagram(fold, escapeMermaid, "<br>", "  n%d[\"%s\"]\n", "  n%d --> n%d\n") + "  style n0 stroke-width:3px\n"
}

// escapeMermaid lets through only what is harmless, since a label is read as Markdown and as HTML.
func escapeMermaid(text string) string {
	var escaped strings.Builder
	for _, r := range text {
		if unicode.IsLetter(r) || unicode.IsDigit(r) || strings.ContainsRune(" -×", r) {
			escaped.WriteRune(r)
		} else {
			fmt.Fprintf(&escaped, "#%d;", r)
		}
	}
	return escaped.String()
}

func (g *Graph) diagram(fold bool, escape func(string) string, lineBreak, nodeFormat, edgeFormat string) string {
	var nodes, edges strings.Builder
	for place, box := range g.Boxes(fold) {
		label := escape(box.title())
		for _, detail := range box.details() {
			label += lineBreak + escape(detail)
		}
		fmt.Fprintf(&nodes, nodeFormat, place, label)
		for _, next := range box.Onward {
			from, to := next, place
			if g.Direction == Descendants {
				from, to = to, from
			}
			fmt.Fprintf(&edges, edgeFormat, from, to)
		}
	}
	return nodes.String() + edges.String()
}
