package panel

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/casefile"
	"github.com/surety/surety/internal/client"
	"github.com/surety/surety/internal/server/wire"
)

// Vote asks one seat for its vote in a hearing. The signature is still to be checked.
func (s *Servers) Vote(ctx context.Context, key common.Address, hearing bindings.Hearing) (vote casefile.Vote, voted bool, err error) {
	seat, err := s.seatOf(key)
	if err != nil {
		return casefile.Vote{}, false, err
	}
	return seat.vote(ctx, hearing)
}

// Abstention asks one seat why it gave no vote in a hearing. That is the seat's own word, and empty if it cannot tell.
func (s *Servers) Abstention(ctx context.Context, key common.Address, hearing bindings.Hearing) (string, error) {
	seat, err := s.seatOf(key)
	if err != nil {
		return "", err
	}
	var abstention casefile.Abstention
	err = seat.Do(ctx, http.MethodGet, "/abstentions/"+casefile.HearingKey(hearing), nil, &abstention)
	if errors.Is(err, wire.ErrNotFound) {
		return "", nil
	}
	return abstention.Reason, err
}

func (s *Servers) seatOf(key common.Address) (seat, error) {
	i := slices.IndexFunc(s.seats, func(s seat) bool { return s.Key.Address == key })
	if i < 0 {
		return seat{}, fmt.Errorf("%w: %s", ErrNoURL, key)
	}
	return s.seats[i], nil
}

func (s seat) vote(ctx context.Context, hearing bindings.Hearing) (vote casefile.Vote, voted bool, err error) {
	err = s.Do(ctx, http.MethodGet, "/votes/"+casefile.HearingKey(hearing), nil, &vote)
	switch {
	case errors.Is(err, wire.ErrNotFound):
		return casefile.Vote{}, false, nil
	case err != nil:
		return casefile.Vote{}, false, err
	case vote.Seat != s.Key.Address || vote.Hearing != hearing:
		return casefile.Vote{}, false, fmt.Errorf("%w: a vote of another seat or hearing", client.ErrBadReply)
	}
	return vote, true, nil
}
