package gate

import (
	"encoding/json"
	"fmt"
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/evidence"
)

// history is what a run's notes say. A value that cannot be read says nothing, except that any
// dispute halts.
type history struct {
	decisions []*decided // in log order
	byID      map[common.Hash]*decided
	stoppages []Stoppage
	withheld  []evidence.Note // decisions and rulings that could not be had whole
}

func readHistory(notes []evidence.Note) *history {
	h := &history{byID: map[common.Hash]*decided{}}
	for _, note := range notes {
		if note.Withheld && Excuses(note.Kind) {
			h.withheld = append(h.withheld, note)
		}
		switch note.Kind {
		case evidence.KindGate:
			h.addDecision(note)
		case evidence.KindDispute:
			dispute := new(Dispute)
			if json.Unmarshal(note.Value, dispute) != nil {
				dispute = &Dispute{Reason: "its reason cannot be read"}
			} else if dispute.Format > Format {
				dispute = &Dispute{Reason: fmt.Sprintf("its reason has format %d, and this version of surety reads format %d", dispute.Format, Format)}
			}
			h.stoppages = append(h.stoppages, Stoppage{Step: note.Step, Dispute: dispute})
		case evidence.KindRuling:
			h.addRuling(note)
		default:
		}
	}
	return h
}

// Excuses reports whether notes of the kind can show that a predicate yielded.
func Excuses(kind evidence.Kind) bool {
	return kind == evidence.KindGate || kind == evidence.KindRuling
}

func (h *history) addDecision(note evidence.Note) {
	decision, ok := ReadDecision(note.Value)
	if !ok {
		return
	}
	d := &decided{note.Step, decision}
	h.decisions, h.byID[note.ID] = append(h.decisions, d), d
	if d.Action == Halt && d.Conflict != nil {
		h.stoppages = append(h.stoppages, Stoppage{Step: note.Step, Conflict: d.Conflict})
	}
}

func (h *history) addRuling(note evidence.Note) {
	var ruling Ruling
	if json.Unmarshal(note.Value, &ruling) != nil || ruling.Format != Format {
		return
	}
	i := slices.IndexFunc(h.stoppages, func(s Stoppage) bool { return s.ID == ruling.Halt })
	if i >= 0 && h.stoppages[i].Ruling == nil && ruling.check(h.stoppages[i]) == nil {
		h.stoppages[i].Ruling, h.stoppages[i].Ruled = &ruling, note.Step
	}
}

// Stopped returns the ruling that stopped a run, if there is one among its halts.
func Stopped(stoppages []Stoppage) *Ruling {
	for _, s := range stoppages {
		if s.Ruling != nil && s.Ruling.Order == Stop {
			return s.Ruling
		}
	}
	return nil
}

// Open returns those of a run's halts that await the arbiter.
func Open(stoppages []Stoppage) []Stoppage {
	if Stopped(stoppages) != nil {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(stoppages), func(s Stoppage) bool { return s.Ruling != nil })
}
