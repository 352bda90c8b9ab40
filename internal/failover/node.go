package failover

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"github.com/surety/surety/internal/secreturl"
	"github.com/surety/surety/internal/textfile"
)

const (
	maxBatch      = 100
	maxReplyBytes = 32 << 20
)

var errBatchTooLarge = errors.New("the batch is too large")

// node is one URL.
type node struct {
	url   secreturl.URL
	batch atomic.Int64 // the most calls that it is thought to take at once

	// Its standing.
	failedAt time.Time
	chainID  uint64 // zero until it has said
	// As of the last survey that it answered.
	surveyedAt time.Time
	blockTime  time.Time
	lag        time.Duration
}

// failure is one node's, in words that hold no secret.
type failure struct {
	text       string
	cause      error
	passing    bool // the same node is worth another try soon
	wrongChain bool
}

func (f *failure) Error() string { return f.text }
func (f *failure) Unwrap() error { return f.cause }

func parseNodes(urls string) ([]*node, error) {
	texts := strings.FieldsFunc(urls, func(r rune) bool { return strings.ContainsRune(", \t\r\n", r) })
	nodes := make([]*node, len(texts))
	for i, text := range texts {
		parsed, ok := secreturl.Parse(text)
		if !ok && len(texts) > 1 {
			return nil, fmt.Errorf("RPC URL %d of %d must look like http://127.0.0.1:8545", i+1, len(texts))
		}
		if !ok {
			break
		}
		nodes[i] = &node{url: parsed}
		nodes[i].batch.Store(maxBatch)
	}
	if len(nodes) == 0 || nodes[0] == nil {
		return nil, errors.New("the RPC URL must look like http://127.0.0.1:8545")
	}
	return nodes, nil
}

func (n *node) failf(passing bool, format string, args ...any) *failure {
	text := textfile.Printable(n.url.Redact(fmt.Sprintf(format, args...)))
	return &failure{text: fmt.Sprintf("the node at %s %.300s", n.url, text), passing: passing}
}

// ask gets replies to those calls that lack one. It keeps their order, which transactions need.
func (n *node) ask(ctx context.Context, timeout time.Duration, calls []*call) error {
	for calls = unanswered(calls); len(calls) > 0; calls = unanswered(calls) {
		batch := calls[:min(len(calls), int(n.batch.Load()))]
		if err := n.exchange(ctx, timeout, batch); errors.Is(err, errBatchTooLarge) {
			n.batch.Store(int64(len(batch) / 2))
		} else if err != nil {
			return err
		}
	}
	return nil
}

func (n *node) exchange(ctx context.Context, timeout time.Duration, calls []*call) error {
	status, body, err := n.post(ctx, timeout, join(calls, len(calls) > 1, func(c *call) []byte { return c.request }))
	if err != nil {
		if request, ok := errors.AsType[*url.Error](err); ok {
			err = request.Err
		}
		network, _ := errors.AsType[*net.OpError](err)
		failed := n.failf(network == nil || network.Op != "dial", "does not answer: %v", err)
		failed.cause = &url.Error{Op: "Post", URL: n.url.String(), Err: err}
		return failed
	}
	replies, malformed := parseReplies(body)
	aboutBatch := func(r reply) bool { return r.Error != nil && r.Error.says("batch") }
	switch {
	case len(calls) > 1 && (status == http.StatusRequestEntityTooLarge || slices.ContainsFunc(replies, aboutBatch)):
		return errBatchTooLarge
	case status == http.StatusTooManyRequests || status >= http.StatusInternalServerError:
		return n.failf(true, "answers %d %s", status, http.StatusText(status))
	// Some providers send a call's own error, such as a revert, with the status 400.
	case status != http.StatusOK && (status != http.StatusBadRequest || malformed != nil):
		return n.failf(false, "answers %d %s: check its URL and key", status, http.StatusText(status))
	case malformed != nil:
		return n.failf(true, "does not answer in JSON-RPC")
	}
	return n.keep(calls, replies)
}

// keep gives each call its reply, unless that is only about the node.
func (n *node) keep(calls []*call, replies []reply) (err error) {
	var failed *failure
	for _, r := range replies {
		i := slices.IndexFunc(calls, func(c *call) bool { return bytes.Equal(c.ID, r.ID) })
		switch {
		case r.Error != nil && (i < 0 || r.Error.isAboutNode()):
			failed = n.failf(r.Error.isAboutNode(), "says: %s", r.Error.Message)
			continue
		case r.Error != nil:
			r.Error.Message = textfile.Printable(n.url.Redact(r.Error.Message))
			if calls[i].isRead() && !r.Error.isRevert() {
				calls[i].doubt = n.failf(false, "says: %s", r.Error.Message)
			}
		case i < 0 || r.Result == nil:
			continue
		}
		if calls[i].reply, err = r.encode(); err != nil {
			return err
		}
	}
	if len(unanswered(calls)) > 0 {
		return cmp.Or(failed, n.failf(true, "left a call unanswered"))
	}
	return nil
}

func (n *node) post(ctx context.Context, timeout time.Duration, body []byte) (status int, reply []byte, err error) {
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, n.url.Reveal(), bytes.NewReader(body))
	if err != nil {
		return 0, nil, err
	}
	request.Header.Set("Content-Type", "application/json")
	response, err := secreturl.Client.Do(request)
	if err != nil {
		return 0, nil, err
	}
	defer response.Body.Close()
	reply, err = io.ReadAll(io.LimitReader(response.Body, maxReplyBytes))
	return response.StatusCode, reply, err
}
