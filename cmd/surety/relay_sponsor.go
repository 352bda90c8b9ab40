package main

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"net"
	"net/http"
	"path/filepath"
	"slices"
	"sync/atomic"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/urfave/cli/v2"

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

var errStandby = errors.New("this relayer is not the one that pays now")

// sponsorship takes requests only while its relayer leads, since one process must keep the budget.
type sponsorship struct {
	listener net.Listener
	url      string
	budget   func() (*sponsor.Budget, error)
	payer    func(*sponsor.Budget) *sponsor.Sponsor
	handler  atomic.Pointer[http.Handler]
}

// sponsorship finds every fault that it can at the start, and not at a take-over. The caller has connected.
func (s *session) sponsorship(ctx context.Context, sender *relayer.Sender, account common.Address, limits sponsor.Limits) (*sponsorship, error) {
	file := filepath.Join(s.home.Dir, "budgets", fmt.Sprintf("%d-%s.json", s.client.ChainID, account))
	budget := func() (*sponsor.Budget, error) { return sponsor.OpenBudget(file, limits, time.Now) }
	if _, err := budget(); err != nil {
		return nil, err
	}
	listener, url, err := s.listen(ctx)
	if err != nil {
		return nil, err
	}
	s.logger().Info("sponsoring", "url", url, "weiPerDay", limits.Total, "weiPerParty", limits.PerParty)
	return &sponsorship{listener: listener, url: url, budget: budget, payer: func(budget *sponsor.Budget) *sponsor.Sponsor {
		return &sponsor.Sponsor{Chain: s.client, Shelf: s.home.Shelf, Sender: sender, Budget: budget, Log: s.logger()}
	}}, nil
}

// open reads the budget afresh, since the last leader may have spent from it.
func (p *sponsorship) open() error {
	budget, err := p.budget()
	if err == nil {
		p.handler.Store(new(p.payer(budget).Handler()))
	}
	return err
}

func (p *sponsorship) shut() { p.handler.Store(nil) }

func (p *sponsorship) ready(context.Context) error {
	if p.handler.Load() == nil {
		return errStandby
	}
	return nil
}

func (p *sponsorship) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if handler := p.handler.Load(); handler != nil {
		(*handler).ServeHTTP(w, r)
	} else {
		http.Error(w, errStandby.Error(), http.StatusServiceUnavailable)
	}
}
