package view

import (
	"fmt"
	"strings"

	"github.com/surety/surety/internal/textfile"
	"github.com/surety/surety/internal/units"
)

// Flow is a case's money: out of the bond to the counterparty, and in from those who bear it.
type Flow struct {
	Bond, Counterparty Account // each with what the claim paid
	Sources            []Account
	Pending            bool // the claim is open, and the amounts are what it would pay
	Pooled             bool // the sources paid the claim itself, and no clawback
	Recovering         bool // a clawback is open
	Unbonded           bool // the terms put no money at stake
}

// Account is a party to a flow.
type Account struct {
	Part, Name string
	Amount     units.USDC
}

// Recovered returns what the sources paid.
func (f Flow) Recovered() (sum units.USDC) {
	for _, source := range f.Sources {
		sum += source.Amount
	}
	return sum
}

// Borne returns what the bond's owner is left to bear.
func (f Flow) Borne() units.USDC { return f.Bond.Amount - f.Recovered() }

// Words says what the drawing shows.
func (f Flow) Words() string {
	if f.Pending {
		return fmt.Sprintf("If the claim is upheld, the %s pays %s up to %s.", f.Bond.Part, f.Counterparty.Name, f.Bond.Amount)
	}
	words := fmt.Sprintf("The %s paid %s %s.", f.Bond.Part, f.Counterparty.Name, f.Bond.Amount)
	var parts []string
	for _, source := range f.Sources {
		parts = append(parts, fmt.Sprintf("%s from the %s", source.Amount, source.Part))
	}
	if last := len(parts) - 1; last > 0 {
		parts = []string{strings.Join(parts[:last], ", "), parts[last]}
	}
	switch sources := strings.Join(parts, " and "); {
	case f.Pooled:
		return words + " It took " + sources + "."
	case f.Recovering:
		return words + " The clawback from the agents is still open."
	case sources != "" && f.Borne() > 0:
		return fmt.Sprintf("%s The operator clawed back %s, and bears %s itself.", words, sources, f.Borne())
	case sources != "":
		return fmt.Sprintf("%s The operator clawed back %s.", words, sources)
	}
	return words
}

// As in the chart, heights are pixels and widths percentages.
const (
	flowBand     = 96 // the height of the whole amount
	flowLabel    = 54 // the room above a node for its three lines
	flowGap      = 14
	flowThinnest = 3
	flowNameFits = 14
	flowTextFits = 20 // the least height of a ribbon with words in it
)

type flowDrawing struct {
	Height  int
	Nodes   []flowNode
	Ribbons []flowRibbon
}

type flowNode struct {
	X, Shift, Y, Height int // Shift, in pixels, keeps the node within the drawing
	Anchor              string
	Part, Name, Amount  string
	Tone                Tone
}

type flowRibbon struct {
	Path string
	Text string // at X and Y, if it fits
	X, Y int
	Tone Tone
}

// Drawing lays the flow out from left to right. It is nil if no money moved, or can.
func (f Flow) Drawing() any {
	whole := f.Bond.Amount
	if whole <= 0 {
		return nil
	}
	var d flowDrawing
	node := func(a Account, x, y, height int, amount string, tone Tone) {
		n := flowNode{
			X: x, Shift: -x / 10, Y: y, Height: height, Anchor: []string{"start", "middle", "end"}[x/50],
			Part: textfile.Clip(Capital(a.Part), flowNameFits), Name: textfile.Clip(a.Name, flowNameFits), Amount: amount, Tone: tone,
		}
		d.Nodes, d.Height = append(d.Nodes, n), max(d.Height, y+height)
	}
	ribbon := func(x1, x2, y1, y2, height1, height2 int, text string, tone Tone) {
		bend := (x1 + x2) / 2
		r := flowRibbon{Tone: tone, X: bend, Y: (2*y1 + 2*y2 + height1 + height2) / 4}
		r.Path = fmt.Sprintf("M%d %d C%d %d %d %d %d %d v%d C%d %d %d %d %d %d z",
			x1, y1, bend, y1, bend, y2, x2, y2, height2, bend, y2+height2, bend, y1+height1, x1, y1+height1)
		if y1 == y2 && height1 >= flowTextFits {
			r.Text = text
		}
		d.Ribbons = append(d.Ribbons, r)
	}
	heightOf := func(amount units.USDC) int { return int(float64(amount) / float64(whole) * flowBand) }

	inward := "Clawback →"
	if f.Pooled {
		inward = "Share →"
	}
	bondX, y, sum := 0, flowLabel, units.USDC(0)
	for _, source := range f.Sources {
		bondX = 50
		height, from := max(heightOf(source.Amount), flowThinnest), heightOf(sum)
		sum += source.Amount
		node(source, 0, y, height, "−"+figure(source.Amount), Warn)
		ribbon(0, bondX, y, flowLabel+from, height, heightOf(sum)-from, inward, Warn)
		y += height + flowGap + flowLabel
	}
	paid, received := "−"+figure(f.Borne()), "+"+figure(whole)
	switch {
	case f.Pending:
		paid, received = "at stake", "up to "+figure(whole)
	case f.Pooled:
		paid = figure(whole)
	case f.Borne() == 0:
		paid = "net 0.00"
	case len(f.Sources) > 0:
		paid = "net " + paid
	}
	node(f.Bond, bondX, flowLabel, flowBand, paid, Info)
	node(f.Counterparty, 100, flowLabel, flowBand, received, Good)
	ribbon(bondX, 100, flowLabel, flowLabel, flowBand, flowBand, "Claim →", Good)
	return d
}
