package chain

import (
	"bytes"
	"context"
	"errors"
	"math/big"
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/keys"
)

// isValidSignature is ERC-1271's selector, and also what a wallet answers for yes.
var isValidSignature = []byte{0x16, 0x26, 0xba, 0x7e}

// CheckVote reports why the escrow would refuse a seat's signature on a ruling.
func (v View) CheckVote(
	ctx context.Context, hearing bindings.Hearing, ruling bindings.Ruling, seat common.Address, report common.Hash, signature []byte,
) error {
	digest, err := v.Domain().Vote(hearing, ruling, seat, report).Digest()
	if err != nil {
		return err
	}
	signed, err := v.isSigned(ctx, seat, digest, signature)
	if err == nil && !signed {
		err = &Revert{Cause: &bindings.EscrowBadSignature{Signer: seat}}
	}
	return err
}

// isSigned reports whether the escrow would take a signature: it is the signer's key's, or it is
// empty and the signer approved the digest, or the signer's code accepts it.
func (v View) isSigned(ctx context.Context, signer common.Address, digest common.Hash, signature []byte) (bool, error) {
	if recovered, err := keys.Recover(digest, signature); err == nil && recovered == signer {
		return true, nil
	}
	if len(signature) == 0 {
		approved, err := read(ctx, v, v.ToEscrow(Escrow.PackIsApproved(signer, digest)), Escrow.UnpackIsApproved)
		if err != nil || approved {
			return approved, err
		}
	}
	const word = common.HashLength
	offset, length := common.Hash{word - 1: 2 * word}, common.BigToHash(big.NewInt(int64(len(signature))))
	padded := common.RightPadBytes(signature, (len(signature)+word-1)/word*word)
	call := to(signer, slices.Concat(isValidSignature, digest[:], offset[:], length[:], padded))
	valid, err := read(ctx, v, call, func(answer []byte) (bool, error) {
		return bytes.HasPrefix(answer, common.RightPadBytes(isValidSignature, word)), nil
	})
	if _, refused := errors.AsType[*Revert](err); refused {
		return false, nil
	}
	return valid, err
}
