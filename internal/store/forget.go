package store

import (
	"context"

	"github.com/surety/surety/internal/evidence"
)

// Forget empties a mirror of one log, so that it can take another. What PutOnce stored stays.
func (s *Store) Forget(ctx context.Context, channel evidence.Channel) error {
	s.acknowledged.forget(channel.Pact)
	return s.writeBatch(ctx, channel, func(b *batch) error {
		for _, table := range []string{"entries", "payloads", "logging_keys", "facts_in_force", "runs"} {
			if err := b.tx.exec(ctx, `DELETE FROM `+table+` WHERE pact = $1`, channel.Pact); err != nil {
				return err
			}
		}
		return nil
	})
}
