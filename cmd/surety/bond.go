package main

import (
	"context"
	"slices"
	"strings"

	"github.com/ethereum/go-ethereum/common"
	"github.com/urfave/cli/v2"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/party"
	"github.com/surety/surety/internal/units"
)

func bondCommand() command {
	nameFlag := textFlag("name", pact.DefaultBond, "the bond's `NAME`; an agent's bond has the agent's name")
	return command{name: "bond", summary: "Put USDC in escrow, and take out what is free", subcommands: []command{
		{
			name: "post", args: "AMOUNT", summary: "Move USDC from your wallet into a bond",
			details: "It stays free, and yours to withdraw, until a pact that you signed pledges it.",
			example: "surety bond post 4000 --name research-v3 --account acme",
			flags: []cli.Flag{
				nameFlag, dryRunFlag(),
				switchFlag("authorize", "sign the transfer (ERC-3009), so that it takes one transaction and no approval"),
				textFlag("for", "", "give the money to a bond of this `OWNER`, an address or a contact"),
			},
			run: bondPost,
		},
		{
			name: "withdraw", args: "AMOUNT|all", summary: "Take free USDC out of a bond",
			example: "surety bond withdraw all --name research-v3 --account acme",
			flags:   []cli.Flag{nameFlag, textFlag("to", "", "`ADDRESS` or contact to pay, in place of the account"), dryRunFlag()},
			run:     bondWithdraw,
		},
		{
			name: "show", args: "[ADDRESS|CONTACT]", summary: "List an owner's bonds, free and pledged",
			example: "surety bond show acme", run: bondShow,
		},
		{
			name: "history", args: "[ADDRESS|CONTACT]", summary: "List every change to an owner's bonds",
			example: "surety bond history acme --name research-v3",
			flags:   []cli.Flag{textFlag("name", "", "only the bond with this `NAME`")},
			run:     bondHistory,
		},
	}}
}

// ownBond returns the account's bond that --name names.
func (s *session) ownBond(ctx context.Context) (chain.View, bindings.BondRef, error) {
	ref := bindings.BondRef{Name: s.flags.String("name")}
	if ref.Name == "" || len(ref.Name) > party.MaxBondNameBytes {
		return chain.View{}, ref, usagef("--name must have 1 to %d bytes", party.MaxBondNameBytes)
	}
	view, err := s.view(ctx)
	if err != nil {
		return view, ref, err
	}
	ref.Owner, err = s.address(ctx)
	return view, ref, err
}

func bondPost(ctx context.Context, s *session) error {
	amount, err := parseAmount(s.arg(0))
	if err != nil {
		return err
	}
	view, ref, err := s.ownBond(ctx)
	if err != nil {
		return err
	}
	if s.flags.IsSet("for") {
		if ref.Owner, err = s.beneficiary(ctx, view, ref.Name); err != nil {
			return err
		}
	}
	steps, err := s.postSteps(ctx, view, ref, amount)
	if err != nil {
		return err
	}
	return s.changeBond(ctx, ref, steps...)
}

// beneficiary returns the owner that --for names. Its bond must exist, so that a typo loses nothing.
func (s *session) beneficiary(ctx context.Context, view chain.View, name string) (common.Address, error) {
	if s.flags.String("for") == "" {
		return common.Address{}, usagef("--for is empty")
	}
	if s.flags.Bool("authorize") || s.via != nil {
		return common.Address{}, usagef("--for goes with neither --authorize nor --via, which fund only your own bonds")
	}
	owner, err := s.resolve(s.flags.String("for"))
	if err == nil {
		_, err = party.ExistingBond(ctx, view, bindings.BondRef{Owner: owner, Name: name})
	}
	return owner, err
}

