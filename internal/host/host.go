// Package host assembles the operator's service: the evidence logs, and all that is served beside
// them or done as they grow. Several processes may be one host, if they share its database.
package host

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/evaluation"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/gatekeeper"
	"github.com/surety/surety/internal/hosting"
	"github.com/surety/surety/internal/jobs"
	"github.com/surety/surety/internal/keys"
	"github.com/surety/surety/internal/ratelimit"
	"github.com/surety/surety/internal/roster"
	"github.com/surety/surety/internal/server"
	"github.com/surety/surety/internal/server/wire"
	"github.com/surety/surety/internal/shelf"
	"github.com/surety/surety/internal/store"
	"github.com/surety/surety/internal/trust"
	"github.com/surety/surety/jury"
)

// Config describes a host.
type Config struct {
	Store *store.Store
	Shelf *shelf.Shelf // it keeps the logs of the pacts here that are on its network and name its key
	Chain *chain.Client
	Key   *keys.Key
	Now   func() time.Time
	Log   *slog.Logger

	// Jury, if it has seats, answers the questions of gates and samples. It moves no money.
	Jury        jury.Config
	JuryOptions jury.Options

	// Contact, if not nil, gives the address of a name that a request has for an agent's owner.
	Contact func(name string) (common.Address, error)

	// Region is where it runs, if that is declared. It refuses a pact that puts it elsewhere.
	Region string
	Limits ratelimit.Limits

	// RefusesLate refuses work that could no longer be anchored in time.
	RefusesLate bool
	// SparesLocalNode is as in roster.Channels.
	SparesLocalNode bool
}

// Host is an http.Handler. Its duties wait for Step or Run.
type Host struct {
	Config
	*server.Server
	Lookout *hosting.Lookout
	Jobs    *jobs.Queue
	Gate    *gatekeeper.Keeper // its Refuse adds a reason to deny new runs

	Evaluator evaluation.Evaluator
	Trust     *trust.Watch

	rosters *roster.Channels
	duties  []duty
}

// duty is a round of work on one pact. It is safe to repeat, and to run in two processes at once.
type duty func(context.Context, roster.Roster) error

// New mounts every route.
func New(_ context.Context, config Config) (*Host, error) {
	h := &Host{
		Config:  config,
		Lookout: &hosting.Lookout{Store: config.Store, Chain: config.Chain, Shelf: config.Shelf, Key: config.Key.Address(), Log: config.Log},
		Jobs:    jobs.New(config.Store, config.Log),
		rosters: &roster.Channels{Shelf: config.Shelf, Chain: config.Chain, SparesLocalNode: config.SparesLocalNode},
	}
	h.Server = server.New("Surety evidence host", h.channel)
	h.Guard.Limit(config.Limits)
	h.MountHost(server.Host{Store: h.Store, Key: h.Key.Sign, Now: h.Now, BeforeAppend: h.Lookout.Check})
	if err := h.mountGate(); err != nil {
		return nil, err
	}
	if err := h.mountEvaluation(); err != nil {
		return nil, err
	}
	h.mountBreaker()
	h.mountTrust()
	h.mountClosing()
	h.mountChanges()
	return h, h.Guard.KeyedBy(h.Key.Sign)
}

// Close stops the host's jobs. Call it before closing the store.
func (h *Host) Close() error { return h.Jobs.Close() }

// Step does each duty once for each pact. One that fails holds up no other.
func (h *Host) Step(ctx context.Context) error {
	hosted, err := hosting.Hosted(h.Shelf, h.Chain.Network, h.Key.Address())
	failures := []error{err, h.Jobs.Resume(ctx)}
	for _, id := range hosted {
		r, err := h.Roster(ctx, id)
		if errors.Is(err, wire.ErrNoPact) {
			continue
		}
		if err == nil {
			for _, do := range h.duties {
				err = errors.Join(err, do(ctx, r))
			}
		}
		if err != nil {
			failures = append(failures, fmt.Errorf("pact %s: %w", chain.Short(id), err))
		}
	}
	return errors.Join(failures...)
}

// Roster returns a hosted pact as of the chain's final state, or wire.ErrNoPact.
func (h *Host) Roster(ctx context.Context, id common.Hash) (roster.Roster, error) {
	r, err := h.rosters.Roster(ctx, id)
	if err == nil && r.Channel.HostKey != h.Key.Address() {
		return roster.Roster{}, wire.ErrNoPact
	}
	if err == nil {
		err = r.Channel.CheckHostRegion(h.Region)
	}
	r.Channel.RefusesLate = h.RefusesLate
	return r, err
}

func (h *Host) channel(ctx context.Context, id common.Hash) (evidence.Channel, error) {
	r, err := h.Roster(ctx, id)
	return r.Channel, err
}
