package chain

import (
	"context"
	"math/big"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/units"
)

// Bond is a bond's balances. One that was never posted to has a zero Owner.
type Bond struct {
	ID      common.Hash    `json:"id"`
	Owner   common.Address `json:"owner"`
	Name    string         `json:"name"`
	Free    units.USDC     `json:"free"`
	Pledged units.USDC     `json:"pledged"`

	lastEvent uint64
}

// Ref returns the bond's owner and name.
func (b Bond) Ref() bindings.BondRef { return bindings.BondRef{Owner: b.Owner, Name: b.Name} }

// Bond returns the bond with an id.
func (v View) Bond(ctx context.Context, id common.Hash) (Bond, error) {
	b, err := read(ctx, v, v.ToEscrow(Escrow.PackGetBond(id)), Escrow.UnpackGetBond)
	if err != nil {
		return Bond{}, err
	}
	bond := Bond{ID: id, Owner: b.Owner, Name: b.Name, Free: Amount(b.Free), lastEvent: b.LastEvent.Uint64()}
	if bond.Owner != (common.Address{}) {
		bond.Pledged, err = v.pledgedBy(ctx, id)
	}
	return bond, err
}

func (v View) pledgedBy(ctx context.Context, bond common.Hash) (units.USDC, error) {
	// Even full pacts then stay within 25 million gas, half of what nodes commonly allow a call.
	const pactsInPage = 100
	total := new(big.Int)
	for offset := int64(0); ; offset += pactsInPage {
		call := v.ToEscrow(Escrow.PackPledgedBy(bond, big.NewInt(offset), big.NewInt(pactsInPage)))
		page, err := read(ctx, v, call, Escrow.UnpackPledgedBy)
		if err != nil {
			return 0, err
		}
		total.Add(total, page.Pledged)
		if page.Pacts.Int64() <= offset+pactsInPage {
			return Amount(total), nil
		}
	}
}

// BondsOf returns all of an owner's bonds, oldest first.
func (v View) BondsOf(ctx context.Context, owner common.Address) ([]Bond, error) {
	ids, err := readAll(ctx, v, func(offset, limit *big.Int) ethereum.CallMsg {
		return v.ToEscrow(Escrow.PackBondsOf(owner, offset, limit))
	}, Escrow.UnpackBondsOf)
	if err != nil {
		return nil, err
	}
	bonds := make([]Bond, len(ids))
	for i, id := range ids {
		if bonds[i], err = v.Bond(ctx, id); err != nil {
			return nil, err
		}
	}
	return bonds, nil
}

// Balance returns the tokens that an account holds. The escrow's are all the bonds and deposits.
func (v View) Balance(ctx context.Context, account common.Address) (units.USDC, error) {
	return v.tokenAmount(ctx, Token.PackBalanceOf(account), Token.UnpackBalanceOf)
}

// Allowance returns how much of an account's tokens the escrow may take when it posts a bond.
func (v View) Allowance(ctx context.Context, account common.Address) (units.USDC, error) {
	return v.tokenAmount(ctx, Token.PackAllowance(account, v.Escrow), Token.UnpackAllowance)
}

func (v View) tokenAmount(ctx context.Context, data []byte, unpack func([]byte) (*big.Int, error)) (units.USDC, error) {
	amount, err := read(ctx, v, v.ToToken(data), unpack)
	if err != nil {
		return 0, err
	}
	return Amount(amount), nil
}
