package sponsor

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"

	"github.com/ethereum/go-ethereum/accounts/abi"
	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/shelf"
)

// refusal is an error that the requester may be told.
type refusal struct {
	status int
	reason string
}

func (r *refusal) Error() string { return r.reason }

func forbidden(format string, args ...any) error {
	return &refusal{http.StatusForbidden, fmt.Sprintf(format, args...)}
}

// admit reports why the sponsor does not pay for a request, whatever it would cost.
func (s *Sponsor) admit(ctx context.Context, view chain.View, r bindings.ForwardRequest) error {
	if r.To != view.Escrow {
		return forbidden("it pays only for calls to the escrow at %s on chain %d", view.Escrow, view.ChainID)
	}
	if r.Value.Sign() != 0 {
		return forbidden("it sends no ETH with a call")
	}
	about, err := subjectOf(r.From, r.Data)
	if err != nil {
		return err
	}
	// Before the shelf is looked at, so that only a party learns which of its pacts are on it.
	signed, err := view.Forwards(ctx, r)
	if err != nil {
		return err
	}
	if !signed {
		return forbidden("the request has expired, has been used, or is not signed by %s", r.From)
	}
	pacts, err := view.PactsOf(ctx, r.From)
	if err != nil {
		return err
	}
	if !about.ownBond {
		pacts = slices.DeleteFunc(pacts, func(id common.Hash) bool { return id != about.pact })
	}
	for _, id := range pacts {
		if _, err := s.Shelf.Get(id); !errors.Is(err, shelf.ErrNoBundle) {
			return err
		}
	}
	if about.ownBond {
		return forbidden("it pays only for the parties of its own pacts, and %s is not one", r.From)
	}
	return forbidden("it pays only for the parties of its own pacts, and not for %s in pact %s", r.From, chain.Short(about.pact))
}

// subject is what a call is about: one of its sender's bonds, or else a pact.
type subject struct {
	ownBond bool
	pact    common.Hash
}

// subjectOf names each method that may be sponsored, so that any other is refused.
func subjectOf(sender common.Address, data []byte) (subject, error) {
	escrow := chain.Escrow.GetABI()
	method, err := escrow.MethodById(data)
	if err != nil {
		return subject{}, forbidden("the escrow has no such method")
	}
	args, err := method.Inputs.Unpack(data[len(method.ID):])
	if err != nil {
		return subject{}, forbidden("the arguments of %s are malformed", method.Name)
	}
	switch method.Name {
	case "post", "withdraw":
		return subject{ownBond: true}, nil
	case "postFor", "postWithAuthorization":
		if args[0] != sender {
			return subject{}, forbidden("it pays only for posts to the sender's own bonds")
		}
		return subject{ownBond: true}, nil
	case "cancel", "topUp", "giveNotice", "endNow", "release", "leaveRole", "recordRescission",
		"file", "answer", "rule", "appeal", "reopen", "settle", "concede", "waive":
		return subject{pact: args[0].([32]byte)}, nil
	case "nominate", "swap":
		return subject{pact: abi.ConvertType(args[0], new(bindings.Swap)).(*bindings.Swap).Pact}, nil
	case "amend":
		return subject{pact: abi.ConvertType(args[0], new(bindings.Terms)).(*bindings.Terms).Pact}, nil
	default:
		return subject{}, forbidden("it does not pay for %s, which is about no opened pact and no bond", method.Name)
	}
}
