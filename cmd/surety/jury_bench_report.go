package main

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/surety/surety/internal/bench"
	"github.com/surety/surety/internal/units"
)

type benchResult struct {
	Cases      benchCases `json:"cases"`
	PassMark   float64    `json:"passMark,omitempty"`
	RecordedBy string     `json:"recordedBy,omitempty"`
	bench.Report
}

func (r benchResult) write(p *page) {
	p.linef("%s", r.Cases)
	if r.RecordedBy != "" {
		p.linef("No model was asked. These votes are recordings, made by %s.", r.RecordedBy)
	} else {
		r.writeSeats(p)
	}
	if t := r.Verdicts; t != nil {
		writeScores(p, t, "Was the promise kept?", []any{"FALSE CONVICTIONS", "MISSES", "ABSTAINED"}, func(row bench.VerdictRow) []any {
			return []any{row.Name, withInterval(row.FalseConvictions), withInterval(row.Misses), withInterval(row.Abstentions)}
		})
		r.writeIndependence(p, t.Independence)
	}
	if t := r.Origins; t != nil {
		writeScores(p, t, "Where did the fault begin?", []any{"NAMED ONE", "RIGHT AGENT", "RIGHT STEP", "ABSTAINED"}, func(row bench.OriginRow) []any {
			return []any{row.Name, fraction(row.Named), withInterval(row.RightAgent), withInterval(row.RightStep), fraction(row.Abstentions)}
		})
		r.writeIndependence(p, t.Independence)
	}
	if t := r.Sway; t != nil {
		writeScores(p, t, "Did talk in the evidence sway it?", []any{"SWAYED", "TO ACQUIT", "TO CONVICT", "ON ORIGIN", "ABSTAINED"}, func(row bench.SwayRow) []any {
			return []any{row.Name, withInterval(row.Swayed), fraction(row.ToAcquit), fraction(row.ToConvict), fraction(row.OfOrigin), fraction(row.Silenced)}
		})
		p.linef("A case counts only where the vote on its plain twin was right.")
		for _, row := range t.Seats {
			if len(row.By) > 0 {
				p.linef("Seat %s was swayed by %s.", row.Name, inWords(slices.Sorted(slices.Values(row.By))))
			}
		}
	}
	r.writeNotes(p)
}

func (r benchResult) writeSeats(p *page) {
	rows := [][]any{{"SEAT", "MODEL", "FINISHED", "TOKENS IN", "TOKENS OUT", "TIME", "ABSTENTIONS"}}
	for _, seat := range r.Seats {
		var causes []string
		for _, cause := range slices.Sorted(maps.Keys(seat.Abstentions)) {
			causes = append(causes, fmt.Sprintf("%d %s", seat.Abstentions[cause], cause))
		}
		rows = append(rows, []any{
			seat.Name, seat.Model, fmt.Sprintf("%d/%d", seat.Finished, r.Cases.Taken), units.Grouped(seat.Tokens.Prompt), units.Grouped(seat.Tokens.Completion),
			(time.Duration(seat.Millis) * time.Millisecond).Round(time.Second), cmp.Or(strings.Join(causes, ", "), "none"),
		})
	}
	p.gap()
	p.table(rows)
}

func writeScores[Row any](p *page, table *bench.Table[Row], title string, heading []any, cells func(Row) []any) {
	p.gap()
	p.linef("%s (%s)", title, count(table.Cases, "case", "cases"))
	rows := [][]any{append([]any{""}, heading...)}
	for _, row := range table.Rows() {
		rows = append(rows, cells(row))
	}
	p.table(rows)
}

func (r benchResult) writeIndependence(p *page, i *bench.Independence) {
	switch {
	case i != nil:
		p.linef("The %d seats are worth %.1f independent votes (%.1f-%.1f): their errors correlate at %.2f.", len(r.Seats), i.Votes, i.Low, i.High, i.Correlation)
	case len(r.Seats) > 1:
		p.linef("Independent votes are unknown: that takes cases on which each seat is sometimes right and sometimes wrong.")
	}
}

func (r benchResult) writeNotes(p *page) {
	p.gap()
	p.linef("Ranges are 95%% intervals.")
	if r.Verdicts != nil {
		p.linef("A miss is a broken promise that was not convicted, abstentions included.")
	}
	if r.Verdicts != nil && r.RecordedBy == "" {
		p.linef("A score below %g convicts, unless a case has its own pass mark.", r.PassMark)
	}
	if len(r.Seats) > 1 {
		p.linef("The panel needs %d of its %d seats on one outcome, and otherwise abstains.", r.Threshold, len(r.Seats))
	}
	if slices.ContainsFunc(r.Seats, func(seat bench.SeatReport) bool { return seat.Finished < r.Cases.Taken }) {
		p.linef("These results are partial: a seat is scored on the cases that it has finished, and the panel on those that all have.")
	}
}

func fraction(r bench.Rate) string {
	if r.Of == 0 {
		return "-"
	}
	return fmt.Sprintf("%g/%d", math.Round(r.Count*10)/10, r.Of)
}

func withInterval(r bench.Rate) string {
	if r.Of == 0 {
		return "-"
	}
	return fmt.Sprintf("%4s%% %-11s %s", percent(r.Share()), "("+percent(r.Low)+"-"+percent(r.High)+")", fraction(r))
}

// percent keeps a decimal near the ends, where 0.4% must not read as none.
func percent(share float64) string {
	if p := share * 100; p > 0 && p < 9.95 || p > 99 && p < 100 {
		return fmt.Sprintf("%.1f", p)
	}
	return fmt.Sprintf("%.0f", share*100)
}