func bondWithdraw(ctx context.Context, s *session) (err error) {
	if s.flags.IsSet("to") && s.flags.String("to") == "" {
		return usagef("--to is empty") // a script's unset variable must not redirect money
	}
	var amount units.USDC
	all := strings.EqualFold(s.arg(0), "all")
	if !all {
		if amount, err = parseAmount(s.arg(0)); err != nil {
			return err
		}
	}
	view, ref, err := s.ownBond(ctx)
	if err != nil {
		return err
	}
	to, err := s.subject(ctx, s.flags.String("to"))
	if err != nil {
		return err
	}
	bond, err := party.ExistingBond(ctx, view, ref)
	if err != nil {
		return err
	}
	if all {
		amount = bond.Free
	}
	if amount == 0 {
		s.progressf("Nothing is free to withdraw.")
		return s.changeBond(ctx, ref)
	}
	owner, err := s.actor(ctx, view)
	if err != nil {
		return err
	}
	withdrawal, err := owner.Withdraw(bond, amount, to)
	if err != nil {
		return err
	}
	return s.changeBond(ctx, ref, stepsOf(withdrawal)...)
}

// changeBond sends the steps, and prints the bond as they leave it.
func (s *session) changeBond(ctx context.Context, ref bindings.BondRef, steps ...step) error {
	sent, err := s.transact(ctx, steps...)
	if err != nil {
		return err
	}
	view, err := s.view(ctx)
	if err != nil {
		return err
	}
	bond, err := view.Bond(ctx, ref.ID())
	if err != nil {
		return err
	}
	return s.printf(map[string]any{"bond": bond, "transactions": sent},
		"Bond %s has %s free and %s pledged.", s.bondName(ref), bond.Free, bond.Pledged)
}

// subjectBonds returns the bonds of the owner that the first argument names, or else the account's.
func (s *session) subjectBonds(ctx context.Context) (chain.View, common.Address, []chain.Bond, error) {
	view, err := s.view(ctx)
	if err != nil {
		return view, common.Address{}, nil, err
	}
	owner, err := s.subject(ctx, s.arg(0))
	if err != nil {
		return view, owner, nil, err
	}
	bonds, err := view.BondsOf(ctx, owner)
	return view, owner, bonds, err
}

func bondShow(ctx context.Context, s *session) error {
	_, owner, bonds, err := s.subjectBonds(ctx)
	if err != nil {
		return err
	}
	return s.print(bonds, func(p *page) { s.writeBonds(p, owner, bonds) })
}

func (s *session) writeBonds(p *page, owner common.Address, bonds []chain.Bond) {
	if len(bonds) == 0 {
		p.linef("%s has no bonds.", s.name(owner))
		return
	}
	rows := [][]any{{"BOND", "FREE", "PLEDGED"}}
	for _, bond := range bonds {
		rows = append(rows, []any{s.bondName(bond.Ref()), bond.Free, bond.Pledged})
	}
	p.table(rows)
}

func bondHistory(ctx context.Context, s *session) error {
	view, owner, bonds, err := s.subjectBonds(ctx)
	if err != nil {
		return err
	}
	if name := s.flags.String("name"); name != "" {
		bond, err := party.ExistingBond(ctx, view, bindings.BondRef{Owner: owner, Name: name})
		if err != nil {
			return err
		}
		bonds = []chain.Bond{bond}
	}
	type change struct {
		Bond string `json:"bond"`
		chain.BondEvent
	}
	changes := []change{}
	for _, bond := range bonds {
		events, err := view.BondHistory(ctx, bond)
		if err != nil {
			return err
		}
		for _, event := range events {
			changes = append(changes, change{bond.Name, event})
		}
	}
	if len(changes) == 0 {
		return s.printf(changes, "No bond of %s has ever held money.", s.name(owner))
	}
	slices.SortStableFunc(changes, func(a, b change) int { return a.Time.Compare(b.Time) })
	rows := [][]any{{"TIME", "BOND", "CHANGE", "AMOUNT", "PACT"}}
	for _, c := range changes {
		pactName := "-"
		if c.Pact != (common.Hash{}) {
			pactName = s.pactName(c.Pact)
		}
		rows = append(rows, []any{chain.Date(c.Time), c.Bond, c.Change, c.Amount, pactName})
	}
	return s.print(changes, func(p *page) { p.table(rows) })
}
