package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/keys"
	"github.com/surety/surety/internal/wallet"
)

var (
	errNoAccount = errors.New("no account is named: give --account NAME or --keystore FILE, or make one with `surety wallet new`")

	errSignsOnlyTransactions = errors.New("this needs a keystore, since --signer is asked to sign only transactions: give --account NAME or --keystore FILE")
)

// account is the keystore that the flags name.
type account struct {
	wallet.Keystore
	dev bool // it has no password
}

func (s *session) account() (account, error) {
	if remote, err := s.remoteSigner(); err != nil || remote != nil {
		return account{}, cmp.Or(err, errSignsOnlyTransactions)
	}
	name, path := s.flags.String("account"), s.flags.String("keystore")
	if name != "" && path != "" {
		// A flag outranks the environment.
		switch typedName, typedPath := slices.Contains(s.typed, "account"), slices.Contains(s.typed, "keystore"); {
		case typedName == typedPath:
			return account{}, usagef("--account and --keystore both name an account: give one")
		case typedName:
			path = ""
		}
	}
	switch {
	case path != "":
		keystore, err := wallet.Open(path)
		return account{Keystore: keystore}, err
	case name == "":
		return account{}, errNoAccount
	case name != filepath.Base(name):
		return account{}, usagef("--account takes a name: give a path with --keystore")
	}
	return s.namedAccount(name)
}

func (s *session) namedAccount(name string) (account, error) {
	dev, err := wallet.Open(filepath.Join(s.home.DevAccountsDir(), name))
	hasDev := err == nil
	if hasDev && s.onLocalChain() {
		return account{Keystore: dev, dev: true}, nil
	}
	dir, err := wallet.FoundryDir()
	if err != nil {
		return account{}, err
	}
	keystore, err := wallet.Open(filepath.Join(dir, name))
	switch {
	case !errors.Is(err, fs.ErrNotExist):
		return account{Keystore: keystore}, err
	case hasDev:
		return account{}, fmt.Errorf("%s is a development account with no password, which works only on a local chain", name)
	}
	return account{}, fmt.Errorf("there is no account %.40q in %s: see `surety wallet list`", name, dir)
}

func (s *session) onLocalChain() bool {
	network, err := s.network()
	return err == nil && chain.IsLocal(network.ChainID)
}

// readWalletFlag runs before every command, so that a bad --wallet never falls back on the account.
func (s *session) readWalletFlag() (err error) {
	if !slices.Contains(s.typed, "wallet") {
		return nil
	}
	if s.wallet, err = wallet.ParseAddress(s.flags.String("wallet")); err != nil {
		return usagef("--wallet: %v", err)
	}
	return nil
}

// contractWallet returns the contract wallet or multisig that the command acts as, if there is one.
func (s *session) contractWallet() (common.Address, bool) {
	return s.wallet, s.wallet != (common.Address{})
}

// address returns whom the command acts as. It needs the password only if the keystore does not say.
func (s *session) address(ctx context.Context) (common.Address, error) {
	if address, ok := s.contractWallet(); ok {
		return address, nil
	}
	if remote, _ := s.remoteSigner(); remote != nil { // account gives any error
		return remote.Address(), nil
	}
	account, err := s.account()
	if err != nil || account.Address != (common.Address{}) {
		return account.Address, err
	}
	key, err := s.key(ctx)
	if err != nil {
		return common.Address{}, err
	}
	return key.Address(), nil
}

// key unlocks the account, once.
func (s *session) key(ctx context.Context) (*keys.Key, error) {
	if s.unlocked != nil {
		return s.unlocked, nil
	}
	account, err := s.account()
	if err != nil {
		return nil, err
	}
	var password string
	if !account.dev {
		if password, err = s.password(ctx, "Password of "+account.Name); err != nil {
			return nil, err
		}
	}
	s.unlocked, err = account.Unlock(password)
	return s.unlocked, err
}

func (s *session) password(ctx context.Context, prompt string) (string, error) {
	if path := s.flags.String("password-file"); path != "" {
		data, err := readFile(path, maxInputBytes)
		if err != nil {
			// The path is not quoted, since people put the password itself in ETH_PASSWORD.
			return "", errors.New("the password file cannot be read: --password-file and ETH_PASSWORD take the path of a file")
		}
		return wallet.ParsePassword(data)
	}
	if s.terminal() == nil {
		return "", errors.New("the keystore needs a password, and there is no terminal to ask on: give --password-file")
	}
	return s.askSecret(ctx, prompt)
}

// subject returns the address or contact that an optional argument names, or else the account.
func (s *session) subject(ctx context.Context, arg string) (common.Address, error) {
	if arg == "" {
		return s.address(ctx)
	}
	return s.resolve(arg)
}
