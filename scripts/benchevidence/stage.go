package main

import (
	"context"
	_ "embed"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/surety/surety/internal/client"
	"github.com/surety/surety/internal/devnet"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/roster"
	"github.com/surety/surety/internal/shelf"
	"github.com/surety/surety/internal/simulate"
)

//go:embed bench.pact.yaml
var pactFile []byte

const listedNames = 10_000

// stage is an active pact on an embedded chain, with a host of its own process.
type stage struct {
	dir    string
	net    *devnet.Net
	roster roster.Roster
	lead   time.Duration // of the chain's clock
	host   *hostProcess
	client *client.Client
	facts  map[string]common.Hash
}

func (s *stage) now() time.Time { return time.Now().Add(s.lead).Truncate(time.Millisecond) }

func (s *stage) set(ctx context.Context, profile string) (err error) {
	if s.dir, err = os.MkdirTemp("", "benchevidence"); err != nil {
		return err
	}
	pacts := filepath.Join(s.dir, "pacts")
	if err := s.openPact(ctx, shelf.In(pacts)); err != nil {
		return err
	}
	s.lead = time.Until(s.net.Chain.Clock())
	s.host, err = startHost(ctx, hostOrders{
		Dir: s.dir, Shelf: pacts, Network: s.net.Client.Network, Lead: s.lead, Profile: profile,
		Key: crypto.FromECDSA(s.net.Account(devnet.HostAccount).Private),
	})
	if err != nil {
		return err
	}
	if s.client, err = client.New(s.host.url, s.roster.Channel, s.net.Account("customer").Sign); err != nil {
		return err
	}
	return s.logNames(ctx)
}

func (s *stage) openPact(ctx context.Context, pacts *shelf.Shelf) error {
	runs := []byte(`{"run": "r", "role": "sender", "ended": "2026-01-05T00:00:00Z"}`) // a script needs one, which is never played
	script, err := simulate.Load(simulate.File{Name: "bench.pact.yaml", Data: pactFile}, simulate.File{Name: "runs", Data: runs})
	if err != nil {
		return err
	}
	if s.net, err = devnet.Start(ctx, devnet.Config{Dir: s.dir, Shelf: pacts, Accounts: script.Accounts(), SkipsDuties: true}); err != nil {
		return err
	}
	play, err := script.Open(ctx, s.net, pacts)
	if err != nil {
		return err
	}
	if err := s.net.Advance(ctx, s.net.Chain.Clock().Add(play.Bundle.Term.CoolingOff.Duration()+time.Hour), nil); err != nil {
		return err
	}
	s.roster, err = s.net.Host.Roster(ctx, play.Bundle.ID())
	return err
}

func (s *stage) logNames(ctx context.Context) error {
	names := make([]string, listedNames)
	for i := range names {
		names[i] = fmt.Sprintf("Holding%d Group", i)
	}
	value, err := json.Marshal(names)
	if err != nil {
		return err
	}
	signer, err := s.newKey(ctx, evidence.RoleCounterparty)
	if err != nil {
		return err
	}
	fact, err := signer.Append(ctx, client.Draft{Kind: evidence.KindFact, Name: "names", Value: value, Ended: s.now()})
	s.facts = map[string]common.Hash{"names": fact.Receipt.ID}
	return err
}

// strike returns the host's peak memory.
func (s *stage) strike() (peakMB float64, err error) {
	if s.host != nil {
		peakMB, err = s.host.stop()
	}
	if s.net != nil {
		_ = s.net.Close() // all that it holds is about to be removed
	}
	_ = os.RemoveAll(s.dir)
	return peakMB, err
}
