package main

import (
	"context"
	"log/slog"
	"sync/atomic"
	"time"

	"github.com/surety/surety/internal/monitor"
	"github.com/surety/surety/internal/repeat"
	"github.com/surety/surety/internal/store"
	"github.com/surety/surety/relayer"
)

// relockAfter is the pause after a lock was lost, or the database did not answer.
const relockAfter = time.Second

// leadership runs a relayer only while the process holds its account's lock. The lock saves gas,
// and no more: the journal keeps two leaders from putting different work under one nonce.
type leadership struct {
	db      *store.Store
	lock    string
	relayer *relayer.Relayer
	sponsor *sponsorship // nil without --sponsor
	log     *slog.Logger

	leads atomic.Bool
}

// run stands by and leads in turn, until the context ends.
func (l *leadership) run(ctx context.Context) error {
	events := newJournal(l.log)
	l.log.Info("standing by")
	repeat.Every(ctx, relockAfter, func() {
		if err := l.db.WithLock(ctx, l.lock, l.lead); ctx.Err() == nil {
			events.Trouble(err)
		}
	})
	return nil
}

func (l *leadership) lead(ctx context.Context) error {
	if l.sponsor != nil {
		if err := l.sponsor.open(); err != nil {
			l.log.Error("leading without the sponsor", "error", err)
		}
		defer l.sponsor.shut()
	}
	l.leads.Store(true)
	defer l.leads.Store(false)
	l.log.Info("leading")
	l.relayer.Run(ctx)
	l.log.Info("no longer leading")
	return nil
}

func (l *leadership) status() monitor.Relay {
	if !l.leads.Load() {
		return monitor.Relay{}
	}
	return monitor.Relay{Status: l.relayer.Status(), Leads: true}
}
