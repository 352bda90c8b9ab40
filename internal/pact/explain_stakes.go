package pact

import (
	"fmt"
	"slices"
	"time"

	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/units"
)

// span prints a sum of windows, which may be longer than a time.Duration holds.
func span(seconds int64) string {
	if days := seconds / int64(units.Day); days > 100*365 {
		return fmt.Sprintf("over %d days", days)
	}
	return units.Seconds(seconds).String()
}

func date(t time.Time) string { return t.UTC().Format("2006-01-02 15:04:05 UTC") }

func (t *page) losses(e Explanation) {
	t.heading("The most that each can lose")
	for _, s := range e.Stakes {
		loss := "its pledge of " + money(s.Pledge)
		switch {
		case s.Pledge == nil:
		case *s.Pledge == 0 && s.Deposits == 0:
			loss = "nothing"
		case *s.Pledge == 0:
			loss = "no pledge"
		case *s.Loss < *s.Pledge:
			loss = fmt.Sprintf("an exit penalty of %s, since no case can reach %s", s.ExitPenalty, loss)
		case s.ExitPenalty > 0:
			loss += fmt.Sprintf(" (an exit penalty of %s comes out of that)", s.ExitPenalty)
		}
		if s.Deposits > 0 {
			loss += fmt.Sprintf(", and %s of deposits at most for each claim", s.Deposits)
		}
		t.item("%s: %s", s.Role, loss)
	}
	for i, s := range e.Stakes {
		if first := slices.IndexFunc(e.Stakes, func(other Stake) bool { return other.Party.is(s.Party) }); first == i {
			t.total(s.Party, e.Stakes)
		}
	}
	if e.Pact.takesClaims() {
		t.item("Only the %s can put more at risk, by topping up its pledge. Gas is extra.", e.Pact.promisorRole())
	}
}

// total adds up the losses of a party that has several parts.
func (t *page) total(party Party, stakes []Stake) {
	parts, sum := 0, units.USDC(0)
	for _, s := range stakes {
		if !s.Party.is(party) {
			continue
		}
		if s.Loss == nil {
			return
		}
		parts, sum = parts+1, sum+*s.Loss
	}
	if parts > 1 {
		t.item("%s has %d of these parts, so it can lose %s of pledges in all.", party, parts, sum)
	}
}

func (t *page) releases(e Explanation) {
	if !e.Pact.takesClaims() {
		return // it has no cases, and no money to return
	}
	t.heading("When money returns")
	t.item("With no case open, what is left of a pledge can be released %s after the pact ends, or after its agent leaves.", span(e.Timeline.Release))
	t.item("At the latest, if a claim comes at the last moment, lapses, is reopened and is appealed:")
	for _, s := range e.Stakes {
		what, when := "its pledge", span(s.Release)+" after the end"
		if s.Role == evidence.RoleCounterparty {
			what = "its deposits and payments"
		}
		if !s.ReleaseBy.IsZero() {
			when = fmt.Sprintf("on %s, %s", date(s.ReleaseBy), when)
		}
		t.item("  %s: %s, %s", s.Role, what, when)
	}
	if e.Pact.clawsBack() {
		t.item("The agents wait longer because a paid claim is followed by a clawback, which can take as long again.")
	}
	t.item("Nobody else has to act: any party can settle each case that is due, and then release its own pledge.")
	if b := e.Bundle; b != nil && b.Amends != (Amendment{}) {
		t.item("A run under an earlier version is claimed and heard by that version's windows.")
	}
}
