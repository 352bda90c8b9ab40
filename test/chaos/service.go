//go:build unix

package main

import (
	"context"
	"encoding/json"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"sync/atomic"
	"time"

	"github.com/surety/surety/internal/keys"
	"github.com/surety/surety/internal/rpcfault"
	"github.com/surety/surety/internal/wallet"
)

// service is one of the binary's services, across its restarts.
type service struct {
	name  string
	key   *keys.Key
	args  []string
	env   []string
	proxy *rpcfault.Proxy
	url   string // of its API, which stays the same

	life      atomic.Pointer[life]
	downUntil atomic.Int64 // a block's number
	frozen    bool

	heardAt atomic.Int64 // the height at which it last asked the node for anything
	asking  atomic.Int64 // its requests that the node has yet to answer
	ambush  atomic.Pointer[ambush]
	stall   atomic.Pointer[stall]
	hang    atomic.Bool // its next request gets no answer
}

// life is one process of a service, and what its log has said.
type life struct {
	*process
	started, leads atomic.Bool
	listens        atomic.Pointer[url.URL]
}

func (l *life) hear(line string) {
	var said struct{ Msg, URL string }
	if json.Unmarshal([]byte(line), &said) != nil {
		return
	}
	switch said.Msg {
	case "started":
		l.started.Store(true)
	case "leading", "no longer leading":
		l.leads.Store(said.Msg == "leading")
	case "hosting", "seated":
		address, _ := url.Parse(said.URL) // nil leaves the service unreachable, which the audit shows
		l.listens.Store(address)
	}
}

// newService gives a service a home, a keystore and a faulty line to the node.
func (w *world) newService(ctx context.Context, name string, account account, env string, args ...string) (*service, error) {
	s := &service{name: name, key: account.Key, proxy: w.newProxy(), env: []string{env}}
	rpcURL, err := w.serve(ctx, w.line(s))
	if err != nil {
		return nil, err
	}
	keystore, err := wallet.Encrypt(account.private, name, wallet.Light)
	if err != nil {
		return nil, err
	}
	home := filepath.Join(w.dir, name)
	s.args = slices.Concat(args, []string{"--monitor", "off", "--log-format", "json"})
	s.env = append(s.env, "HOME="+home, "SURETY_HOME="+home, "SURETY_NETWORK="+w.networkFile(), "ETH_RPC_URL="+rpcURL,
		"ETH_KEYSTORE="+filepath.Join(home, "keystore"), "ETH_PASSWORD="+filepath.Join(home, "password"))
	w.services = append(w.services, s)
	w.onClose(func() {
		if l := s.life.Load(); l != nil {
			l.kill()
		}
	})
	if err := os.Mkdir(home, 0o700); err != nil {
		return nil, err
	}
	if err := os.WriteFile(filepath.Join(home, "password"), []byte(name), 0o600); err != nil {
		return nil, err
	}
	return s, os.WriteFile(filepath.Join(home, "keystore"), keystore, 0o600)
}

// running returns the service's process, or nil.
func (s *service) running() *life {
	if l := s.life.Load(); l != nil && !l.killed.Load() && !l.hasExited() {
		return l
	}
	return nil
}

// serving reports whether the service is past its start, and so worth a fault.
func (s *service) serving() bool {
	l := s.running()
	return l != nil && l.started.Load()
}

// supervise starts each service whose time down is over. One may fail to start while its node or its
// database does not answer, but none may end by itself once it has started.
func (w *world) supervise() error {
	height := w.anvil.height.Load()
	for _, s := range w.services {
		last := s.life.Load()
		if (last != nil && !last.hasExited()) || height < s.downUntil.Load() {
			continue
		}
		if last != nil && last.started.Load() && !last.killed.Load() {
			return fmt.Errorf("%s ended by itself: see %s", s.name, w.logPath(s.name))
		}
		next := new(life)
		var err error
		if next.process, err = spawn(w.logPath(s.name), s.env, next.hear, w.binary(), s.args...); err != nil {
			return err
		}
		s.life.Store(next)
		s.frozen = false
	}
	return nil
}

// kill ends a service for some blocks, and counts that as a fault if it was alive.
func (w *world) kill(s *service, fault string, blocks int64) (hit bool) {
	l := s.running()
	if l == nil {
		return false
	}
	s.downUntil.Store(w.anvil.height.Load() + blocks)
	if hit = l.kill(); hit {
		w.struck(fault, s.name)
	}
	return hit
}

// ambush is a kill that waits for the service to reach a point in its work, which the fault names.
type ambush struct {
	fault  string
	blocks int64
	delay  time.Duration // of a kill at an append
}

// spring kills the service if it is ambushed at this point.
func (w *world) spring(s *service, fault string) (killed bool) {
	a := s.ambush.Load()
	return a != nil && a.fault == fault && s.ambush.CompareAndSwap(a, nil) && w.kill(s, fault, a.blocks)
}

func (s *service) leads() bool {
	l := s.running()
	return l != nil && l.leads.Load()
}
