package main

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"

	"github.com/surety/surety/relayer"
)

// quietWait is how long a command waits for the account's lock before it says so.
const quietWait = time.Second

// outbox is the account's sender, while no other command of the home can use it.
type outbox struct {
	*relayer.Sender
	signer lateSigner
}

// lateSigner asks for no password until the user has agreed to something.
type lateSigner struct {
	address common.Address
	unlock  func() (relayer.Signer, error)
}

func (l lateSigner) Address() common.Address { return l.address }

func (l lateSigner) SignTx(ctx context.Context, tx *types.Transaction) (*types.Transaction, error) {
	signer, err := l.unlock()
	if err != nil {
		return nil, err
	}
	return signer.SignTx(ctx, tx)
}

// withOutbox holds the account's lock, without which a command would take another's transaction in
// flight for one that was interrupted. The caller has connected.
func (s *session) withOutbox(ctx context.Context, use func(context.Context, outbox) error) error {
	address, err := s.address(ctx)
	if err != nil {
		return err
	}
	db, err := s.openStore(ctx, journalDatabase)
	if err != nil {
		return err
	}
	defer db.Close()
	signer := lateSigner{address, sync.OnceValues(func() (relayer.Signer, error) { return s.signer(ctx) })}
	config, err := s.senderConfig(db, signer, s.logger())
	if err != nil {
		return err
	}

	said := make(chan struct{})
	notice := time.AfterFunc(quietWait, func() {
		defer close(said)
		s.progressf("Waiting for another command that sends from %s.", address)
	})
	hush := sync.OnceFunc(func() {
		if !notice.Stop() {
			<-said
		}
	})
	defer hush()
	err = db.WithLock(ctx, fmt.Sprintf("command-%d-%s", config.ChainID, address), func(ctx context.Context) error {
		hush()
		return use(ctx, outbox{relayer.NewSender(config), signer})
	})
	if errors.Is(err, relayer.ErrUndecided) {
		err = fmt.Errorf("%w. It may still be mined: look at `surety wallet unmined` and `surety status` before you repeat this command", err)
	}
	return err
}

// open unlocks the key before the sender's time begins to run.
func (o outbox) open() error {
	_, err := o.signer.unlock()
	return err
}
