package main

import (
	"context"
	"log/slog"
	"slices"

	"github.com/surety/surety/internal/sponsor"
	"github.com/surety/surety/internal/store"
	"github.com/surety/surety/internal/wallet"
	"github.com/surety/surety/relayer"
)

// journalDatabase is the home's database of signed transactions, which every command shares.
const journalDatabase = "transactions"

// remoteSigner returns nil without --signer.
func (s *session) remoteSigner() (*wallet.Remote, error) {
	signerURL, from := s.flags.String("signer"), s.flags.String("from")
	namesKeystore := slices.Contains(s.typed, "account") || slices.Contains(s.typed, "keystore")
	switch {
	case slices.Contains(s.typed, "signer") && namesKeystore:
		return nil, usagef("--signer takes the place of --account and --keystore: give one")
	case signerURL == "" && (slices.Contains(s.typed, "from") || slices.Contains(s.typed, "signer")):
		return nil, usagef("--from names the account at --signer: give both")
	case signerURL == "" || namesKeystore: // a flag outranks the environment
		return nil, nil
	case from == "":
		return nil, usagef("--signer needs the account's address in --from")
	}
	address, err := wallet.ParseAddress(from)
	if err != nil {
		return nil, usagef("--from: %v", err)
	}
	remote, err := wallet.NewRemote(signerURL, address)
	if err != nil {
		return nil, usagef("--signer: %v", err)
	}
	return remote, nil
}

// signer returns what signs the account's transactions.
func (s *session) signer(ctx context.Context) (relayer.Signer, error) {
	if remote, err := s.remoteSigner(); err != nil || remote != nil {
		return remote, err
	}
	return s.key(ctx)
}

// senderConfig describes the account's sender, with its journal in a database. The caller has connected.
func (s *session) senderConfig(db *store.Store, signer relayer.Signer, log *slog.Logger) (relayer.SenderConfig, error) {
	ceiling, err := sponsor.ParseGwei(s.flags.String("max-gas-price"))
	if err != nil {
		return relayer.SenderConfig{}, usagef("--max-gas-price: %v", err)
	}
	return relayer.SenderConfig{
		Node: s.node, ChainID: s.deployment.ChainID, Signer: signer, Journal: db.Journal(s.deployment.ChainID, signer.Address()),
		Finality: string(s.deployment.Finality), MaxGasPrice: ceiling, Log: log,
	}, nil
}
