package relayer

import (
	"context"
	"fmt"
	"math/big"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/params"

	"github.com/surety/surety/internal/chain"
)

const (
	// A replacement offers a quarter more. Nodes take none that offers less than a tenth more.
	raiseShare, leastRaiseShare = 4, 10

	envelopeBytes = 80  // of a transaction, besides its data and signature
	sizeStep      = 256 // sizes are rounded up to it, so that few quotes serve many transactions
)

// market is what the head block asks besides its base fee, as far as that has been needed.
type market struct {
	tip    *big.Int
	l1Fees map[uint64]*big.Int // by size
}

func (s *Sender) tip(ctx context.Context) (*big.Int, error) {
	if s.market.tip == nil {
		var tip hexutil.Big
		if err := s.config.Node.CallContext(ctx, &tip, "eth_maxPriorityFeePerGas"); err != nil {
			return nil, chain.Plain(err)
		}
		s.market.tip = tip.ToInt()
	}
	return s.market.tip, nil
}

func (s *Sender) l1Fee(ctx context.Context, data []byte) (*big.Int, error) {
	size := uint64(len(data)+envelopeBytes)/sizeStep*sizeStep + sizeStep
	if fee, ok := s.market.l1Fees[size]; ok {
		return fee, nil
	}
	fee, err := chain.View{Client: s.reader, Block: s.head}.L1Fee(ctx, size)
	if err != nil {
		return nil, err
	}
	if s.market.l1Fees == nil {
		s.market.l1Fees = map[uint64]*big.Int{}
	}
	s.market.l1Fees[size] = fee
	return fee, nil
}

func (s *Sender) costOf(ctx context.Context, tx *types.Transaction) (*big.Int, error) {
	l1Fee, err := s.l1Fee(ctx, tx.Data())
	if err != nil {
		return nil, err
	}
	return new(big.Int).Add(tx.Cost(), l1Fee), nil
}

// spareFunds is the balance less the most that the transactions in flight could cost. A node
// refuses what that does not cover, and a refused nonce would hold up every later one.
func (s *Sender) spareFunds(ctx context.Context) (*big.Int, error) {
	if _, err := s.tip(ctx); err != nil {
		return nil, err
	}
	funds := new(big.Int).Set(s.balance)
	_, flying := s.split()
	for _, sl := range flying {
		cost, err := s.costOf(ctx, sl.last())
		if err != nil {
			return nil, err
		}
		funds.Sub(funds, cost)
	}
	return funds, nil
}

// price sets an offer's chain and fees, high enough to replace an earlier attempt unless that is
// nil, and returns the most that it could cost. It refuses to go over the ceiling or the funds.
func (s *Sender) price(ctx context.Context, offer *types.DynamicFeeTx, earlier *types.Transaction, funds *big.Int) (*big.Int, error) {
	tip, err := s.tip(ctx)
	if err != nil {
		return nil, err
	}
	l1Fee, err := s.l1Fee(ctx, offer.Data)
	if err != nil {
		return nil, err
	}
	gas := new(big.Int).SetUint64(offer.Gas)
	ceiling := new(big.Int).Mul(s.config.MaxGasPrice, gas)
	ceiling.Sub(ceiling, l1Fee).Div(ceiling, gas)

	var ok bool
	if offer.GasTipCap, offer.GasFeeCap, ok = bid(s.head.BaseFee, tip, ceiling, earlier); !ok {
		return nil, fmt.Errorf("getting it mined takes more than the ceiling of %s gwei for each unit of gas",
			new(big.Rat).SetFrac(s.config.MaxGasPrice, big.NewInt(params.GWei)).FloatString(3))
	}
	offer.ChainID = new(big.Int).SetUint64(s.config.ChainID)
	cost := new(big.Int).Mul(gas, offer.GasFeeCap)
	if cost.Add(cost, l1Fee).Cmp(funds) > 0 {
		return nil, fmt.Errorf("%s has too little ETH for gas: send it some", s.account)
	}
	return cost, nil
}

// bid allows for the base fee doubling. It is not ok if the ceiling leaves no bid that could be mined.
func bid(baseFee, tip, ceiling *big.Int, earlier *types.Transaction) (tipCap, feeCap *big.Int, ok bool) {
	tipCap, feeCap = tip, common.Big0
	if earlier != nil {
		tipCap, feeCap = larger(tip, raise(earlier.GasTipCap(), raiseShare)), raise(earlier.GasFeeCap(), raiseShare)
	}
	feeCap = larger(feeCap, new(big.Int).Add(tipCap, new(big.Int).Lsh(baseFee, 1)))
	// A bid just under the ceiling could never be replaced by one at it.
	if raise(feeCap, leastRaiseShare).Cmp(ceiling) > 0 {
		feeCap = ceiling
	}
	if tipCap.Cmp(feeCap) > 0 {
		tipCap = feeCap
	}
	replaces := earlier == nil ||
		(feeCap.Cmp(raise(earlier.GasFeeCap(), leastRaiseShare)) >= 0 && tipCap.Cmp(raise(earlier.GasTipCap(), leastRaiseShare)) >= 0)
	return tipCap, feeCap, replaces && feeCap.Cmp(baseFee) >= 0
}

// raise adds one share of a fee, and at least one wei.
func raise(fee *big.Int, share int64) *big.Int {
	raised := new(big.Int).Div(fee, big.NewInt(share))
	return raised.Add(raised, fee).Add(raised, common.Big1)
}

func larger(a, b *big.Int) *big.Int {
	if a.Cmp(b) > 0 {
		return a
	}
	return b
}
