package brief

import (
	"fmt"
	"time"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/chain"
)

// warnings quote nothing that a party wrote, so they can stand in a prompt as they are.
func (s Sources) warnings() []string {
	warnings := []string{}
	warn := func(when bool, format string, args ...any) {
		if when {
			warnings = append(warnings, fmt.Sprintf(format, args...))
		}
	}
	state, term, id := s.State, s.Bundle.Term, chain.Short(s.Bundle.ID())
	if state == nil {
		return append(warnings, "The pact is not known to be open on chain, so its dates and cases are left out.")
	}
	active, expired := state.Status == bindings.StatusActive, !s.Progress.Expired.IsZero()
	warn(state.Terms().Document != s.Bundle.Hash(), "Version %d is in force, and its terms are not at hand: these duties may be out of date.", len(state.Versions))
	warn(state.Status == bindings.StatusCoolingOff, "Cover starts at %s. Until then any signer may cancel.", chain.Date(state.CoverStart))
	warn(state.Status == bindings.StatusEnded || state.Status == bindings.StatusCancelled, "The pact has ended. Start no new run.")
	warn(active && state.Paused, "The pact is paused, since a role is vacant. Finish runs in flight, and start no new one.")
	warn(active && expired, "%s", ExpiredNotice(state, s.Progress.Expired))
	warn(active && !expired && !s.Progress.Warned.IsZero(), "The pact is near expiry: term.warnWhen has held since %s.", chain.Date(s.Progress.Warned))
	warn(active && state.EndedEarly, "Notice has been given, and cover ends at %s.", chain.Date(state.End))

	nearEnd := !s.Now.Before(state.End.Add(-term.WarnBefore.Duration()))
	review := state.VersionAt(state.End).Start.Add(term.RenewEvery.Duration())
	warn(active && !state.EndedEarly && nearEnd, "Cover ends at %s, unless all sign a renewal: `surety pact renew %s`.", chain.Date(state.End), id)
	warn(active && !state.EndedEarly && !nearEnd && term.RenewEvery > 0 && !s.Now.Before(review),
		"The terms have been due for review since %s: `surety pact renew %s --dry-run`.", chain.Date(review), id)

	pledge, pledged := s.pledge()
	warn(active && pledged && pledge.End.Before(state.End), "Your tenure has an end, at %s. Take no run that begins from then.", chain.Date(pledge.End))
	return warnings
}

// ExpiredNotice says what follows from term.expiresWhen, of which the escrow knows nothing.
func ExpiredNotice(state *chain.Pact, since time.Time) string {
	notice := fmt.Sprintf("The pact expired on its condition at %s, so the gate denies new runs. Cover runs on until %s", chain.Date(since), chain.Date(state.End))
	if state.EndedEarly {
		return notice + "."
	}
	return fmt.Sprintf("%s, unless a principal gives notice: `surety pact end %s`.", notice, chain.Short(state.ID))
}
