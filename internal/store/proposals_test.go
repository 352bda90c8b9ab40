package store

import (
	"errors"
	"fmt"
	"sync"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestProposalsAreDecidedOneAtATime(t *testing.T) {
	onBoth(t, func(t *testing.T, b backend) {
		source := b(t)
		processes, pact, full := []*Store{openAt(t, source), openAt(t, source)}, common.Hash{1}, errors.New("full")
		var keeping sync.WaitGroup
		for i := range 8 {
			keeping.Go(func() {
				err := processes[i%2].KeepProposal(t.Context(), pact, func(bodies [][]byte) (Proposal, error) {
					if len(bodies) == 3 {
						return Proposal{}, full
					}
					return Proposal{ID: common.Hash{byte(9 - len(bodies))}, Body: fmt.Append(nil, len(bodies)), Bundle: []byte("bundle")[:len(bodies)]}, nil
				})
				assert.True(t, err == nil || errors.Is(err, full), err)
			})
		}
		keeping.Wait()
		s := processes[0]
		require.NoError(t, s.KeepProposal(t.Context(), pact, func([][]byte) (Proposal, error) { return Proposal{ID: common.Hash{8}, Body: []byte("signed")}, nil }))
		require.NoError(t, s.ForgetProposal(t.Context(), pact, common.Hash{7}))

		bodies, err := s.Proposals(t.Context(), pact)
		require.NoError(t, err)
		assert.Equal(t, `["0" "signed"]`, fmt.Sprintf("%q", bodies))
		bundle, err := s.ProposedBundle(t.Context(), pact, common.Hash{8})
		require.NoError(t, err)
		assert.Equal(t, "b", string(bundle))
		_, err = s.ProposedBundle(t.Context(), pact, common.Hash{9})
		require.ErrorIs(t, err, ErrNoValue)
	})
}
