package main

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/ethereum/go-ethereum/common"
	"github.com/urfave/cli/v2"

	"github.com/surety/surety/internal/home"
	"github.com/surety/surety/internal/wallet"
)

type contact struct {
	Name    string         `json:"name"`
	Address common.Address `json:"address"`
}

func contactCommand() command {
	return command{name: "contact", summary: "Give names to other parties' addresses", subcommands: []command{
		{
			name: "add", args: "NAME ADDRESS", summary: "Name an address",
			details: "The name then stands for the address in pact files and in commands, as your wallets' names do.",
			example: "surety contact add harbor-wealth 0x70997970C51812dc3A010C7d01b50e0d17dc79C8",
			flags:   []cli.Flag{switchFlag("force", "replace the address that the name has")},
			run:     contactAdd,
		},
		{name: "list", summary: "List the contacts", example: "surety contact list", run: contactList},
	}}
}

func contactAdd(_ context.Context, s *session) error {
	name := s.arg(0)
	address, err := wallet.ParseAddress(s.arg(1))
	if err != nil {
		return err
	}
	book, err := s.addressBook()
	if err != nil {
		return err
	}
	if own, ok := book.wallets[name]; ok && own != address {
		return fmt.Errorf("%s is the name of your wallet %s: choose another", name, own)
	}
	err = s.home.AddContact(name, address, s.flags.Bool("force"))
	if errors.Is(err, home.ErrContactExists) {
		return fmt.Errorf("%w, and only --force replaces it", err)
	} else if err != nil {
		return err
	}
	return s.printf(contact{name, address}, "%s is %s.", name, address)
}

func contactList(_ context.Context, s *session) error {
	addresses, err := s.home.Contacts()
	if err != nil {
		return err
	}
	contacts, rows := []contact{}, [][]any{{"NAME", "ADDRESS"}}
	for _, name := range slices.Sorted(maps.Keys(addresses)) {
		contacts, rows = append(contacts, contact{name, addresses[name]}), append(rows, []any{name, addresses[name]})
	}
	if len(contacts) == 0 {
		return s.printf(contacts, "There are no contacts yet: add one with `surety contact add NAME ADDRESS`.")
	}
	return s.print(contacts, func(p *page) { p.table(rows) })
}
