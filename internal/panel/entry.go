package panel

import (
	"context"
	"errors"
	"fmt"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/evidence"
)

// Header fetches the header of an entry from the first server that has it. The id vouches for it.
func (s *Servers) Header(ctx context.Context, id common.Hash) (evidence.Header, error) {
	failures := []error{fmt.Errorf("no server gave entry %s", id)}
	for _, source := range s.logSources() {
		for logged, err := range source.Entries(ctx, evidence.Query{ID: id}) {
			if got, malformed := logged.Entry.ID(); err == nil && malformed == nil && got == id {
				return logged.Header, nil
			}
			failures = append(failures, err)
			break
		}
	}
	return evidence.Header{}, errors.Join(failures...)
}
