package view

import (
	"time"

	"github.com/surety/surety/internal/units"
)

// Breaches is what a counterparty can still claim.
type Breaches struct {
	Pact, Back                string
	Runs                      int // that were looked at
	Found, NotJudged, Pending Claimables
}

// Claimables are those of one kind.
type Claimables struct {
	Shown []Claimable
	More  int
}

// Claimable is how a run or a period stands against a predicate.
type Claimable struct {
	Run               Link
	Predicate, Reason string
	Worth             units.USDC
	From, By          time.Time
	Href              string // of the claim's review
}

// Template implements Body.
func (Breaches) Template() string { return "breaches" }

// Heading implements Body.
func (Breaches) Heading() string { return "File a claim" }
