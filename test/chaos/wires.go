//go:build unix

package main

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log"
	"net"
	"net/http"
	"net/http/httptrace"
	"net/http/httputil"
	"strings"
	"sync"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/casefile"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/rpcfault"
)

// appendTakes is about how long a host needs for an append, so a kill within it can land on either side of the commit.
const appendTakes = 20 * time.Millisecond

// rates are each fault's chance wherever it could happen. The rarer the chance, the higher the rate.
var rates = map[float64][]rpcfault.Fault{
	0.005: {rpcfault.Timeout, rpcfault.OverRateLimit},
	0.01:  {rpcfault.LostReply, rpcfault.Unavailable, rpcfault.TooManyRequests},
	0.03:  {rpcfault.Lagging},
	0.05:  {rpcfault.Dropped, rpcfault.Underpriced, rpcfault.AlreadyKnown, rpcfault.NonceTooLow, rpcfault.OddError},
	0.15:  {rpcfault.NullReceipt, rpcfault.Indexing},
}

func (w *world) newProxy() *rpcfault.Proxy {
	proxy := rpcfault.New(w.anvil.shared, w.random.Uint64())
	proxy.Stall = 2 * time.Second
	w.proxies = append(w.proxies, proxy)
	return proxy
}

// serve returns the URL of a handler on a loopback port that the harness holds to the end.
func (w *world) serve(ctx context.Context, handler http.Handler) (string, error) {
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", "127.0.0.1:0")
	if err != nil {
		return "", err
	}
	server := &http.Server{Handler: handler, ReadHeaderTimeout: time.Minute}
	go func() { _ = server.Serve(listener) }() // it returns when it is closed
	w.onClose(func() { server.Close() })
	return "http://" + listener.Addr().String(), nil
}

// line is a service's way to the node: its proxy, and the faults that need to know its process.
func (w *world) line(s *service) http.Handler {
	return http.HandlerFunc(func(reply http.ResponseWriter, request *http.Request) {
		s.asking.Add(1)
		defer s.asking.Add(-1)
		defer func() { s.heardAt.Store(w.anvil.height.Load()) }()
		body, err := io.ReadAll(request.Body)
		if err != nil {
			return
		}
		request.Body = io.NopCloser(bytes.NewReader(w.holdBack(s, body)))
		broadcasts := bytes.Contains(body, []byte("eth_sendRawTransaction"))

		switch {
		case s.hang.Swap(false):
			w.struck(hungRequest, s.name)
			<-request.Context().Done()
		case !broadcasts:
			s.proxy.ServeHTTP(reply, request)
		case !w.spring(s, killedBeforeBroadcast):
			s.proxy.ServeHTTP(reply, request)
			w.spring(s, killedAfterBroadcast) // the reply has not been flushed
		}
	})
}

// stall is a node that has stopped at a block, and gives no sign of it.
type stall struct {
	block int64
	shown sync.Once
}

// holdBack has a request name the blocks of the service's stall, if it has one.
func (w *world) holdBack(s *service, request []byte) []byte {
	at := s.stall.Load()
	if at == nil || w.anvil.height.Load() == at.block {
		return request
	}
	held := strings.NewReplacer(
		`"latest"`, fmt.Sprintf(`"%#x"`, at.block), `"finalized"`, fmt.Sprintf(`"%#x"`, at.block-finalityDepth),
	).Replace(string(request))
	if held != string(request) {
		at.shown.Do(func() { w.struck(stalledNode, s.name) })
	}
	return []byte(held)
}

// front stands before a host or a seat, wherever its process now listens, and keeps every
// checkpoint and vote that it ever serves.
func (w *world) front(s *service) http.Handler {
	return http.HandlerFunc(func(reply http.ResponseWriter, request *http.Request) {
		l := s.running()
		if l == nil || l.listens.Load() == nil {
			panic(http.ErrAbortHandler)
		}
		if a := s.ambush.Load(); a != nil && request.Method == http.MethodPost && strings.HasSuffix(request.URL.Path, "/entries") {
			request = request.WithContext(httptrace.WithClientTrace(request.Context(), &httptrace.ClientTrace{
				WroteRequest: func(httptrace.WroteRequestInfo) {
					time.AfterFunc(a.delay, func() { w.spring(s, killedAtAppend) })
				},
			}))
		}
		proxy := httputil.NewSingleHostReverseProxy(l.listens.Load())
		proxy.Transport, proxy.ErrorLog = transport, log.New(io.Discard, "", 0)
		proxy.ErrorHandler = func(http.ResponseWriter, *http.Request, error) { panic(http.ErrAbortHandler) }
		proxy.ModifyResponse = func(response *http.Response) error { return w.overhear(s, response) }
		proxy.ServeHTTP(reply, request)
	})
}

func (w *world) overhear(s *service, response *http.Response) error {
	pact, route, _ := strings.Cut(strings.TrimPrefix(response.Request.URL.Path, "/v1/pacts/"), "/")
	isVote := strings.HasPrefix(route, "votes/")
	if response.StatusCode != http.StatusOK || (!isVote && route != "checkpoint") {
		return nil
	}
	body, err := io.ReadAll(response.Body)
	if err = errors.Join(err, response.Body.Close()); err != nil {
		return err
	}
	response.Body = io.NopCloser(bytes.NewReader(body))

	if isVote {
		var vote casefile.Vote
		if err := json.Unmarshal(body, &vote); err != nil {
			return err
		}
		w.witness.sawVote(vote)
		w.spring(s, killedAfterVote)
		return nil
	}
	var head evidence.Head
	if err := json.Unmarshal(body, &head); err != nil {
		return err
	}
	w.witness.sawHead(common.HexToHash(pact), head)
	return nil
}
