// Package seal says when a pact's log may be sealed, and whether it was sealed too soon. It does no
// I/O and reads no clock.
package seal

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/roster"
	"github.com/surety/surety/internal/units"
)

// ErrEarly reports a seal that may have shut out evidence.
var ErrEarly = errors.New("the host sealed the log early")

// Value is the payload of a seal.
type Value struct {
	Format    int       `json:"format"`
	PactEnd   time.Time `json:"pactEnd"`
	Cancelled bool      `json:"cancelled,omitzero"`
}

// ValueOf returns the value of an opened pact's seal.
func ValueOf(p *chain.Pact) Value {
	return Value{Format: 1, PactEnd: p.End, Cancelled: p.Status == bindings.StatusCancelled}
}

// From returns when an opened pact's log may be sealed. A run that began at the last moment has
// maxRun to start its last step, that step has maxRun to end, and then it must reach the host. A
// cancelled pact covered no run.
//
// A pact cannot be renewed once it has ended, so the time is final when a final block has reached it.
func From(r roster.Roster) time.Time {
	if r.State.Status == bindings.StatusCancelled {
		return r.State.End
	}
	var maxRun time.Duration
	for _, version := range r.State.Versions {
		maxRun = max(maxRun, units.Seconds(version.Term.MaxRun).Duration())
	}
	return r.State.End.Add(maxRun).Add(maxRun).Add(r.Channel.AnchorWithin)
}

// CheckDue reports why the log may not be sealed at a time.
func CheckDue(r roster.Roster, now time.Time) error {
	if r.State == nil {
		return fmt.Errorf("%w: the pact has not been opened", evidence.ErrUnsealable)
	}
	if from := From(r); now.Before(from) {
		return fmt.Errorf("%w: a run that the pact covers can be logged until %s", evidence.ErrUnsealable, chain.Date(from))
	}
	return nil
}

// CheckDrained reports that a host which has been up since a time must wait longer. Delivered work may
// have been spooled while it was away, and to shut that out costs more than to log it late. The wait
// is pointless once nothing can be claimed.
func CheckDrained(r roster.Roster, up, now time.Time) error {
	until := up.Add(r.Channel.AnchorWithin)
	claimable := slices.ContainsFunc(r.State.Pledges, func(p chain.Pledge) bool { return now.Before(p.TailEnd) })
	if r.State.Status != bindings.StatusCancelled && claimable && now.Before(until) {
		return fmt.Errorf("%w: the host has just started, and waits for spooled work until %s", evidence.ErrUnsealable, chain.Date(until))
	}
	return nil
}

// CheckTimely judges a seal that the log has at the present time. The host dates it, so the present
// and the anchors, oldest first, count too.
func CheckTimely(r roster.Roster, seal evidence.Logged, anchors []chain.Anchor, now time.Time) error {
	existed := seal.Header.Ended
	if now.Before(existed) {
		existed = now
	}
	for _, anchor := range anchors {
		if anchor.Size > seal.Index && anchor.Time.Before(existed) {
			existed = anchor.Time
		}
	}
	if r.State == nil {
		return fmt.Errorf("%w: the pact has not been opened", ErrEarly)
	}
	if from := From(r); existed.Before(from) {
		return fmt.Errorf("%w: by %s, though runs could be logged until %s", ErrEarly, chain.Date(existed), chain.Date(from))
	}
	return nil
}
