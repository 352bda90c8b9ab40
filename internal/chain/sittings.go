package chain

import (
	"slices"
	"time"

	"github.com/surety/surety/bindings"
)

// Sitting is a hearing in which the seats could vote, whether or not they reached a ruling.
type Sitting struct {
	bindings.Hearing
	Panel  bindings.Panel
	Closes time.Time // its vote window
	Ruled  *Ruled    // nil if it has no ruling
}

// roundStart is a round that a transaction began: a filing, an appeal or a reopening.
type roundStart struct {
	round uint8
	time  time.Time
}

// Sittings returns a case's, oldest first, up to a time. The terms are the version that the case is under.
func (h *CaseHistory) Sittings(terms bindings.Terms, now time.Time) (sittings []Sitting) {
	for kind, p := range h.Proceedings() {
		end := now
		if p.Closed != nil {
			end = p.Closed.Time
		}
		for _, start := range p.starts {
			// A first panel that reaches no ruling hands over to the second, with no transaction.
			for c := (Case{Filing: h.Filing, Terms: terms, Kind: kind, Round: start.round, RoundStart: start.time}); c.Round <= 2; c.Round++ {
				opens, closes := c.VoteWindow()
				if end.Before(opens) {
					break
				}
				sitting := Sitting{Hearing: c.Hearing(), Panel: c.Panel(), Closes: closes}
				at := slices.IndexFunc(p.Rulings, func(r Ruled) bool { return !r.Time.Before(opens) && r.Time.Before(closes) })
				if at >= 0 {
					sitting.Ruled = &p.Rulings[at]
				}
				if sittings, c.RoundStart = append(sittings, sitting), closes; at >= 0 {
					break
				}
			}
		}
	}
	return sittings
}
