package store

import "context"

// IsEventSettled reports whether a webhook has had an event, or has refused it for good.
func (s *Store) IsEventSettled(ctx context.Context, subscription, id string) (bool, error) {
	_, found, err := first(ctx, s.db, scanColumn[string], `SELECT id FROM webhook_events WHERE subscription = $1 AND id = $2`, subscription, id)
	return found, err
}

// SettleEvent makes IsEventSettled true.
func (s *Store) SettleEvent(ctx context.Context, subscription, id string) error {
	return s.write(ctx, func(tx *transaction) error {
		return tx.exec(ctx, `INSERT INTO webhook_events (subscription, id) VALUES ($1, $2) ON CONFLICT DO NOTHING`, subscription, id)
	})
}
