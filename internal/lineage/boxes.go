package lineage

import (
	"fmt"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/textfile"
)

// foldAbove is the most alike neighbours that are drawn one by one.
const foldAbove = 4

// Box is one node of a drawing: an entry, or many alike.
type Box struct {
	Nodes  []Node // in log order
	Onward []int  // the places of the boxes one step further from the root
	Nested bool   // it is in another pact than the root
}

// Boxes lays the graph out, with the root's box first. To fold is to put the neighbours of a box
// that share a role and a run into one, if they are many.
func (g *Graph) Boxes(fold bool) []Box {
	members, boxOf := [][]int{{g.root}}, map[int]int{g.root: 0}
	var boxes []Box
	for place := 0; place < len(members); place++ {
		box := Box{Nested: g.Nodes[members[place][0]].Pact != g.Nodes[g.root].Pact}
		var neighbours []int
		for _, i := range members[place] {
			box.Nodes, neighbours = append(box.Nodes, g.Nodes[i]), append(neighbours, g.onward[i]...)
		}
		neighbours = distinct(neighbours)
		unplaced := slices.DeleteFunc(slices.Clone(neighbours), func(i int) bool { _, placed := boxOf[i]; return placed })
		for _, group := range g.group(unplaced, fold) {
			for _, i := range group {
				boxOf[i] = len(members)
			}
			members = append(members, group)
		}
		for _, i := range neighbours {
			if boxOf[i] != place {
				box.Onward = append(box.Onward, boxOf[i])
			}
		}
		box.Onward = distinct(box.Onward)
		boxes = append(boxes, box)
	}
	return boxes
}

// group divides nodes among new boxes, in the order of each box's first.
func (g *Graph) group(nodes []int, fold bool) (groups [][]int) {
	type likeness struct {
		pact      common.Hash
		role, run string
	}
	likenessOf := func(i int) likeness { return likeness{g.Nodes[i].Pact, g.Nodes[i].Role, g.Nodes[i].Run} }
	alike := map[likeness][]int{}
	for _, i := range nodes {
		alike[likenessOf(i)] = append(alike[likenessOf(i)], i)
	}
	for _, i := range nodes {
		if group := alike[likenessOf(i)]; !fold || len(group) <= foldAbove {
			groups = append(groups, []int{i})
		} else if group[0] == i {
			groups = append(groups, group)
		}
	}
	return groups
}

func distinct(places []int) []int {
	slices.Sort(places)
	return slices.Compact(places)
}

// title names the box. Like details, it is printable text on one line.
func (b Box) title() string {
	first, last := b.Nodes[0], b.Nodes[len(b.Nodes)-1]
	role := textfile.Printable(first.Role)
	switch {
	case len(b.Nodes) > 1:
		return fmt.Sprintf("%d × %s (#%d to #%d)", len(b.Nodes), role, first.Index, last.Index)
	case first.Kind != evidence.KindWork:
		return fmt.Sprintf("#%d %s (%s)", first.Index, role, textfile.Printable(string(first.Kind)))
	}
	return fmt.Sprintf("#%d %s", first.Index, role)
}

func (b Box) details() (details []string) {
	first := b.Nodes[0]
	if b.Nested {
		details = append(details, "pact "+first.Pact.Hex()[:10])
	}
	if first.Run != "" {
		details = append(details, "run "+textfile.Printable(first.Run))
	}
	if ended := slices.MaxFunc(b.Nodes, func(x, y Node) int { return x.Ended.Compare(y.Ended) }).Ended; !ended.IsZero() {
		details = append(details, ended.UTC().Format(time.RFC3339))
	}
	if len(b.Nodes) == 1 {
		details = append(details, first.ID.Hex()[:10])
	}
	return details
}
