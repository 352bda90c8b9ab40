package agent

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/rating"
	"github.com/surety/surety/internal/trust"
)

// Inquiry asks a pact's trust oracle about an agent or a pact.
type Inquiry struct {
	Pact string `json:"pact,omitempty" query:"pact" doc:"The pact whose oracle to ask. Needed only if the home has several."`
	ID   string `json:"id" query:"id" required:"true" doc:"An agent's owner/name, a role of the pact, or a pact's id. An owner is an address or a contact."`
}

// Trust returns a record, once it has checked the issuer's signature.
func (a *Agent) Trust(ctx context.Context, inquiry Inquiry) (rating.Record, error) {
	members, err := a.inOnePact(ctx, Target{Pact: inquiry.Pact})
	if err != nil {
		return rating.Record{}, err
	}
	subject, err := a.subject(members[0], inquiry.ID)
	if err != nil {
		return rating.Record{}, fmt.Errorf("%w: %w", ErrRequest, err)
	}
	source, _ := trust.SourceOf(members[0].roster.Latest())
	ctx, cancel := context.WithTimeout(ctx, hostTimeout)
	defer cancel()
	record, err := trust.Fetch(ctx, source, subject)
	if errors.Is(err, rating.ErrNotGenuine) {
		return record, fmt.Errorf("%w: %w", ErrAway, err)
	}
	return record, fromHost(err)
}

func (a *Agent) subject(m member, id string) (rating.Subject, error) {
	// Only the chain knows who holds a role after a swap.
	if state := m.roster.State; state != nil {
		for _, pledge := range slices.Backward(state.Pledges) {
			if pledge.Party(state.Terms()) == id {
				return rating.OfAgent(pledge.Ref()), nil
			}
		}
	}
	return rating.ParseSubject(id, func(name string) (common.Address, error) {
		contacts, err := a.config.Home.Contacts()
		address, known := contacts[name]
		if err == nil && !known {
			err = fmt.Errorf("the home has no contact %.64q: give the owner's address", name)
		}
		return address, err
	})
}
