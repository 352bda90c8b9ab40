package agent

import (
	"context"
	"encoding/json"
	"maps"
	"sync"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/spool"
)

// readings remembers which facts each writer was last told, as the spool does.
type readings interface {
	KeepReading(ctx context.Context, w spool.Writer, r spool.Reading, values map[string]json.RawMessage) error
	Reading(ctx context.Context, w spool.Writer, values *map[string]json.RawMessage) (spool.Reading, error)
}

// ownReadings are those of one process.
type ownReadings struct {
	mu   sync.Mutex
	kept map[spool.Writer]ownReading
}

type ownReading struct {
	spool.Reading
	values map[string]json.RawMessage
}

func (o *ownReadings) KeepReading(_ context.Context, w spool.Writer, r spool.Reading, values map[string]json.RawMessage) error {
	o.mu.Lock()
	defer o.mu.Unlock()
	if last, ok := o.kept[w]; !ok || !maps.Equal(last.IDs, r.IDs) {
		o.kept[w] = ownReading{spool.Reading{IDs: maps.Clone(r.IDs), Since: r.Since}, maps.Clone(values)}
	}
	return nil
}

func (o *ownReadings) Reading(_ context.Context, w spool.Writer, values *map[string]json.RawMessage) (spool.Reading, error) {
	o.mu.Lock()
	defer o.mu.Unlock()
	last, ok := o.kept[w]
	if !ok {
		return spool.Reading{IDs: map[string]common.Hash{}}, nil
	}
	if values != nil {
		*values = maps.Clone(last.values)
	}
	return spool.Reading{IDs: maps.Clone(last.IDs), Since: last.Since}, nil
}
