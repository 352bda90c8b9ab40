package e2e

import (
	"context"
	"errors"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/rpc"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/casefile"
	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/juror"
	"github.com/surety/surety/internal/store"
	"github.com/surety/surety/jury"
)

// loneSeat is seat a as a process of its own, which a test starts and kills.
type loneSeat struct {
	w        *world
	path     string
	model    jury.SeatConfig
	options  jury.Options
	finality chain.Tag
}

func (w *world) loneSeat(dir string) *loneSeat {
	return &loneSeat{
		w: w, path: filepath.Join(dir, "seat.db"), finality: chain.Latest, options: jury.Options{RetryWait: time.Millisecond},
		model: jury.SeatConfig{Name: "a", BaseURL: w.models[0].URL, Model: "scripted-a"},
	}
}

type runningSeat struct {
	*juror.Seat
	pact common.Hash
}

func (s *loneSeat) start(t *testing.T) runningSeat {
	t.Helper()
	config := juror.Config{Key: s.w.net.Account("seat-a").Key, Accepted: s.w.shelf}
	node, err := rpc.DialHTTP(s.w.net.URL)
	require.NoError(t, err)
	network := s.w.net.Client.Network
	network.Finality = s.finality
	config.Chain, err = chain.Connect(t.Context(), node, network)
	require.NoError(t, err)
	config.Model, err = jury.NewSeat(s.model, s.options)
	require.NoError(t, err)
	config.Store, err = store.Open(t.Context(), s.path)
	require.NoError(t, err)
	running := runningSeat{juror.New(config), s.w.bundle.ID()}
	t.Cleanup(running.stop)
	return running
}

func (s runningSeat) stop() {
	s.Close()
	_ = s.Store.Close() // it may have been stopped already
}

// hear returns the seat's last word on each case, once its model has finished.
func (s runningSeat) hear(ctx context.Context) (map[common.Hash]juror.Progress, error) {
	stepped, stepErr := s.Step(ctx, s.pact)
	finished, err := s.Finish(ctx, s.pact)
	heard := map[common.Hash]juror.Progress{}
	for _, progress := range append(stepped, finished...) {
		heard[progress.Case.ID] = progress
	}
	return heard, errors.Join(stepErr, err)
}

// served returns the vote that anyone who asked the seat would get, or nil.
func (s runningSeat) served(t *testing.T, hearing bindings.Hearing) *casefile.Vote {
	t.Helper()
	reply, path := httptest.NewRecorder(), "/v1/pacts/"+s.pact.Hex()+"/votes/"+casefile.HearingKey(hearing)
	s.Handler().ServeHTTP(reply, httptest.NewRequestWithContext(t.Context(), http.MethodGet, path, nil))
	if reply.Code == http.StatusNotFound {
		return nil
	}
	vote, err := casefile.ParseVote(reply.Body.Bytes())
	require.NoError(t, err, reply.Body.String())
	return &vote
}
