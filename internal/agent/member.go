package agent

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/roster"
	"github.com/surety/surety/internal/server/wire"
	"github.com/surety/surety/internal/spool"
)

// Target chooses among the home's logging keys. What leaves only one may be left out.
type Target struct {
	Pact string `json:"pact,omitempty" query:"pact" doc:"The pact's name, its id or the start of that. Needed only if the home has several."`
	Role string `json:"role,omitempty" query:"role" doc:"Needed only if the home has keys for several."`
}

// hasPact lets no name pass for an id, since a proposer chooses the name.
func (t Target) hasPact(bundle *pact.Bundle) bool {
	if strings.HasPrefix(t.Pact, "0x") {
		return len(t.Pact) >= len("0x1234") && strings.HasPrefix(bundle.ID().Hex(), strings.ToLower(t.Pact))
	}
	return t.Pact == "" || strings.EqualFold(t.Pact, bundle.Name)
}

func (t Target) hasRole(role string) bool { return t.Role == "" || t.Role == role }

// member is a tenure for which the home has a key.
type member struct {
	spool.Writer
	roster roster.Roster
}

func (m member) String() string {
	return fmt.Sprintf("%s in %s (%q)", m.Role, chain.Short(m.Pact), m.roster.Latest().Name)
}

func (m member) isRunning() bool {
	state := m.roster.State
	return state != nil && (state.Status == bindings.StatusCoolingOff || state.Status == bindings.StatusActive)
}

// workers returns the roles that log work, in the pact's order.
func (m member) workers() (roles []string) {
	for _, writer := range m.roster.Channel.Writers {
		if writer.Works && !slices.Contains(roles, writer.Role) {
			roles = append(roles, writer.Role)
		}
	}
	return roles
}

func (m member) works() bool { return slices.Contains(m.workers(), m.Role) }

func (m member) hires() bool {
	return m.Role == evidence.RoleCounterparty && m.roster.Latest().Kind == pact.Solo
}

// members returns each role's latest tenure among those that fit. It reads the home anew each time,
// so a new pact or key needs no restart.
func (a *Agent) members(ctx context.Context, target Target) (members []member, err error) {
	bundles, unreadable := a.config.Home.Shelf.All()
	for _, bundle := range bundles {
		tenures, err := a.config.Home.KeyedTenures(bundle.ID())
		if err != nil {
			return nil, err
		}
		tenures = slices.DeleteFunc(tenures, func(w evidence.Writer) bool { return !target.hasRole(w.Role) || !a.config.Only.hasRole(w.Role) })
		if len(tenures) == 0 || !target.hasPact(bundle) || !a.config.Only.hasPact(bundle) {
			continue
		}
		r, err := a.rosters.Roster(ctx, bundle.ID())
		if errors.Is(err, wire.ErrNoPact) { // it is on another network
			continue
		} else if err != nil {
			return nil, err
		}
		for i, w := range tenures {
			if !slices.ContainsFunc(tenures[i+1:], func(later evidence.Writer) bool { return later.Role == w.Role }) {
				members = append(members, member{spool.Writer{Pact: bundle.ID(), Role: w.Role, Tenure: w.Tenure}, r})
			}
		}
	}
	if len(members) == 0 {
		return nil, errors.Join(fmt.Errorf("%s has %w%s: the role's owner makes one with `surety evidence key PACT`",
			a.config.Home.Dir, ErrNoKey, Target{cmp.Or(target.Pact, a.config.Only.Pact), cmp.Or(target.Role, a.config.Only.Role)}.phrase()), unreadable)
	}
	return members, nil
}

// Targets returns each pact, by its id, and each role that the agent has a key for, or ErrNoKey.
func (a *Agent) Targets(ctx context.Context) (targets []Target, err error) {
	members, err := a.members(ctx, Target{})
	for _, m := range members {
		targets = append(targets, Target{Pact: m.Pact.Hex(), Role: m.Role})
	}
	return targets, err
}

func (t Target) phrase() (text string) {
	if t.Role != "" {
		text += fmt.Sprintf(" for role %.80q", t.Role)
	}
	if t.Pact != "" {
		text += fmt.Sprintf(" in pact %.80q", t.Pact)
	}
	return text
}

// member returns the one that fits. A pact that has ended gives way to one that runs, and within a
// pact a role that logs no work gives way to one that does.
func (a *Agent) member(ctx context.Context, target Target) (member, error) {
	members, err := a.inOnePact(ctx, target)
	if err != nil {
		return member{}, err
	}
	if members = preferring(members, member.works); len(members) > 1 {
		return member{}, ambiguous("role", members)
	}
	return members[0], nil
}

func (a *Agent) inOnePact(ctx context.Context, target Target) ([]member, error) {
	members, err := a.members(ctx, target)
	if err != nil {
		return nil, err
	}
	// Without the node, a pact of unknown standing may well be running.
	if !slices.ContainsFunc(members, func(m member) bool { return m.roster.State == nil }) || chain.IsLocal(a.config.Chain.ChainID) {
		members = preferring(members, member.isRunning)
	}
	// An orchestrator is also the counterparty of its sub-agents' pacts.
	if slices.ContainsFunc(members, member.works) {
		members = preferring(members, func(m member) bool { return !m.hires() })
	}
	if members[0].Pact != members[len(members)-1].Pact {
		return nil, ambiguous("pact", members)
	}
	return members, nil
}

func preferring(members []member, isBetter func(member) bool) []member {
	if !slices.ContainsFunc(members, isBetter) {
		return members
	}
	return slices.DeleteFunc(members, func(m member) bool { return !isBetter(m) })
}

func ambiguous(what string, members []member) error {
	names := make([]string, len(members))
	for i, m := range members {
		names[i] = m.String()
	}
	return fmt.Errorf("%w: name the %s, since this home logs for %s", ErrAmbiguous, what, strings.Join(names, ", "))
}
