package main

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"log/slog"
	"net/http"
	"path"
	"slices"
	"sync/atomic"
	"time"

	"github.com/ethereum/go-ethereum/rpc"
	"golang.org/x/sync/singleflight"

	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/server/wire"
)

const (
	clockTimeout = 5 * time.Second  // for reading the chain's time
	clockMaxAge  = 30 * time.Second // of a reading
)

// chainClock keeps presentTime for a server, without asking the node for every request.
type chainClock struct {
	node    *rpc.Client
	log     *slog.Logger
	last    atomic.Pointer[clockReading]
	reading singleflight.Group
}

type clockReading struct {
	taken time.Time
	lead  time.Duration // of the chain over the wall clock
}

func newChainClock(node *rpc.Client, log *slog.Logger) *chainClock {
	c := &chainClock{node: node, log: log}
	c.last.Store(&clockReading{})
	<-c.refresh()
	return c
}

// now never waits for the node: retryFuture makes up for a reading that is behind.
func (c *chainClock) now() time.Time {
	last := c.last.Load()
	if time.Since(last.taken) > clockMaxAge {
		c.refresh()
	}
	return time.Now().Add(last.lead)
}

// refresh starts a reading, or joins one under way. If the node is down, the last lead stands.
func (c *chainClock) refresh() <-chan singleflight.Result {
	return c.reading.DoChan("", func() (any, error) {
		ctx, cancel := context.WithTimeout(context.Background(), clockTimeout)
		defer cancel()
		lead := c.last.Load().lead
		if head, err := chain.Head(ctx, c.node, chain.Latest); err != nil {
			c.log.Warn("keeping the last known time of the chain", "error", err)
		} else {
			lead = max(0, time.Until(head.Time))
		}
		c.last.Store(&clockReading{taken: time.Now(), lead: lead})
		return nil, nil
	})
}

// retryFuture gives a batch, a check or a seal that was refused as from the future a second try, by a fresh reading.
// A refused batch changes nothing, so that is safe.
func (c *chainClock) retryFuture(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Method != http.MethodPost || !slices.Contains([]string{"entries", "check", "seal"}, path.Base(r.URL.Path)) {
			next.ServeHTTP(w, r)
			return
		}
		var body bytes.Buffer // no larger than what the handler agrees to read
		first := &heldReply{ResponseWriter: w, status: http.StatusOK}
		next.ServeHTTP(first, withBody(r, io.TeeReader(r.Body, &body)))

		var problem wire.Problem
		if first.status >= http.StatusBadRequest && json.Unmarshal(first.body.Bytes(), &problem) == nil && errors.Is(&problem, evidence.ErrFuture) {
			<-c.refresh()
			clear(w.Header())
			next.ServeHTTP(w, withBody(r, &body))
			return
		}
		w.WriteHeader(first.status)
		_, _ = first.body.WriteTo(w) // a client that has gone will ask again
	})
}

func withBody(r *http.Request, body io.Reader) *http.Request {
	r = r.Clone(r.Context())
	r.Body = io.NopCloser(body)
	return r
}

// heldReply keeps a status and a body back from the client.
type heldReply struct {
	http.ResponseWriter
	status int
	body   bytes.Buffer
}

func (h *heldReply) WriteHeader(status int)         { h.status = status }
func (h *heldReply) Write(data []byte) (int, error) { return h.body.Write(data) }

// Unwrap lets the handler set its deadlines on the connection.
func (h *heldReply) Unwrap() http.ResponseWriter { return h.ResponseWriter }
