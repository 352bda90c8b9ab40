package chain

import (
	"context"
	"fmt"
	"math/big"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/bindings"
)

var forwarder = bindings.NewForwarder()

// Forward returns the call that has the forwarder carry out a signed request.
func (n Network) Forward(request bindings.ForwardRequest) ethereum.CallMsg {
	return to(n.Forwarder, forwarder.PackExecute(request))
}

// ForwardNonce returns the nonce that an account's next request must be signed with.
func (v View) ForwardNonce(ctx context.Context, account common.Address) (*big.Int, error) {
	return read(ctx, v, to(v.Forwarder, forwarder.PackNonces(account)), forwarder.UnpackNonces)
}

// Forwards reports whether a request is signed by its sender, and is neither used nor expired.
func (v View) Forwards(ctx context.Context, request bindings.ForwardRequest) (bool, error) {
	return read(ctx, v, to(v.Forwarder, forwarder.PackVerify(request)), forwarder.UnpackVerify)
}

// TokenDomain returns the token's EIP-712 domain, once the token's own separator has confirmed it.
// USDC's name differs from chain to chain.
func (v View) TokenDomain(ctx context.Context) (domain bindings.ContractDomain, err error) {
	domain = bindings.ContractDomain{ChainID: v.ChainID, Contract: v.Token}
	if domain.Name, err = read(ctx, v, v.ToToken(Token.PackName()), Token.UnpackName); err != nil {
		return domain, fmt.Errorf("read the token's name: %w", err)
	}
	if domain.Version, err = read(ctx, v, v.ToToken(Token.PackVersion()), Token.UnpackVersion); err != nil {
		return domain, fmt.Errorf("read the token's version: %w", err)
	}
	separator, err := read(ctx, v, v.ToToken(Token.PackDOMAINSEPARATOR()), Token.UnpackDOMAINSEPARATOR)
	if err != nil {
		return domain, fmt.Errorf("read the token's DOMAIN_SEPARATOR: %w", err)
	}
	expected, err := domain.Separator()
	if err == nil && expected != separator {
		err = fmt.Errorf("the DOMAIN_SEPARATOR of the token at %s does not follow from its name %.40q, version %.10q and chain %d",
			v.Token, domain.Name, domain.Version, v.ChainID)
	}
	return domain, err
}
