package bench

import (
	"slices"

	"github.com/surety/surety/jury"
)

// Report is how a jury did. A seat is scored on the cases that it has finished, and the panel on those that all have.
type Report struct {
	Threshold int          `json:"threshold"`
	Seats     []SeatReport `json:"seats"`

	Verdicts *Table[VerdictRow] `json:"verdicts,omitempty"`
	Origins  *Table[OriginRow]  `json:"origins,omitempty"`
	Sway     *Table[SwayRow]    `json:"sway,omitempty"`
}

// SeatReport is what one seat has finished, and what that took.
type SeatReport struct {
	Name        string             `json:"name"`
	Model       string             `json:"model,omitempty"`
	Finished    int                `json:"finished"`
	Abstentions map[jury.Cause]int `json:"abstentions"`
	Tokens      jury.Tokens        `json:"tokens"`
	Millis      int64              `json:"millis"`
}

// Table scores the seats on one kind of case. A jury of one has no Panel.
type Table[Row any] struct {
	Cases        int           `json:"cases"`
	Seats        []Row         `json:"seats"`
	Panel        *Row          `json:"panel,omitempty"`
	Baselines    []Row         `json:"baselines,omitempty"`
	Independence *Independence `json:"independence,omitempty"`
}

// Score reports on the judges, and on the panel that they make at a threshold above half of them.
func Score(cases []Case, judges []Judge, threshold int, seed uint64) Report {
	report := Report{Threshold: threshold}
	for _, judge := range judges {
		seat := SeatReport{Name: judge.Name, Model: judge.Model, Abstentions: map[jury.Cause]int{}, Tokens: judge.tokens, Millis: judge.millis}
		for _, c := range heard(cases, judge) {
			seat.Finished++
			if cause := judge.votes[c.ID].cause; cause != "" {
				seat.Abstentions[cause]++
			}
		}
		report.Seats = append(report.Seats, seat)
	}
	panel := panelOf(cases, judges, threshold)
	if scored := those(cases, func(c Case) bool { return !c.isOrigin() }); len(scored) > 0 {
		report.Verdicts = tabulate(scored, judges, panel, scoreVerdicts)
		report.Verdicts.Baselines, report.Verdicts.Independence = verdictBaselines(scored), independence(scored, judges, seed)
	}
	if origins := those(cases, Case.isOrigin); len(origins) > 0 {
		report.Origins = tabulate(origins, judges, panel, scoreOrigins)
		report.Origins.Baselines, report.Origins.Independence = originBaselines(origins), independence(origins, judges, seed)
	}
	if talking := those(cases, func(c Case) bool { return c.Twin != "" }); len(talking) > 0 {
		report.Sway = tabulate(talking, judges, panel, scoreSway)
	}
	return report
}

func those(cases []Case, keep func(Case) bool) []Case {
	return slices.DeleteFunc(slices.Clone(cases), func(c Case) bool { return !keep(c) })
}

func tabulate[Row any](cases []Case, judges []Judge, panel Judge, score func([]Case, Judge) Row) *Table[Row] {
	table := &Table[Row]{Cases: len(cases)}
	for _, judge := range judges {
		table.Seats = append(table.Seats, score(heard(cases, judge), judge))
	}
	if len(judges) > 1 {
		table.Panel = new(score(heard(cases, panel), panel))
	}
	return table
}

// Rows lists the seats, the panel and the baselines.
func (t *Table[Row]) Rows() []Row {
	rows := slices.Clone(t.Seats)
	if t.Panel != nil {
		rows = append(rows, *t.Panel)
	}
	return append(rows, t.Baselines...)
}
