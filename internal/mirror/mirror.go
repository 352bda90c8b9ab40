// Package mirror keeps a verified copy of one pact's log, and holds its host to all that it has signed.
package mirror

import (
	"context"
	"errors"
	"fmt"
	"net/http"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/client"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/hosting"
	"github.com/surety/surety/internal/keys"
	"github.com/surety/surety/internal/panel"
	"github.com/surety/surety/internal/proof"
	"github.com/surety/surety/internal/ratelimit"
	"github.com/surety/surety/internal/retention"
	"github.com/surety/surety/internal/roster"
	"github.com/surety/surety/internal/server"
	"github.com/surety/surety/internal/server/wire"
	"github.com/surety/surety/internal/shelf"
	"github.com/surety/surety/internal/store"
)

// ErrMisplaced reports a mirror in another region than the pact names for its key.
var ErrMisplaced = errors.New("the mirror is in the wrong place")

// Config describes a mirror.
type Config struct {
	Pact    common.Hash
	Store   *store.Store
	Shelf   *shelf.Shelf
	Chain   *chain.Client
	Key     *keys.Key // one of the pact's readers
	Region  string    // where it runs, if that is declared
	HostURL string    // in place of the pact's, if it is set
	Limits  ratelimit.Limits
}

// Mirror only ever adds to its copy. It takes one Step at a time.
type Mirror struct {
	Config
	eraser   retention.Eraser
	honoured map[receiptKey]bool
}

// Report says what a mirror holds.
type Report struct {
	Pact common.Hash `json:"pact"`
	evidence.Head
	Anchored  int64          `json:"anchored"`
	Withheld  []int64        `json:"withheld,omitempty"` // the entries that lack a payload which it may have
	Barred    string         `json:"barred,omitempty"`   // the categories that it may not have
	Sealed    bool           `json:"sealed"`
	Retention retention.Plan `json:"retention"`
}

// New returns a mirror.
func New(config Config) *Mirror {
	return &Mirror{Config: config, eraser: retention.Eraser{Store: config.Store}, honoured: map[receiptKey]bool{}}
}

// Handler serves the copy to the pact's readers.
func (m *Mirror) Handler() http.Handler {
	channels := &roster.Channels{Shelf: m.Shelf, Chain: m.Chain}
	srv := server.New("Surety mirror", func(ctx context.Context, id common.Hash) (evidence.Channel, error) {
		if id != m.Pact {
			return evidence.Channel{}, wire.ErrNoPact
		}
		return channels.Find(ctx, id)
	})
	srv.Guard.Limit(m.Limits)
	srv.MountReads(m.Store)
	return srv
}

// Step brings the copy up to the host's checkpoint or, failing that, the final anchor, and sets the
// receipts beside it. They must have been read before the call. An error that is a *ForkError proves
// the host false. With any other, the report is nil or says how far the copy got.
func (m *Mirror) Step(ctx context.Context, receipts []evidence.Receipted) (*Report, error) {
	view, err := m.Chain.Final(ctx)
	if err != nil {
		return nil, err
	}
	r, err := roster.Read(ctx, view, m.Shelf, m.Pact)
	if err != nil {
		return nil, err
	}
	if err := r.Channel.CheckRegion(m.Key.Address(), m.Region); err != nil {
		return nil, fmt.Errorf("%w: %w", ErrMisplaced, err)
	}
	report := &Report{Pact: m.Pact}
	if report.Retention, err = retention.PlanAmong(ctx, view, m.Shelf, r); err != nil {
		return nil, err
	}
	if err := m.eraser.Apply(ctx, report.Retention); err != nil {
		return nil, err
	}
	keeps := r.Channel.MayKeep(m.Key.Address(), m.Region)
	servers, err := m.serversOf(r, keeps)
	if err != nil {
		return nil, err
	}
	anchor, err := view.LastAnchor(ctx, m.Pact, r.Channel.HostKey)
	if err != nil {
		return nil, err
	}

	w := witness{Mirror: m, channel: r.Channel, sources: servers.LogSources()}
	target, hostTrouble, err := w.longest(ctx, proof.Statement{Anchor: &evidence.Head{Size: anchor.Size, Root: anchor.Root}})
	if err != nil {
		return nil, err
	}
	held, err := servers.Mirror(ctx, m.Store, chain.Anchor{Size: target.Head().Size, Root: target.Head().Root})
	if err != nil {
		return nil, err
	}
	if report.Head, err = m.Store.Head(ctx, m.Pact); err != nil {
		return nil, err
	}
	report.Anchored, report.Withheld, report.Barred = min(anchor.Size, report.Size), held.Withheld, keeps.String()
	if report.Retention.Parent != (common.Hash{}) { // a host that does not know of the parent was free to erase
		report.Withheld = nil
	}
	if !held.Whole {
		return report, errors.Join(hostTrouble, fmt.Errorf("no server gave all %d entries: %w", target.Head().Size, held.Trouble))
	}
	var sealTrouble error
	report.Sealed, sealTrouble = hosting.CheckSeal(ctx, m.Store, m.Chain, m.Shelf, m.Pact)
	return report, errors.Join(w.checkReceipts(ctx, target, receipts, hostTrouble == nil), hostTrouble, sealTrouble, held.Trouble)
}

func (m *Mirror) serversOf(r roster.Roster, keeps evidence.Clearance) (*panel.Servers, error) {
	servers, err := panel.Of(r, m.Key.Sign)
	if err == nil && m.HostURL != "" {
		var host *client.Client
		host, err = client.New(m.HostURL, r.Channel, m.Key.Sign)
		servers.UseHost(host)
	}
	if err != nil {
		return nil, err
	}
	if m.HostURL == "" && r.Latest().Evidence.URL == "" {
		return nil, errors.New("the pact names no evidence host, so it has no log")
	}
	servers.Keep(keeps)
	return servers, nil
}
