package main

import (
	"context"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/agenda"
	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/units"
)

func statusCommand() command {
	return command{
		name: "status", args: "[ADDRESS|CONTACT]", summary: "Show a party's money, pacts and cases, and what is due next",
		details: "It is read from the chain, so an address is enough. For a pact whose bundle is in the home, it also asks\n" +
			"the trust issuer whether each role's agent is still qualified and, with a logging key or an account that\n" +
			"needs no typed password, asks the host what awaits a signature.",
		example: "surety status harbor-wealth", run: status,
	}
}

type statusReport struct {
	Address common.Address `json:"address"`
	Time    time.Time      `json:"time"`    // of the block that was read
	Balance units.USDC     `json:"balance"` // in its wallet
	Bonds   []chain.Bond   `json:"bonds"`
	Pacts   []pactReport   `json:"pacts"`
	Next    []dueItem      `json:"next"`

	Unqualified []unqualifiedRole `json:"unqualified,omitempty"`
}

func status(ctx context.Context, s *session) error {
	view, address, bonds, err := s.subjectBonds(ctx)
	if err != nil {
		return err
	}
	report := statusReport{Address: address, Time: view.Block.Time, Bonds: bonds, Pacts: []pactReport{}, Next: []dueItem{}}
	if report.Balance, err = view.Balance(ctx, address); err != nil {
		return err
	}
	ids, err := view.PactsOf(ctx, address)
	if err != nil {
		return err
	}
	for _, id := range ids {
		p, err := view.Pact(ctx, id)
		if err != nil {
			return err
		}
		report.Pacts = append(report.Pacts, s.reportPact(p))
		report.Unqualified = append(report.Unqualified, s.unqualifiedRoles(ctx, view, p)...)
		report.Next = append(report.Next, s.hostAgenda(ctx, p, address)...)
		report.Next = append(report.Next, s.agenda(view, p, agenda.Concerns(p, address))...)
	}
	sortAgenda(report.Next)
	return s.print(report, func(p *page) { s.writeStatus(p, report) })
}

func (s *session) writeStatus(p *page, report statusReport) {
	p.linef("%s has %s in its wallet, as of %s.", s.nameAndAddress(report.Address), report.Balance, chain.Date(report.Time))
	p.gap()
	s.writeBonds(p, report.Address, report.Bonds)
	if len(report.Pacts) == 0 {
		return
	}
	rows := [][]any{{"PACT", "AS", "STATUS", "PLEDGED", "NAME"}}
	var cases []chain.Case
	for _, r := range report.Pacts {
		parts, pledged := r.PartsOf(report.Address)
		rows = append(rows, []any{r.ID, strings.Join(parts, ", "), r.Status, pledged, r.Name})
		cases = append(cases, r.Cases...)
	}
	p.gap()
	p.table(rows)
	writeOpenCases(p, cases)
	writeAgenda(p, report.Next)
	writeUnqualified(p, report.Unqualified)
}
