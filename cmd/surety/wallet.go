package main

import (
	"context"
	"crypto/ecdsa"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/urfave/cli/v2"

	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/home"
	"github.com/surety/surety/internal/wallet"
)

func walletCommand() command {
	lightFlag := switchFlag("insecure-light-kdf", "make the password quick to check, and to guess; for tests only")
	const where = "The keystore goes in ~/.foundry/keystores, where cast finds it too, or in the file that --keystore names."
	return command{name: "wallet", summary: "Keep the keys that hold your money", subcommands: []command{
		{
			name: "new", args: "NAME", summary: "Make an account, encrypted with a password", details: where,
			example: "surety wallet new briefco",
			flags:   []cli.Flag{lightFlag},
			run: func(ctx context.Context, s *session) error {
				return s.addWallet(ctx, crypto.GenerateKey)
			},
		},
		{
			name: "import", args: "NAME", summary: "Encrypt a private key that you have",
			details: "The key is read from --key-file, a prompt or standard input. It is never an argument, which others could see.\n" + where,
			example: "surety wallet import briefco --key-file key.txt",
			flags:   []cli.Flag{textFlag("key-file", "", "`FILE` that holds the private key in hex"), lightFlag},
			run: func(ctx context.Context, s *session) error {
				return s.addWallet(ctx, func() (*ecdsa.PrivateKey, error) { return s.readPrivateKey(ctx) })
			},
		},
		{name: "list", summary: "List the accounts that --account can name", example: "surety wallet list", run: walletList},
		{
			name: "faucet", args: "AMOUNT", summary: "Mint test USDC, on a network that uses it",
			example: "surety wallet faucet 10000 --account briefco",
			flags:   []cli.Flag{textFlag("to", "", "`ADDRESS` or contact to get it, in place of the account"), dryRunFlag()},
			run:     walletFaucet,
		},
		walletUnminedCommand(),
	}}
}

func (s *session) addWallet(ctx context.Context, getKey func() (*ecdsa.PrivateKey, error)) error {
	name := s.arg(0)
	path, err := s.newKeystorePath(name)
	if err != nil {
		return err
	}
	key, err := getKey()
	if err != nil {
		return err
	}
	address := crypto.PubkeyToAddress(key.PublicKey)
	contacts, err := s.home.Contacts()
	if err != nil {
		return err
	}
	if other, ok := contacts[name]; ok && other != address {
		return fmt.Errorf("%s is the name of your contact %s: choose another", name, other)
	}
	password, err := s.newPassword(ctx)
	if err != nil {
		return err
	}
	strength := wallet.Standard
	if s.flags.Bool("insecure-light-kdf") {
		strength = wallet.Light
	}
	data, err := wallet.Encrypt(key, password, strength)
	if err != nil {
		return err
	}
	if err := home.WriteNew(path, data); err != nil {
		return err
	}
	// No folder that names are looked up in holds this keystore.
	if slices.Contains(s.typed, "keystore") {
		if err := s.home.AddContact(name, address, false); err != nil {
			return err
		}
	}
	return s.print(wallet.Keystore{Name: name, Path: path, Address: address}, func(p *page) {
		p.linef("%s is %s.", name, address)
		p.linef("Its key is in %s. Back up that file and its password: nothing can replace them.", path)
	})
}

func (s *session) newKeystorePath(name string) (string, error) {
	if err := home.CheckName(name); err != nil {
		return "", err
	}
	path := s.flags.String("keystore")
	if !slices.Contains(s.typed, "keystore") {
		dir, err := wallet.FoundryDir()
		if err != nil {
			return "", err
		}
		path = filepath.Join(dir, name)
	}
	if _, err := os.Lstat(path); err == nil {
		return "", fmt.Errorf("%s exists, and a keystore is never replaced: choose another name", path)
	}
	return path, nil
}

func (s *session) newPassword(ctx context.Context) (string, error) {
	password, err := s.password(ctx, "Choose a password")
	if err != nil {
		return "", err
	}
	if password == "" {
		s.progressf("Warning: the password is empty, so whoever can read the keystore has the key.")
	}
	if s.flags.String("password-file") != "" {
		return password, nil
	}
	again, err := s.askSecret(ctx, "Type it again")
	if err == nil && again != password {
		err = errors.New("the two passwords differ, so nothing was written")
	}
	return password, err
}

func (s *session) readPrivateKey(ctx context.Context) (*ecdsa.PrivateKey, error) {
	var data []byte
	var err error
	switch path := s.flags.String("key-file"); {
	case path != "":
		if data, err = readFile(path, maxInputBytes); err != nil {
			// The path is not quoted, since it may be the key itself.
			return nil, errors.New("the key file cannot be read: --key-file takes the path of a file")
		}
	case s.terminal() != nil:
		var typed string
		typed, err = s.askSecret(ctx, "Private key")
		data = []byte(typed)
	default:
		data, err = s.readStdin(ctx, maxInputBytes)
	}
	if err != nil {
		return nil, err
	}
	return wallet.ParsePrivateKey(data)
}

func walletList(_ context.Context, s *session) error {
	keystores, err := s.wallets()
	if err != nil {
		return err
	}
	if len(keystores) == 0 {
		return s.printf(orEmpty(keystores), "There are no accounts yet: make one with `surety wallet new NAME`.")
	}
	rows := [][]any{{"NAME", "ADDRESS", "KEYSTORE"}}
	for _, keystore := range keystores {
		address := keystore.Address.Hex()
		if keystore.Address == (common.Address{}) {
			address = "(known once unlocked)"
		}
		rows = append(rows, []any{keystore.Name, address, keystore.Path})
	}
	return s.print(keystores, func(p *page) { p.table(rows) })
}

func walletFaucet(ctx context.Context, s *session) error {
	amount, err := parseAmount(s.arg(0))
	if err != nil {
		return err
	}
	view, err := s.view(ctx)
	if err != nil {
		return err
	}
	if isTest, err := view.HasTestToken(ctx); err != nil {
		return err
	} else if !isTest {
		return fmt.Errorf("the network's token, %s, is not the test token, so it has no faucet: send USDC to the wallet instead", view.Token)
	}
	to, err := s.subject(ctx, s.flags.String("to"))
	if err != nil {
		return err
	}
	sent, err := s.transact(ctx, step{
		what: fmt.Sprintf("mint %s of the test token for %s", amount, s.nameAndAddress(to)),
		call: view.ToToken(chain.Token.PackMint(to, amount.Big())),
	})
	if err != nil {
		return err
	}
	if view, err = s.view(ctx); err != nil {
		return err
	}
	balance, err := view.Balance(ctx, to)
	if err != nil {
		return err
	}
	return s.printf(map[string]any{"address": to, "balance": balance, "transactions": sent}, "The wallet of %s has %s.", s.name(to), balance)
}
