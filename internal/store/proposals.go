package store

import (
	"context"
	"fmt"

	"github.com/ethereum/go-ethereum/common"
)

const proposalsOf = `SELECT body FROM proposals WHERE pact = $1 ORDER BY number`

// Proposal is a proposal as the store sees it.
type Proposal struct {
	ID     common.Hash
	Body   []byte
	Bundle []byte // fixed when it is first kept
}

// Proposals returns the bodies of a pact's proposals, oldest first.
func (s *Store) Proposals(ctx context.Context, pact common.Hash) ([][]byte, error) {
	return collect(ctx, s.db, scanColumn[[]byte], proposalsOf, pact)
}

// ProposedBundle returns a proposal's bundle, or ErrNoValue.
func (s *Store) ProposedBundle(ctx context.Context, pact, id common.Hash) ([]byte, error) {
	bundle, _, err := first(ctx, s.db, scanColumn[[]byte], `SELECT bundle FROM proposals WHERE pact = $1 AND id = $2`, pact, id)
	if err == nil && len(bundle) == 0 {
		err = fmt.Errorf("%w: the bundle of proposal %s", ErrNoValue, id)
	}
	return bundle, err
}

// KeepProposal adds or replaces the proposal that decide returns. That is given the bodies of all
// the pact's proposals, which no other process changes meanwhile.
func (s *Store) KeepProposal(ctx context.Context, pact common.Hash, decide func(bodies [][]byte) (Proposal, error)) error {
	return s.write(ctx, func(tx *transaction) error {
		if err := tx.lock(ctx, "proposals "+pact.Hex()); err != nil {
			return err
		}
		bodies, err := collect(ctx, tx, scanColumn[[]byte], proposalsOf, pact)
		if err != nil {
			return err
		}
		p, err := decide(bodies)
		if err != nil {
			return err
		}
		return tx.exec(ctx, `INSERT INTO proposals (pact, id, number, body, bundle)
			VALUES ($1, $2, (SELECT COALESCE(MAX(number), 0) + 1 FROM proposals WHERE pact = $1), $3, $4)
			ON CONFLICT (pact, id) DO UPDATE SET body = excluded.body`, pact, p.ID, p.Body, append([]byte{}, p.Bundle...))
	})
}

// ForgetProposal deletes a proposal.
func (s *Store) ForgetProposal(ctx context.Context, pact, id common.Hash) error {
	return s.write(ctx, func(tx *transaction) error {
		return tx.exec(ctx, `DELETE FROM proposals WHERE pact = $1 AND id = $2`, pact, id)
	})
}
