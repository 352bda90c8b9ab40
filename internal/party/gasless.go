package party

import (
	"context"
	"math/big"
	"time"

	"github.com/ethereum/go-ethereum"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/keys"
	"github.com/surety/surety/internal/units"
)

// PostAuthorized returns the one call that moves an amount from the key's wallet into its bond of
// that name, with no approval. Anyone may send it until the expiry.
func PostAuthorized(
	network chain.Network, token bindings.ContractDomain, key *keys.Key, name string, amount units.USDC, expiry time.Time,
) (ethereum.CallMsg, error) {
	bond, salt := bindings.BondRef{Owner: key.Address(), Name: name}, random()
	signature, err := key.SignMessage(token.Authorization(network.Escrow, bond, amount.Big(), chain.Unix(expiry), salt))
	if err != nil {
		return ethereum.CallMsg{}, err
	}
	return network.ToEscrow(chain.Escrow.PackPostWithAuthorization(bond.Owner, name, amount.Big(), chain.Unix(expiry), salt, signature)), nil
}

// Request signs a call, with its gas limit, for anyone to send through the forwarder until the
// deadline. Of all the requests that a key signs before one is used, only one can ever be.
func Request(ctx context.Context, view chain.View, key *keys.Key, call ethereum.CallMsg, deadline time.Time) (bindings.ForwardRequest, error) {
	request := bindings.ForwardRequest{
		From: key.Address(), To: *call.To, Value: new(big.Int), Gas: new(big.Int).SetUint64(call.Gas),
		Deadline: chain.Unix(deadline), Data: call.Data,
	}
	nonce, err := view.ForwardNonce(ctx, request.From)
	if err != nil {
		return request, err
	}
	request.Signature, err = key.SignMessage(bindings.ForwarderDomain(view.ChainID, view.Forwarder).Forward(request, nonce))
	return request, err
}
