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

// CheckVote reports why the escrow would refuse a seat's signature on a ruling and, if it would not,
// whether the seat's own key made it.
func (v View) CheckVote(
	ctx context.Context, hearing bindings.Hearing, ruling bindings.Ruling, seat common.Address, report common.Hash, signature []byte,
) (byKey bool, err error) {
	digest, err := v.Domain().Vote(hearing, ruling, seat, report).Digest()
	if err != nil {
		return false, err
	}
	if signer, err := keys.Recover(digest, signature); err == nil && signer == seat {
		return true, nil
	}
	vouched, err := v.isVouchedFor(ctx, seat, digest, signature)
	if err == nil && !vouched {
		err = &Revert{Cause: &bindings.EscrowBadSignature{Signer: seat}}
	}
	return false, err
}

// isVouchedFor reports whether a signature is empty and the signer approved the digest, or the
// signer's code accepts it.
func (v View) isVouchedFor(ctx context.Context, signer common.Address, digest common.Hash, signature []byte) (bool, error) {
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
