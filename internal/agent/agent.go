// Package agent is all that an agent can do with only its logging keys, in the pacts of its home. It
// never holds a key that moves money.
package agent

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/home"
	"github.com/surety/surety/internal/roster"
	"github.com/surety/surety/internal/spool"
)

// The defaults of a Config.
const (
	DefaultSpoolLimit = 1 << 30
	DefaultWait       = 5 * time.Second
	defaultStagger    = 7 * time.Second // an SDK sends its spans every five
)

const (
	nodeTimeout = 2 * time.Second
	// hostTimeout bounds a call that a caller waits for. A gate may have to ask a model.
	hostTimeout = time.Minute
)

// Config describes an agent. Only Home and Chain are needed.
type Config struct {
	Home  *home.Home
	Chain *chain.Client // the agent goes on by what it last knew while the node is down
	Log   *slog.Logger

	// Only keeps the agent to some of the home's keys.
	Only Target

	SpoolLimit int64         // bytes of steps that are not logged
	Wait       time.Duration // how long a caller waits for its receipt, before it is told "spooled"

	// ReadsApart has the agent remember by itself which facts it has read, until Close. Otherwise
	// that is in the spool, where one process's reading counts for every other with the home.
	ReadsApart bool

	// Stagger is how long a span with no stated lineage waits for each role that comes before its own.
	Stagger time.Duration
}

// Agent is safe for concurrent use, and beside other processes with the same home.
type Agent struct {
	config   Config
	spool    *spool.Spool
	readings readings
	rosters  *roster.Channels
	lead     atomic.Int64 // of a local chain's clock over this machine's

	connections sync.Map // by connectionKey
	lines       sync.Map // by spool.Writer

	background context.Context
	stop       context.CancelFunc
	starting   sync.Mutex // keeps a sender from starting while Close waits
	senders    sync.WaitGroup
}

// Open opens the home's spool, and sends what is in it until Close.
func Open(ctx context.Context, config Config) (*Agent, error) {
	config.Log = cmp.Or(config.Log, slog.New(slog.DiscardHandler))
	config.SpoolLimit = cmp.Or(config.SpoolLimit, DefaultSpoolLimit)
	config.Wait, config.Stagger = cmp.Or(config.Wait, DefaultWait), cmp.Or(config.Stagger, defaultStagger)
	path, err := config.Home.Database("spool")
	if err != nil {
		return nil, err
	}
	a := &Agent{config: config, rosters: &roster.Channels{Shelf: config.Home.Shelf, Chain: config.Chain}}
	if a.spool, err = spool.Open(ctx, path, config.SpoolLimit); err != nil {
		return nil, err
	}
	if a.readings = a.spool; config.ReadsApart {
		a.readings = &ownReadings{kept: map[spool.Writer]ownReading{}}
	}
	a.background, a.stop = context.WithCancel(context.WithoutCancel(ctx))
	a.senders.Go(a.keepSending)
	return a, nil
}

// Close stops sending. What is spooled goes out when the home is next opened.
func (a *Agent) Close() error {
	a.starting.Lock()
	a.stop()
	a.starting.Unlock()
	a.senders.Wait()
	return a.spool.Close()
}

// clockLead is how far the pact's time is past this machine's. Only a local chain's clock is moved.
func (a *Agent) clockLead(ctx context.Context) time.Duration {
	if chain.IsLocal(a.config.Chain.ChainID) {
		ctx, cancel := context.WithTimeout(ctx, nodeTimeout)
		defer cancel()
		if head, err := chain.Head(ctx, a.config.Chain.Node, chain.Latest); err == nil {
			a.lead.Store(int64(max(0, time.Until(head.Time))))
		}
	}
	return time.Duration(a.lead.Load())
}

func (a *Agent) now(ctx context.Context) time.Time {
	lead := a.clockLead(ctx)
	return time.Now().Add(lead).UTC()
}

var errClosed = errors.New("the agent is closed")
