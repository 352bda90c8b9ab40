package main

import (
	"context"
	"fmt"
	"log/slog"
	"math/big"
	"path/filepath"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/urfave/cli/v2"

	"github.com/surety/surety/internal/monitor"
	"github.com/surety/surety/internal/sponsor"
	"github.com/surety/surety/relayer"
)

const (
	sponsorPort = 8420
	// partyShares is how many parties it takes to use up a budget, unless --party-budget is given.
	partyShares = 4
)

func sponsorFlags() []cli.Flag {
	return []cli.Flag{
		switchFlag("sponsor", "also pay for the calls that the pacts' parties send with --via"),
		listenFlag(sponsorPort),
		textFlag("budget", "", "the most `ETH` that --sponsor spends in a UTC day"),
		&cli.StringFlag{Name: "party-budget", DefaultText: "a quarter of --budget", Usage: "the most `ETH` that it spends on one party in a day"},
	}
}

// sponsorLimits returns nil without --sponsor.
func (s *session) sponsorLimits() (*sponsor.Limits, error) {
	switch {
	case !s.flags.Bool("sponsor") && slices.ContainsFunc([]string{"listen", "budget", "party-budget"}, s.flags.IsSet):
		return nil, usagef("--listen, --budget and --party-budget go with --sponsor")
	case !s.flags.Bool("sponsor"):
		return nil, nil
	case s.flags.Bool("once"):
		return nil, usagef("give --sponsor or --once, not both")
	case !s.flags.IsSet("budget"):
		return nil, usagef("--sponsor needs a limit, such as --budget 0.01")
	}
	total, err := sponsor.ParseEther(s.flags.String("budget"))
	if err != nil {
		return nil, usagef("--budget: %v", err)
	}
	perParty := new(big.Int).Div(total, big.NewInt(partyShares))
	if s.flags.IsSet("party-budget") {
		if perParty, err = sponsor.ParseEther(s.flags.String("party-budget")); err != nil {
			return nil, usagef("--party-budget: %v", err)
		}
	}
	return &sponsor.Limits{Total: total, PerParty: perParty}, nil
}

// serveSponsor takes requests until the context ends. The caller has connected.
func (s *session) serveSponsor(ctx context.Context, sender *relayer.Sender, account common.Address, limits sponsor.Limits, log *slog.Logger) error {
	file := fmt.Sprintf("%d-%s.json", s.client.ChainID, account)
	budget, err := sponsor.OpenBudget(filepath.Join(s.home.Dir, "budgets", file), limits, time.Now)
	if err != nil {
		return err
	}
	listener, url, err := s.listen(ctx)
	if err != nil {
		return err
	}
	log.Info("sponsoring", "url", url, "weiPerDay", limits.Total, "weiPerParty", limits.PerParty)
	payer := &sponsor.Sponsor{Chain: s.client, Shelf: s.home.Shelf, Sender: sender, Budget: budget, Log: log}
	return serveHTTP(ctx, listener, monitor.WithHealth(payer.Handler(), log, func(ctx context.Context) error {
		_, err := s.client.Now(ctx)
		return err
	}), log)
}
