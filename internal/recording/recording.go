// Package recording keeps models' real replies, and plays them back to the jury's ordinary client.
// A reply is given only to the very request that it answered.
package recording

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"net/http"
	"slices"
	"strings"
	"sync"
)

const format = 1

// ErrNotRecorded means that a prompt, a seat or the evidence has changed since the recording.
var ErrNotRecorded = errors.New("no reply is recorded for this request")

type file struct {
	Format  int     `json:"format"`
	Replies []reply `json:"replies"`
}

type reply struct {
	Model   string `json:"model"`
	Request string `json:"requestSha256"` // of the body
	Body    string `json:"body"`          // as the endpoint sent it
}

// Tape is an [http.RoundTripper] that answers from a recording. It is safe for concurrent use.
type Tape struct {
	live http.RoundTripper

	mu       sync.Mutex
	recorded map[string]reply // by request
	played   map[string]reply
	failure  error // the first
}

// Replay returns a tape that sends nothing.
func Replay(data []byte) (*Tape, error) {
	return Extend(data, nil)
}

// Extend returns a tape that sends to live only the requests that data has no reply for, and records the replies.
// So a model's first reply stands. Empty data is a blank tape.
func Extend(data []byte, live http.RoundTripper) (*Tape, error) {
	stored := file{Format: format}
	if len(data) > 0 {
		stored = file{}
		if err := json.Unmarshal(data, &stored); err != nil {
			return nil, fmt.Errorf("read the recording: %w", err)
		}
	}
	if stored.Format != format {
		return nil, fmt.Errorf("the recording has format %d, and this program reads format %d", stored.Format, format)
	}
	t := &Tape{live: live, recorded: map[string]reply{}, played: map[string]reply{}}
	for _, r := range stored.Replies {
		t.recorded[r.Request] = r
	}
	return t, nil
}

// RoundTrip implements [http.RoundTripper].
func (t *Tape) RoundTrip(request *http.Request) (*http.Response, error) {
	r, err := t.replyTo(request)
	t.mu.Lock()
	defer t.mu.Unlock()
	if err != nil {
		t.failure = cmp.Or(t.failure, err)
		return nil, err
	}
	if first, ok := t.recorded[r.Request]; ok {
		r = first
	}
	t.recorded[r.Request], t.played[r.Request] = r, r
	return &http.Response{
		StatusCode: http.StatusOK, Request: request,
		Header: http.Header{"Content-Type": {"application/json"}}, Body: io.NopCloser(strings.NewReader(r.Body)),
	}, nil
}

func (t *Tape) replyTo(request *http.Request) (reply, error) {
	defer request.Body.Close()
	body, err := io.ReadAll(request.Body)
	if err != nil {
		return reply{}, err
	}
	var asked struct{ Model string }
	if err := json.Unmarshal(body, &asked); err != nil {
		return reply{}, err
	}
	sum := sha256.Sum256(body)
	key := hex.EncodeToString(sum[:])

	t.mu.Lock()
	r, ok := t.recorded[key]
	t.mu.Unlock()
	switch {
	case ok:
		return r, nil
	case t.live == nil:
		return reply{}, fmt.Errorf("%s: %w", asked.Model, ErrNotRecorded)
	}
	request = request.Clone(request.Context())
	request.Body = io.NopCloser(bytes.NewReader(body))
	text, err := t.send(request)
	if err != nil {
		return reply{}, fmt.Errorf("%s: %w", asked.Model, err)
	}
	return reply{Model: asked.Model, Request: key, Body: text}, nil
}

func (t *Tape) send(request *http.Request) (string, error) {
	response, err := t.live.RoundTrip(request)
	if err != nil {
		return "", err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return "", fmt.Errorf("the endpoint answered %s", response.Status)
	}
	body, err := io.ReadAll(response.Body)
	return string(body), err
}

// Err returns the first failure of any request. A seat takes one for an outage and abstains, which would
// pass for its model's doing.
func (t *Tape) Err() error {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.failure
}

// DropUnplayed forgets the replies that nothing has asked for.
func (t *Tape) DropUnplayed() {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.recorded = maps.Clone(t.played)
}

// Encode returns the recording, in a fixed order.
func (t *Tape) Encode() ([]byte, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	replies := slices.SortedFunc(maps.Values(t.recorded), func(a, b reply) int {
		return cmp.Or(strings.Compare(a.Model, b.Model), strings.Compare(a.Request, b.Request))
	})
	data, err := json.MarshalIndent(file{Format: format, Replies: replies}, "", "  ")
	return append(data, '\n'), err
}
