package juror

import (
	"cmp"
	"context"
	"fmt"

	"github.com/surety/surety/internal/access"
	"github.com/surety/surety/internal/casefile"
	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/server/wire"
	"github.com/surety/surety/jury"
)

// What the parties are told of an abstention. These are fixed, since the reason in the seat's own log may
// quote the evidence, or its account with a model's provider.
const (
	toldRestored  = "it was restored from a backup, and may have voted already"
	toldTerms     = "it has not accepted this version of the terms"
	toldNoLog     = "it could not get the log, and the fault may have been its own"
	toldResidency = "the pact's residency keeps some of the record from it"
	toldNoModel   = "the case needs a model, and it does not run the one that the pact names"
	toldUndecided = "neither code nor a model could decide the case from the record"
)

var toldOfModel = map[jury.Cause]string{
	jury.Unavailable:     "its model could not be reached, or did not answer in time",
	jury.TooLong:         "the evidence is too long for its model",
	jury.Billing:         "its model could not be used",
	jury.CaseBudget:      "it spent all the tokens that it allows for one case",
	jury.DayBudget:       "it spent all the tokens that it allows for one day",
	jury.Misconfigured:   "its model could not be used",
	jury.WrongModel:      "another model replied than the one that the pact names",
	jury.Refused:         "its model declined to answer",
	jury.InvalidReply:    "its model gave no reply that passed the checks",
	jury.InvalidQuestion: "the question could not be put to a model",
}

// abstain remembers what to tell the parties, until the seat restarts.
func (s *Seat) abstain(c chain.Case, told, reason string) Progress {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.abstentions[storeKey(c.Pact, casefile.HearingKey(c.Hearing()))] = cmp.Or(told, toldUndecided)
	return Progress{Case: c, Reason: "abstains: " + reason}
}

func (s *Seat) getAbstention(_ context.Context, caller access.Caller, in *byHearing) (casefile.Abstention, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	told, found := s.abstentions[storeKey(caller.Channel.Pact, in.Hearing)]
	if !found {
		return casefile.Abstention{}, fmt.Errorf("%w among this seat's abstentions", wire.ErrNotFound)
	}
	return casefile.Abstention{Reason: told}, nil
}
