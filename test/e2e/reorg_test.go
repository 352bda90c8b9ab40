package e2e

import (
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/casefile"
	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/modeltest"
)

func (w *world) rewind(to common.Hash) { require.NoError(w, w.net.Chain.Rewind(w.Context(), to)) }

// finalize mines until the embedded chain calls its head final.
func (w *world) finalize() {
	for w.net.Chain.Mine(); w.view().Block.Number%32 != 0; {
		w.net.Chain.Mine()
	}
}

func (s runningSeat) voteIn(t *testing.T, id common.Hash) *casefile.Vote {
	t.Helper()
	heard, err := s.hear(t.Context())
	require.NoError(t, err)
	return heard[id].Vote
}

func TestASeatWaitsUntilAHearingIsFinal(t *testing.T) {
	w := newWorld(t, "week-19")
	seat := w.loneSeat(t.TempDir())
	seat.finality = chain.Finalized
	running := seat.start(t)
	w.finalize()
	w.net.Chain.Mine()
	before := w.view().Block.Hash

	id := w.file("week-19", "faithful")
	w.openVotes(id)
	assert.Nil(t, running.voteIn(t, id))
	w.rewind(before)
	w.finalize()
	assert.Nil(t, running.voteIn(t, id), "the filing has vanished")
	assert.Zero(t, w.models[0].Requests())

	w.openVotes(w.file("week-19", "faithful"))
	w.finalize()
	vote := running.voteIn(t, id)
	require.NotNil(t, vote)
	assert.NoError(t, vote.Check(t.Context(), w.view()))
}

func TestACaseThatIsFiledAgainAfterAReorgGetsTheSameVote(t *testing.T) {
	w := newWorld(t, "week-19")
	seat := w.loneSeat(t.TempDir())
	running := seat.start(t)
	id := w.file("week-19", "faithful")
	w.openVotes(id)
	first := running.voteIn(t, id)
	require.NotNil(t, first)
	running.stop()

	// The anchors go too, and return at another time. The seat comes back with a model that would acquit,
	// under another name that the pact allows.
	w.rewind(w.opened)
	require.NoError(t, w.net.Work(t.Context()))
	w.script(modeltest.Rules{})
	seat.model.Model += "-2026-01-31"
	w.openVotes(w.file("week-19", "faithful"))
	second := seat.start(t).voteIn(t, id)
	require.NotNil(t, second)
	assert.Equal(t, first.Ruling, second.Ruling)
	assert.Equal(t, 1, w.models[0].Requests())
	require.NoError(t, second.Check(t.Context(), w.view()))
	assert.NotEqual(t, first.Hearing, second.Hearing)
	first.Hearing = second.Hearing
	assert.Error(t, first.Check(t.Context(), w.view()), "the first vote counts for nothing in the new hearing")
}

func TestASeatFollowsTheLogThatIsAnchoredAfterAReorg(t *testing.T) {
	for name, longer := range map[string]bool{"of the same size": false, "that is longer": true} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t, "week-15")
			running := w.loneSeat(t.TempDir()).start(t)
			_, err := running.hear(t.Context()) // it mirrors the first log
			require.NoError(t, err)

			w.rewind(w.opened)
			entries := reordered(w.hosted())
			if longer {
				writer := w.channel().Writers[0]
				header := evidence.Header{Kind: evidence.KindGrant, Role: writer.Role, Tenure: writer.Tenure, Key: common.Address{1}}
				grant, err := w.channel().Sign(header, nil, w.net.Account(operator).Sign)
				require.NoError(t, err)
				entries = append(entries, grant)
			}
			w.rehost(entries)
			require.NoError(t, w.net.Work(t.Context()))

			id := w.file("week-15", "no_conflicts")
			w.openVotes(id)
			vote := running.voteIn(t, id)
			require.NotNil(t, vote)
			assert.Equal(t, bindings.OutcomeRejected, vote.Ruling.Outcome)
		})
	}
}
