package relayer

import (
	"context"
	"math/big"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/params"

	"github.com/surety/surety/internal/chain"
)

// shunnedAfter is for how many times the patience a call may be refused.
const shunnedAfter = 3

// tend sends again whatever has waited too long, at higher fees if that may help.
func (s *Sender) tend(ctx context.Context) error {
	if err := s.fillGaps(ctx); err != nil {
		return err
	}
	s.nudge(ctx)
	_, flying := s.split()
	due := slices.DeleteFunc(slices.Clone(flying), func(sl *slot) bool { return time.Now().Before(sl.retryAt) })
	if len(due) == 0 {
		return nil
	}
	funds, err := s.spareFunds(ctx)
	if err != nil {
		return err
	}
	var replacements []Attempt
	for _, sl := range due {
		hopeless := !s.isBlank(sl.last()) && (s.isShunned(sl) || s.isObsolete(ctx, sl))
		if !hopeless && !s.needsReplacing(sl) {
			continue
		}
		// One that cannot be replaced is sent again as it is.
		if attempt, err := s.replace(ctx, sl, hopeless, funds); err != nil {
			s.complain(ctx, err)
		} else {
			replacements = append(replacements, attempt)
		}
	}
	if _, err := s.save(ctx, replacements); err != nil {
		return err
	}
	for _, a := range replacements {
		s.config.Log.Info("replaced", "nonce", a.Tx.Nonce(), "tx", a.Tx.Hash(), "maxFee", a.Tx.GasFeeCap(), "withdrawn", s.isBlank(a.Tx))
	}
	s.broadcast(ctx, due)
	return nil
}

// needsReplacing lets only the lowest nonce bid over the market, since the rest may just be waiting
// for it. Nor does that one while no block is made: no fee moves a halted sequencer.
func (s *Sender) needsReplacing(sl *slot) bool {
	last := sl.last()
	outbid := last.GasFeeCap().Cmp(s.head.BaseFee) < 0 || (sl.taken && last.GasTipCap().Cmp(s.market.tip) < 0)
	passedOver := sl.taken && s.head.Number > sl.since && time.Since(s.advancedAt) >= s.config.Patience
	return outbid || (sl.nonce() == s.nonce && (sl.underpriced || passedOver))
}

// isShunned reports whether nodes keep refusing the lowest nonce's call while they take later ones.
// Whatever their reason, it would hold those up for good.
func (s *Sender) isShunned(sl *slot) bool {
	_, flying := s.split()
	return sl.nonce() == s.nonce && !sl.refusedAt.IsZero() &&
		time.Since(sl.refusedAt) >= shunnedAfter*s.config.Patience && slices.ContainsFunc(flying, func(later *slot) bool { return later.taken })
}

// replace signs a slot's next attempt, and takes what that adds to its cost out of funds. A call that
// is hopeless, or whose payer will pay no more, gives way to a blank.
func (s *Sender) replace(ctx context.Context, sl *slot, hopeless bool, funds *big.Int) (Attempt, error) {
	last := sl.attempts[len(sl.attempts)-1]
	reserved, err := s.costOf(ctx, last.Tx)
	if err != nil {
		return Attempt{}, err
	}
	room := new(big.Int).Add(funds, reserved)

	offer := &types.DynamicFeeTx{Nonce: sl.nonce(), To: last.Tx.To(), Data: last.Tx.Data(), Gas: last.Tx.Gas()}
	cost, err := s.price(ctx, offer, last.Tx, room)
	if hopeless || (!s.isBlank(last.Tx) && err == nil && sl.allow != nil && sl.allow(cost) != nil) {
		offer = s.blank(sl.nonce())
		// There is no need to outbid what no pool holds.
		if cost, err = s.price(ctx, offer, last.Tx, room); err != nil && s.isShunned(sl) {
			cost, err = s.price(ctx, offer, nil, room)
		}
	}
	if err != nil {
		return Attempt{}, err
	}
	tx, err := sign(ctx, s.config.Signer, offer)
	if err == nil {
		funds.Sub(room, cost)
	}
	return Attempt{Tx: tx, Number: last.Number + 1, Work: last.Work}, err
}

// isObsolete judges only the lowest nonce, since a later call may need an earlier one's effects.
func (s *Sender) isObsolete(ctx context.Context, sl *slot) bool {
	if sl.nonce() != s.nonce || s.head.Number < sl.since {
		return false
	}
	trials, err := s.simulate(ctx, []*job{{call: ethereum.CallMsg{To: sl.last().To(), Data: sl.last().Data()}}})
	return err == nil && chain.IsRevert(trials[0].err)
}

// fillGaps uses up each nonce that has no attempt and holds up one that has, as when a reorg drops
// a transaction that something else sent from the account.
func (s *Sender) fillGaps(ctx context.Context) error {
	if _, flying := s.split(); s.nextNonce()-s.nonce == uint64(len(flying)) {
		return nil
	}
	var blanks []Attempt
	for nonce, end := s.nonce, s.nextNonce(); nonce < end && len(blanks) < launchSize; nonce++ {
		if _, found := s.find(nonce); found {
			continue
		}
		offer := s.blank(nonce)
		if _, err := s.price(ctx, offer, nil, s.balance); err != nil {
			return err
		}
		tx, err := sign(ctx, s.config.Signer, offer)
		if err != nil {
			return err
		}
		blanks = append(blanks, Attempt{Tx: tx})
	}
	_, err := s.save(ctx, blanks)
	return err
}

// blank is the cheapest transaction that uses a nonce.
func (s *Sender) blank(nonce uint64) *types.DynamicFeeTx {
	return &types.DynamicFeeTx{Nonce: nonce, To: &s.account, Gas: params.TxGas}
}

func (s *Sender) isBlank(tx *types.Transaction) bool {
	return *tx.To() == s.account && len(tx.Data()) == 0
}
