package view

import (
	"fmt"
	"strings"
	"time"

	"github.com/surety/surety/internal/units"
)

// Score is a pact's pass rate. A nil rate means that nothing was judged.
type Score struct {
	Rate     *units.Bps
	Required units.Bps
	Standing Badge
	Days     []DayScore // oldest first
}

// DayScore is the pass rate of the runs that began on one day.
type DayScore struct {
	Day  time.Time
	Rate *units.Bps
}

// The chart's heights are pixels and its widths percentages, so its text keeps its size on a phone.
const (
	chartTop, chartBottom = 12, 152
	chartLeft, chartRight = 2, 98
)

type chart struct {
	Alt         string
	Grid        []chartLine
	Required    chartLine
	Points      []chartPoint
	First, Last string
}

type chartLine struct {
	Y    int
	Text string
}

type chartPoint struct {
	X, FromX string // FromX and FromY are those of the point before, if there is one
	Y, FromY int
	Text     string
	Tone     Tone
}

// Chart lays out the days' scores. It is nil if no day has one.
func (s Score) Chart() any {
	const dayFormat = "2 Jan"
	height := func(rate units.Bps) int { return chartBottom - int(rate)*(chartBottom-chartTop)/int(units.Whole) }
	c := chart{Required: chartLine{height(s.Required), s.Required.String()}}
	for _, rate := range []units.Bps{0, units.Whole / 2, units.Whole} {
		c.Grid = append(c.Grid, chartLine{height(rate), rate.String()})
	}
	var words []string
	var before chartPoint
	for i, day := range s.Days {
		if day.Rate == nil {
			continue
		}
		point := chartPoint{
			X: fmt.Sprintf("%.2f%%", chartLeft+float64(i*(chartRight-chartLeft))/float64(max(len(s.Days)-1, 1))), Y: height(*day.Rate),
			FromX: before.X, FromY: before.Y, Text: fmt.Sprintf("%s: %s", day.Day.Format(dayFormat), day.Rate), Tone: Info,
		}
		if *day.Rate < s.Required {
			point.Tone = Bad
		}
		c.Points, words, before = append(c.Points, point), append(words, point.Text), point
	}
	if len(words) == 0 {
		return nil
	}
	c.First, c.Last = s.Days[0].Day.Format(dayFormat), s.Days[len(s.Days)-1].Day.Format(dayFormat)
	c.Alt = "The score of each day with a judged run. " + strings.Join(words, "; ") + "."
	return c
}
