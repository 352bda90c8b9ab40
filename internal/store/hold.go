package store

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/evidence"
)

// Everything stands for all pacts in a hold, even those that the database has not met.
var Everything common.Hash

// Hold stops appends to a log, for all processes, until it is released.
func (s *Store) Hold(ctx context.Context, pact common.Hash) error {
	return s.write(ctx, func(tx *transaction) error { return hold(ctx, tx, pact) })
}

func hold(ctx context.Context, tx *transaction, pact common.Hash) error {
	return tx.exec(ctx, `INSERT INTO holds (pact, since) VALUES ($1, $2) ON CONFLICT (pact) DO UPDATE SET since = excluded.since`,
		pact, time.Now().Unix())
}

// Release ends the holds.
func (s *Store) Release(ctx context.Context, pacts ...common.Hash) error {
	return s.write(ctx, func(tx *transaction) error {
		for _, pact := range pacts {
			if err := tx.exec(ctx, `DELETE FROM holds WHERE pact = $1`, pact); err != nil {
				return err
			}
		}
		return nil
	})
}

// HeldSince returns when the log, or Everything, was last put on hold. It is zero if neither is.
func (s *Store) HeldSince(ctx context.Context, pact common.Hash) (time.Time, error) {
	return heldSince(ctx, s.db, pact)
}

func heldSince(ctx context.Context, q querier, pact common.Hash) (time.Time, error) {
	since, _, err := first(ctx, q, scanColumn[sql.NullInt64], `SELECT MAX(since) FROM holds WHERE pact IN ($1, $2)`, pact, Everything)
	if !since.Valid {
		return time.Time{}, err
	}
	return time.Unix(since.Int64, 0).UTC(), nil
}

// errWentBack reports a log that lacks an entry which this process acknowledged, as after a
// fail-over to a replica that was behind.
var errWentBack = fmt.Errorf("%w: the database has lost an acknowledged entry", evidence.ErrHeld)

// checkWhole refuses a log that is held, or should be.
func (s *Store) checkWhole(ctx context.Context, q querier, pact common.Hash) error {
	since, err := heldSince(ctx, q, pact)
	if err != nil {
		return err
	}
	if !since.IsZero() {
		s.acknowledged.forget(pact) // whoever releases it decides what is lost
		return evidence.ErrHeld
	}
	last, known := s.acknowledged.last(pact)
	if !known {
		return nil
	}
	_, found, err := indexOf(ctx, q, pact, last.id)
	if err == nil && !found {
		return errWentBack
	}
	return err
}

func (s *Store) holdIfWentBack(ctx context.Context, pact common.Hash, err error) {
	if errors.Is(err, errWentBack) && s.Hold(ctx, pact) == nil {
		s.acknowledged.forget(pact)
	}
}

// HeadToSign is Head for a host, which gets evidence.ErrHeld where Append would. Such a log may have
// forked, and anchoring its checkpoint would make that permanent.
func (s *Store) HeadToSign(ctx context.Context, pact common.Hash) (evidence.Head, error) {
	head, err := s.Head(ctx, pact)
	if err == nil {
		err = s.checkWhole(ctx, s.db, pact)
	}
	if err != nil {
		s.holdIfWentBack(ctx, pact, err)
		return evidence.Head{}, err
	}
	return head, nil
}

// Logs returns the pacts that have entries.
func (s *Store) Logs(ctx context.Context) ([]common.Hash, error) {
	return collect(ctx, s.db, scanColumn[common.Hash], `SELECT DISTINCT pact FROM entries ORDER BY pact`)
}

// Reinstate puts receipted entries back at the end of a host's log, as far as they follow on
// without a gap. It returns, in order, the receipts that the log still does not honour.
func (s *Store) Reinstate(ctx context.Context, channel evidence.Channel, kept []evidence.Receipted) (broken []evidence.Receipt, err error) {
	err = s.writeBatch(ctx, channel, func(b *batch) error {
		for i, r := range inLogOrder(kept) {
			entry, err := channel.VerifyReceipted(r)
			if err != nil {
				return fmt.Errorf("the receipt for entry %d: %w", r.Receipt.Index, err)
			}
			index, found, err := indexOf(ctx, b.tx, channel.Pact, entry.ID)
			switch {
			case err != nil:
			case !found && r.Receipt.Index == b.tree.size:
				err = b.append(ctx, i, entry)
			case !found || index != r.Receipt.Index:
				broken = append(broken, r.Receipt)
			}
			if err != nil {
				return err
			}
		}
		return nil
	})
	return broken, err
}

// inLogOrder keeps one copy of each receipt, with its payloads if any copy has them.
func inLogOrder(kept []evidence.Receipted) []evidence.Receipted {
	place := func(a, b evidence.Receipted) int {
		return cmp.Or(cmp.Compare(a.Receipt.Index, b.Receipt.Index), a.Receipt.ID.Cmp(b.Receipt.ID))
	}
	sorted := slices.SortedFunc(slices.Values(kept), func(a, b evidence.Receipted) int {
		return cmp.Or(place(a, b), cmp.Compare(len(b.Entry.Payloads), len(a.Entry.Payloads)))
	})
	return slices.CompactFunc(sorted, func(a, b evidence.Receipted) bool { return place(a, b) == 0 })
}
