package main

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/internal/monitor"
)

// running is a service, which is known by its JSON log.
type running struct {
	w    *world
	stop func()

	mu    sync.Mutex
	lines []map[string]any
}

func (r *running) Write(line []byte) (int, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	var fields map[string]any
	if json.Unmarshal(line, &fields) != nil {
		r.w.Errorf("a log line is not JSON: %s", line)
	}
	r.lines = append(r.lines, fields)
	return r.w.Output().Write(line)
}

// start runs a service until it has started. Stopping it must be clean.
func (w *world) start(line string) *running {
	w.Helper()
	r := &running{w: w}
	ctx, cancel := context.WithCancel(w.Context())
	status := make(chan int, 1)
	go func() {
		status <- run(ctx, strings.Fields(line+" --log-format json"), strings.NewReader(""), io.Discard, r)
	}()
	r.stop = sync.OnceFunc(func() {
		cancel()
		assert.Zero(w, <-status, line)
		assert.NotEmpty(w, r.logged("stopped", "time"))
	})
	w.Cleanup(r.stop)
	w.eventually(func() bool { return r.logged("started", "monitor") != "" || len(status) > 0 })
	require.Empty(w, status, line)
	return r
}

func (w *world) eventually(condition func() bool) {
	w.Helper()
	require.Eventually(w, condition, 2*time.Minute, 20*time.Millisecond)
}

// logged returns a field of the first line with the message.
func (r *running) logged(message, field string) string {
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, line := range r.lines {
		if line["msg"] == message {
			return fmt.Sprint(line[field])
		}
	}
	return ""
}

func (r *running) awaitMetric(name, value string) {
	r.w.Helper()
	r.w.eventually(func() bool {
		request, _ := http.NewRequestWithContext(r.w.Context(), http.MethodGet, r.logged("started", "monitor")+"/metrics", nil)
		response, err := http.DefaultClient.Do(request)
		if err != nil {
			return false
		}
		defer response.Body.Close()
		text, _ := io.ReadAll(response.Body)
		return strings.Contains(string(text), "\n"+name+" "+value+"\n")
	})
}

// front is the fixed URL of a service that comes and goes.
type front struct {
	url    string
	target atomic.Pointer[url.URL]
}

func (w *world) front() *front {
	f := &front{}
	f.target.Store(&url.URL{})
	proxy := httptest.NewServer(&httputil.ReverseProxy{
		Rewrite:      func(r *httputil.ProxyRequest) { r.SetURL(f.target.Load()) },
		ErrorHandler: func(w http.ResponseWriter, _ *http.Request, _ error) { w.WriteHeader(http.StatusBadGateway) },
	})
	w.Cleanup(proxy.Close)
	f.url = proxy.URL
	return f
}

// startBehind starts a service that logs its URL under the message.
func (w *world) startBehind(f *front, message, line string) *running {
	w.Helper()
	r := w.start(line + " --listen :0")
	target, err := url.Parse(r.logged(message, "url"))
	require.NoError(w, err)
	f.target.Store(target)
	stop := r.stop
	r.stop = func() { f.target.Store(&url.URL{}); stop() }
	return r
}

func TestAServicePrintsOneDocumentOnceItIsReady(t *testing.T) {
	w := newDeployedWorld(t)
	for _, line := range []string{"serve", "juror run", "relay --sponsor --budget 1"} {
		ctx, stop := context.WithCancel(t.Context())
		out, stdout := io.Pipe()
		go func() {
			run(ctx, strings.Fields(line+" --json --account stranger --listen :0 --monitor :0"), nil, stdout, io.Discard)
			stdout.Close()
		}()
		var ready struct{ URL, Monitor, Key, DB string }
		documents := json.NewDecoder(out)
		err := documents.Decode(&ready)
		stop()
		require.NoError(t, err, line)
		assert.False(t, documents.More(), line)
		assert.Equal(t, strings.ToLower(w.address("stranger").Hex()), ready.Key, line)
		assert.NotContains(t, []string{ready.URL, ready.Monitor, ready.DB}, "", line)
	}
}

func TestStoppingLetsARequestFinish(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	listener, address, err := listenAt(ctx, "listen", ":0")
	require.NoError(t, err)
	assert.Contains(t, address, "127.0.0.1")
	log := slog.New(slog.DiscardHandler)
	d := &daemon{Monitor: monitor.New(log, nil), log: log}
	stopped := make(chan error)
	go func() {
		stopped <- d.run(ctx, d.serving(listener, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			cancel()
			time.Sleep(50 * time.Millisecond) // for the shutdown to begin
			fmt.Fprint(w, r.Context().Err())
		})))
	}()

	request, err := http.NewRequestWithContext(t.Context(), http.MethodGet, address, nil)
	require.NoError(t, err)
	response, err := http.DefaultClient.Do(request)
	require.NoError(t, err)
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	require.NoError(t, err)
	assert.Equal(t, "<nil>", string(body))
	assert.NoError(t, <-stopped)
}
