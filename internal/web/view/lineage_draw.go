package view

import (
	"fmt"
	"strings"

	"github.com/surety/surety/internal/textfile"
)

// Two boxes fit side by side on a phone. The figures are pixels.
const (
	boxWidth, boxHeight = 148, 68
	boxGap, rowGap      = 14, 38
	boxNameFits         = 18
	arrowHead           = 5
)

type lineageDrawing struct {
	Width, Height       int
	BoxWidth, BoxHeight int
	Boxes               []lineageBox
	Arrows              []string
}

type lineageBox struct {
	X, Y                int
	Title, Detail, Mark string
	Tone                Tone
	Folded              bool
	Words               string // for a reader who cannot see it
}

// Drawing lays the lineage out from top to bottom, for a space that fits so many boxes across.
func (l Lineage) Drawing(across int) any {
	const margin = 6 // for the boxes behind a folded one
	rows, widest := l.fold(across), 0
	for _, row := range rows {
		widest = max(widest, len(row))
	}
	d := lineageDrawing{
		Width: widest*(boxWidth+boxGap) - boxGap + margin, Height: len(rows)*(boxHeight+rowGap) - rowGap + margin,
		BoxWidth: boxWidth, BoxHeight: boxHeight,
	}
	placed := map[*group]lineageBox{}
	for _, row := range rows {
		for i, g := range row {
			box := l.box(g)
			box.X, box.Y = 1+(2*i+widest-len(row))*(boxWidth+boxGap)/2, 1+g.row*(boxHeight+rowGap)
			for _, parent := range g.parents {
				d.Arrows = append(d.Arrows, arrow(placed[parent], box, g.row-parent.row > 1))
			}
			placed[g], d.Boxes = box, append(d.Boxes, box)
		}
	}
	return d
}

func (l Lineage) box(g *group) lineageBox {
	box := lineageBox{Title: textfile.Clip(g.title(), boxNameFits), Detail: g.detail(), Tone: Plain, Folded: len(g.nodes) > 1}
	box.Words = g.title() + ", " + g.detail()
	var marks, parents []string
	for _, mark := range l.Marks[g.nodes[0].ID] {
		if marks = append(marks, mark.Text); box.Tone != Bad {
			box.Tone = mark.Tone
		}
	}
	if len(marks) > 0 {
		box.Mark = textfile.Clip(Capital(strings.Join(marks, ", ")), boxNameFits)
		box.Words += " (" + strings.Join(marks, ", ") + ")"
	}
	for _, parent := range g.parents {
		parents = append(parents, parent.title()+", "+parent.detail())
	}
	if len(parents) > 0 {
		box.Words += ", consumed " + strings.Join(parents, " and ")
	}
	return box
}

// arrow leads from what was consumed. One that skips a row keeps to the gap beside its first box.
func arrow(from, to lineageBox, skips bool) string {
	x1, y1, x2, y2 := from.X+boxWidth/2, from.Y+boxHeight, to.X+boxWidth/2, to.Y-1
	curve := func(x1, y1, x2, y2 int) string {
		return fmt.Sprintf(" C%d %d %d %d %d %d", x1, (y1+y2)/2, x2, (y1+y2)/2, x2, y2)
	}
	path := fmt.Sprintf("M%d %d", x1, y1)
	if skips {
		side := from.X + boxWidth + boxGap/2
		path += curve(x1, y1, side, y1+rowGap) + fmt.Sprintf(" V%d", y2-rowGap)
		x1, y1 = side, y2-rowGap
	}
	return path + curve(x1, y1, x2, y2-arrowHead) + fmt.Sprintf(" v%[1]d m-%[1]d -%[1]d l%[1]d %[1]d l%[1]d -%[1]d", arrowHead)
}
