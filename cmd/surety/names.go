package main

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/home"
	"github.com/surety/surety/internal/party"
	"github.com/surety/surety/internal/wallet"
)

// addressBook holds the names of the user's contacts and of the user's own wallets.
type addressBook struct {
	contacts, wallets map[string]common.Address
}

func (s *session) addressBook() (*addressBook, error) {
	if s.book != nil {
		return s.book, nil
	}
	contacts, err := s.home.Contacts()
	if err != nil {
		return nil, err
	}
	keystores, err := s.wallets()
	if err != nil {
		return nil, err
	}
	s.book = &addressBook{contacts: contacts, wallets: map[string]common.Address{}}
	for _, keystore := range keystores {
		if keystore.Address != (common.Address{}) {
			s.book.wallets[keystore.Name] = keystore.Address
		}
	}
	return s.book, nil
}

// wallets returns the keystores that --account can name.
func (s *session) wallets() (keystores []wallet.Keystore, err error) {
	if s.onLocalChain() {
		if keystores, err = wallet.List(s.home.DevAccountsDir()); err != nil {
			return nil, err
		}
	}
	dir, err := wallet.FoundryDir()
	if err != nil {
		return keystores, nil //nolint:nilerr // a service with no user folder has no wallets in it
	}
	named, err := wallet.List(dir)
	for _, keystore := range named {
		if !slices.ContainsFunc(keystores, func(dev wallet.Keystore) bool { return dev.Name == keystore.Name }) {
			keystores = append(keystores, keystore)
		}
	}
	return keystores, err
}

// resolve reads an address, or the name of a contact or a wallet.
func (s *session) resolve(text string) (common.Address, error) {
	if strings.HasPrefix(text, "0x") {
		return wallet.ParseAddress(text)
	}
	book, err := s.addressBook()
	if err != nil {
		return common.Address{}, err
	}
	contact, isContact := book.contacts[text]
	own, isWallet := book.wallets[text]
	switch {
	case isContact && isWallet && contact != own:
		return common.Address{}, fmt.Errorf("%s is both the contact %s and the wallet %s: give the address", text, contact, own)
	case isContact:
		return contact, nil
	case isWallet:
		return own, nil
	}
	if err := home.CheckName(text); err != nil {
		return common.Address{}, fmt.Errorf("that is neither an address nor a name: %w", err)
	}
	return common.Address{}, fmt.Errorf("there is no contact named %s: see `surety contact list` and `surety wallet list`, or run `surety contact add %[1]s ADDRESS`", text)
}

// name returns what the user calls an address, or else its hex form. It is a chain.Names.
func (s *session) name(address common.Address) string {
	if book, err := s.addressBook(); err == nil {
		for _, names := range []map[string]common.Address{book.contacts, book.wallets} {
			for _, name := range slices.Sorted(maps.Keys(names)) {
				if meant, err := s.resolve(name); err == nil && meant == address {
					return name
				}
			}
		}
	}
	return address.Hex()
}

func (s *session) nameAndAddress(address common.Address) string {
	return party.NameAndAddress(s.name, address)
}

func (s *session) bondName(bond bindings.BondRef) string { return s.name(bond.Owner) + "/" + bond.Name }

func (s *session) names(addresses []common.Address) string {
	names := make([]string, len(addresses))
	for i, address := range addresses {
		names[i] = s.name(address)
	}
	return strings.Join(names, ", ")
}
