package panel

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/pact/pacttest"
	"github.com/surety/surety/internal/roster"
)

func TestARelayerAsksTheSeatsAtOnce(t *testing.T) {
	const seats = 3
	var arrived, answered atomic.Int32
	all := make(chan struct{})
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if arrived.Add(1) == seats {
			close(all)
		}
		select {
		case <-all:
			answered.Add(1)
			w.WriteHeader(http.StatusTeapot)
		case <-r.Context().Done():
		}
	}))
	defer server.Close()
	bundle := pacttest.Changed(t, pact.Amendment{}, func(p *pact.Pact) {
		var panel []pact.Seat
		for i := range seats {
			name := fmt.Sprint("seat-", i)
			panel = append(panel, pact.Seat{Name: name, Key: pact.Party{Label: name}, URL: server.URL + "/" + name, Model: name})
		}
		p.Jury.Panel = pact.NewPanel(panel)
	})
	servers, err := Of(roster.Of([]*pact.Bundle{bundle}, nil), nil)
	require.NoError(t, err)

	_, err = voteSource{servers}.Votes(t.Context(), bindings.Hearing{Round: 1})
	require.ErrorContains(t, err, "418")
	assert.EqualValues(t, seats, answered.Load(), "no seat answers until all have been asked")
}
