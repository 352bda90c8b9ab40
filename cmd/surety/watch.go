package main

import (
	"context"
	"log/slog"
	"sync"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/urfave/cli/v2"

	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/juror"
	"github.com/surety/surety/internal/party"
	"github.com/surety/surety/internal/repeat"
	"github.com/surety/surety/internal/shelf"
	"github.com/surety/surety/relayer"
)

const (
	publicPoll = 15 * time.Second
	localPoll  = 250 * time.Millisecond

	// repeatAfter is how long a line that would be the same as an earlier one is held back.
	repeatAfter = 10 * time.Minute
)

func intervalFlag() cli.Flag {
	return &cli.StringFlag{Name: "interval", DefaultText: "15s, or less on a local chain", Usage: "`DURATION` between looks at the chain"}
}

func (s *session) interval(network chain.Network) (time.Duration, error) {
	switch {
	case s.flags.IsSet("interval"):
		seconds, err := s.duration("interval")
		return seconds.Duration(), err
	case chain.IsLocal(network.ChainID):
		return localPoll, nil
	default:
		return publicPoll, nil
	}
}

// watch repeats a step for each of the network's pacts on a shelf, and for those added later. Each
// pact goes at its own pace, so that one with slow servers holds up no other.
func watch(
	ctx context.Context, pacts *shelf.Shelf, network chain.Network, interval time.Duration, events *journal,
	step func(pact common.Hash) error,
) {
	var watchers sync.WaitGroup
	defer watchers.Wait()
	watched := map[common.Hash]bool{}
	repeat.Every(ctx, interval, func() {
		bundles, err := pacts.All()
		events.Trouble(err)
		for _, bundle := range bundles {
			if watched[bundle.ID()] || !party.IsFor(network, bundle) {
				continue
			}
			watched[bundle.ID()] = true
			events.log.Info("watching", "pact", chain.Short(bundle.ID()), "name", bundle.Name)
			watchers.Go(func() {
				repeat.Every(ctx, interval, func() {
					if err := step(bundle.ID()); ctx.Err() == nil {
						events.troubleIn(err, "pact", chain.Short(bundle.ID()))
					}
				})
			})
		}
	})
}

// journal logs what seats and relayers do. They meet the same trouble at every look, so it holds
// back repeats. It is a devnet.Observer, and safe for concurrent use.
type journal struct {
	log  *slog.Logger
	mu   sync.Mutex
	said map[string]time.Time
}

func newJournal(log *slog.Logger) *journal { return &journal{log: log, said: map[string]time.Time{}} }

func (j *journal) Heard(seat string, progress juror.Progress) {
	c := progress.Case
	about := []any{"seat", seat, "case", chain.Short(c.ID), "kind", c.Kind, "round", c.Round}
	if spent := progress.Spent; spent != (juror.Spent{}) {
		about = append(about, "caseTokens", spent.Case, "dayTokens", spent.Day)
	}
	if progress.Vote != nil {
		j.log.Info("voted", append(about, "outcome", progress.Vote.Ruling.Outcome, "reason", progress.Reason)...)
	} else if j.isNews(seat + c.ID.Hex() + progress.Reason) {
		j.log.Warn("no vote yet", append(about, "reason", progress.Reason)...)
	}
}

func (j *journal) Relayed(done relayer.Done) {
	about := []any{"action", done.Action, "pact", chain.Short(done.Pact), "tx", done.Tx}
	if done.Case != (common.Hash{}) {
		about = append(about, "case", chain.Short(done.Case))
	}
	j.log.Info("relayed", about...)
}

func (j *journal) Trouble(err error) { j.troubleIn(err) }

func (j *journal) troubleIn(err error, about ...any) {
	if err != nil && j.isNews(err.Error()) {
		j.log.Warn("will try again", append(about, "error", err.Error())...)
	}
}

func (j *journal) isNews(line string) bool {
	j.mu.Lock()
	defer j.mu.Unlock()
	for earlier, at := range j.said {
		if time.Since(at) > repeatAfter {
			delete(j.said, earlier)
		}
	}
	if _, said := j.said[line]; said {
		return false
	}
	j.said[line] = time.Now()
	return true
}
