package view

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/lineage"
)

// mostRows is the depth beyond which the rows between marked entries are folded.
const mostRows = 8

// Lineage is a run's entries, and what they consumed.
type Lineage struct {
	Nodes []lineage.Node // in log order
	Marks map[common.Hash][]Badge
}

// group is the entries of one box. A marked entry is always alone in its own.
type group struct {
	row     int
	nodes   []lineage.Node
	parents []*group
}

// rows returns each entry's row, which is below those of all that it consumed. In a long chain, each
// stretch of rows with no mark becomes one.
func (l Lineage) rows() map[common.Hash]int {
	rows, marked, deepest := make(map[common.Hash]int, len(l.Nodes)), map[int]bool{}, 0
	for _, node := range l.Nodes {
		row := 0
		for _, parent := range node.Consumes {
			row = max(row, rows[parent]+1)
		}
		rows[node.ID], deepest = row, max(deepest, row)
		marked[row] = marked[row] || len(l.Marks[node.ID]) > 0
	}
	if deepest < mostRows {
		return rows
	}
	marked[0], marked[deepest] = true, true
	folded := make([]int, deepest+1)
	for row := 1; row <= deepest; row++ {
		if folded[row] = folded[row-1]; marked[row] || marked[row-1] {
			folded[row]++
		}
	}
	for id, row := range rows {
		rows[id] = folded[row]
	}
	return rows
}

// fold divides the entries among boxes. A row has no more than fit across, unless its marks need more.
func (l Lineage) fold(across int) (rows [][]*group) {
	rowOf, byRow := l.rows(), map[int][]lineage.Node{}
	for _, node := range l.Nodes {
		byRow[rowOf[node.ID]] = append(byRow[rowOf[node.ID]], node)
	}
	groupOf := make(map[common.Hash]*group, len(l.Nodes))
	for _, row := range slices.Sorted(maps.Keys(byRow)) {
		var groups []*group
		for _, nodes := range l.foldRow(byRow[row], groupOf, across) {
			g := &group{row: len(rows), nodes: nodes}
			for _, node := range nodes {
				for _, id := range node.Consumes {
					if parent := groupOf[id]; parent != nil && parent.row < g.row && !slices.Contains(g.parents, parent) {
						g.parents = append(g.parents, parent)
					}
				}
				groupOf[node.ID] = g
			}
			groups = append(groups, g)
		}
		rows = append(rows, groups)
	}
	return rows
}

// foldRow is given the boxes of the rows above.
func (l Lineage) foldRow(nodes []lineage.Node, above map[common.Hash]*group, across int) (boxes [][]lineage.Node) {
	var unmarked []lineage.Node
	byRole, chained := map[string][]lineage.Node{}, false
	for _, node := range nodes {
		chained = chained || slices.ContainsFunc(node.Consumes, func(id common.Hash) bool { return above[id] == nil })
		if len(l.Marks[node.ID]) > 0 {
			boxes = append(boxes, []lineage.Node{node})
		} else {
			unmarked, byRole[node.Role] = append(unmarked, node), append(byRole[node.Role], node)
		}
	}
	var rest [][]lineage.Node
	for _, alike := range byRole {
		if len(boxes)+len(unmarked) > across {
			rest = append(rest, alike)
		} else {
			rest = slices.AppendSeq(rest, slices.Chunk(alike, 1))
		}
	}
	if len(rest) > 1 && (chained || len(boxes)+len(rest) > across) {
		rest = [][]lineage.Node{unmarked}
	}
	boxes = append(boxes, rest...)
	slices.SortFunc(boxes, func(a, b []lineage.Node) int { return cmp.Compare(a[0].Index, b[0].Index) })
	return boxes
}

// title names a box, and detail says which entries it holds.
func (g *group) title() string {
	role := g.nodes[0].Role
	if slices.ContainsFunc(g.nodes, func(n lineage.Node) bool { return n.Role != role }) {
		return "several roles"
	}
	return role
}

func (g *group) detail() string {
	if len(g.nodes) > 1 {
		return Count(len(g.nodes), "entry", "entries")
	}
	return fmt.Sprintf("entry %d", g.nodes[0].Index)
}
