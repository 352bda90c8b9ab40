// Package failover makes one JSON-RPC client of several nodes. It retries what a node could not
// answer, sets aside one that is on another chain or far behind, fits batches to each node's limit,
// and keeps their URLs, which often hold API keys, out of every error.
package failover

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"io"
	"log/slog"
	"net/http"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/ethereum/go-ethereum/rpc"
)

const (
	requestTimeout = time.Minute // for all tries of one request
	defaultTimeout = 15 * time.Second
	maxPasses      = 6
	firstPause     = 100 * time.Millisecond
	// demotedFor is how long a node that has failed is tried only after the others.
	demotedFor = 30 * time.Second
)

// Config names the nodes.
type Config struct {
	URLs    string        // separated by commas, the preferred one first
	ChainID uint64        // if zero, that of the first node to answer
	Timeout time.Duration // of one try; 15 s if zero
	Survey  time.Duration // the time between comparisons of the nodes; 30 s if zero
	Log     *slog.Logger  // told when one of several nodes fails; may be nil
}

// Error says why no node answered a request. It holds no secret.
type Error struct{ causes []error }

func (e *Error) Error() string {
	texts := make([]string, len(e.causes))
	for i, cause := range e.causes {
		texts[i] = cause.Error()
	}
	return strings.Join(texts, "; ")
}

func (e *Error) Unwrap() []error { return e.causes }

// IsWrongChain reports whether a request failed because every node is on another chain.
func IsWrongChain(err error) bool {
	unanswered, ok := errors.AsType[*Error](err)
	return ok && !slices.ContainsFunc(unanswered.causes, func(cause error) bool {
		failed, ok := errors.AsType[*failure](cause)
		return !ok || !failed.wrongChain
	})
}

type transport struct {
	nodes       []*node
	timeout     time.Duration
	surveyEvery time.Duration
	log         *slog.Logger

	mu        sync.Mutex // guards what follows, and each node's standing
	chainID   uint64
	surveyed  time.Time
	surveying bool
}

// Dial returns a client for the nodes. It asks them nothing yet.
func Dial(ctx context.Context, config Config) (*rpc.Client, error) {
	nodes, err := parseNodes(config.URLs)
	if err != nil {
		return nil, err
	}
	t := &transport{
		nodes: nodes, chainID: config.ChainID, log: config.Log,
		timeout: cmp.Or(config.Timeout, defaultTimeout), surveyEvery: cmp.Or(config.Survey, defaultSurvey),
	}
	if t.log == nil || len(nodes) == 1 {
		t.log = slog.New(slog.DiscardHandler) // the caller gets the only node's error
	}
	// The client quotes its URL in errors, so it is given one that the transport ignores.
	return rpc.DialOptions(ctx, "http://nodes.invalid", rpc.WithHTTPClient(&http.Client{Transport: t}))
}

// RoundTrip answers a call or a batch, or returns an *Error.
func (t *transport) RoundTrip(request *http.Request) (*http.Response, error) {
	defer request.Body.Close()
	body, err := io.ReadAll(request.Body)
	if err != nil {
		return nil, err
	}
	calls, isBatch, err := parseCalls(body)
	if err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(request.Context(), requestTimeout)
	defer cancel()
	t.surveyIfDue(ctx)
	t.echo(ctx, calls)
	if causes := t.answer(ctx, calls); causes != nil {
		return nil, &Error{causes}
	}
	reply := join(calls, isBatch, func(c *call) []byte { return c.reply })
	return &http.Response{StatusCode: http.StatusOK, Body: io.NopCloser(bytes.NewReader(reply))}, nil
}

// answer goes round the nodes until every call has a reply, or returns how each last failed.
func (t *transport) answer(ctx context.Context, calls []*call) []error {
	for pass, waiting := 0, len(calls); ; pass++ {
		causes, mayRepeat := t.pass(ctx, calls)
		if fallBack(calls) {
			return nil
		}
		if !mayRepeat {
			return causes
		}
		// A rate limit that lets part of a batch through is waited out for as long as it does.
		if left := len(unanswered(calls)); left < waiting {
			pass, waiting = 0, left
		}
		if pass+1 == maxPasses || !slices.ContainsFunc(causes, isPassing) {
			return causes
		}
		select {
		case <-ctx.Done():
			return append(causes, ctx.Err())
		case <-time.After(firstPause << pass):
		}
	}
}

// pass asks each node in turn what those before it could not answer.
func (t *transport) pass(ctx context.Context, calls []*call) (causes []error, mayRepeat bool) {
	repeatable := !slices.ContainsFunc(calls, func(c *call) bool { return !c.isRepeatable() })
	timeout := t.timeout
	if !repeatable {
		timeout = requestTimeout
	}
	// A read's error may be the caller's fault, so it counts against a node only once another has answered.
	doubted := map[*node]error{}
	for _, n := range t.inOrder() {
		err := t.vet(ctx, n)
		if err == nil {
			if err = n.ask(ctx, timeout, calls); err != nil && !repeatable {
				return append(causes, err), false
			}
		}
		switch doubt := withhold(calls); {
		case err != nil && ctx.Err() != nil:
			return append(causes, err), false
		case err != nil:
			causes = append(causes, err)
			t.demote(n, err)
		case doubt != nil:
			doubted[n] = doubt
		default:
			for other, doubt := range doubted {
				t.demote(other, doubt)
			}
			return nil, false
		}
	}
	return causes, true
}

// echo also hands transactions to the nodes that are not in use, since one that accepts them and
// passes none on looks healthy. Nobody waits for their replies.
func (t *transport) echo(ctx context.Context, calls []*call) {
	if slices.ContainsFunc(calls, func(c *call) bool { return c.Method != sendTransaction }) {
		return
	}
	ctx = context.WithoutCancel(ctx)
	for _, n := range t.inOrder()[1:] {
		copies := make([]*call, len(calls))
		for i, c := range calls {
			copies[i] = &call{ID: c.ID, request: c.request}
		}
		go func() {
			if t.vet(ctx, n) == nil {
				_ = n.ask(ctx, t.timeout, copies)
			}
		}()
	}
}

func (t *transport) inOrder() []*node {
	t.mu.Lock()
	defer t.mu.Unlock()
	var sound, demoted []*node
	for _, n := range t.nodes {
		if time.Since(n.failedAt) < demotedFor {
			demoted = append(demoted, n)
		} else {
			sound = append(sound, n)
		}
	}
	slices.SortFunc(demoted, func(a, b *node) int { return a.failedAt.Compare(b.failedAt) })
	return append(sound, demoted...)
}

func (t *transport) demote(n *node, err error) {
	t.mu.Lock()
	isNews := time.Since(n.failedAt) >= demotedFor
	n.failedAt = time.Now()
	t.mu.Unlock()
	if isNews {
		t.log.Warn("trying another node", "error", err.Error())
	}
}

func isPassing(err error) bool {
	failed, ok := errors.AsType[*failure](err)
	return ok && failed.passing
}
