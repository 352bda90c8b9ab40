package main

import (
	"context"
	"fmt"
	"os"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/urfave/cli/v2"

	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/retention"
	"github.com/surety/surety/internal/roster"
	"github.com/surety/surety/internal/store"
)

func evidenceEraseCommand() command {
	return command{
		name: "erase", args: "PACT", summary: "Erase the payloads whose retention is over, or say when it will be",
		details: "A running host, mirror or seat does this by itself. Nothing is erased while a case can need it, and no flag\n" +
			"overrules that. Entries and proofs stay. Backups, exports and kept receipts are not touched.\n" + pactArgHelp,
		example: "surety evidence erase briefing.bundle.json --dry-run",
		flags: []cli.Flag{
			&cli.StringFlag{Name: "db", DefaultText: "every one in the home", Usage: "SQLite `FILE`, or postgres:// URL"},
			switchFlag("dry-run", "say what would be erased, and when"),
		},
		run: evidenceErase,
	}
}

// holding is what one database has of a pact's content.
type holding struct {
	Database string    `json:"db"`
	Erased   time.Time `json:"erased,omitzero"`
	store.Erasable

	db *store.Store
}

func evidenceErase(ctx context.Context, s *session) error {
	bundle, err := s.bundle(s.arg(0))
	if err != nil {
		return err
	}
	plan, err := s.retentionPlan(ctx, bundle.ID())
	if err != nil {
		return err
	}
	holdings, err := s.holdings(ctx, plan.Pact)
	for _, h := range holdings {
		defer h.db.Close()
	}
	if err != nil {
		return err
	}
	erasing := !s.flags.Bool("dry-run")
	if erasing && !plan.Due {
		return fmt.Errorf("nothing was erased. %s", planSentence(plan))
	}
	if erasing && len(holdings) > 0 {
		if err := s.confirm(ctx, fmt.Sprintf("Erase the pact's payloads from %s, for good?", count(len(holdings), "database", "databases"))); err != nil {
			return err
		}
		for _, h := range holdings {
			if err := (&retention.Eraser{Store: h.db}).Apply(ctx, plan); err != nil {
				return fmt.Errorf("%s: %w", h.db, err)
			}
		}
	}
	return s.print(map[string]any{"dryRun": !erasing, "retention": plan, "databases": orEmpty(holdings)}, func(p *page) {
		writeHoldings(p, holdings, erasing)
		p.linef("%s", planSentence(plan))
	})
}

// retentionPlan goes by final state, and fails if the node cannot be asked.
func (s *session) retentionPlan(ctx context.Context, id common.Hash) (retention.Plan, error) {
	client, err := s.connect(ctx)
	if err != nil {
		return retention.Plan{}, err
	}
	view, err := client.Final(ctx)
	if err != nil {
		return retention.Plan{}, err
	}
	r, err := roster.Read(ctx, view, s.home.Shelf, id)
	if err != nil {
		return retention.Plan{}, err
	}
	return retention.PlanAmong(ctx, view, s.home.Shelf, r)
}

// holdings opens the databases that have any of a pact's log. The caller closes them, even after an error.
func (s *session) holdings(ctx context.Context, id common.Hash) (holdings []holding, err error) {
	sources := []string{s.flags.String("db")}
	if sources[0] == "" {
		sources, err = s.home.Databases()
	} else if store.IsPath(sources[0]) {
		_, err = os.Stat(sources[0]) // lest a mistyped path become an empty file
	}
	if err != nil {
		return nil, err
	}
	for _, source := range sources {
		h, found, err := openHolding(ctx, source, id)
		if err != nil {
			return holdings, err
		}
		if found {
			holdings = append(holdings, h)
		}
	}
	return holdings, nil
}

func openHolding(ctx context.Context, source string, id common.Hash) (h holding, found bool, err error) {
	if h.db, err = store.Open(ctx, source); err != nil {
		return h, false, err
	}
	h.Database = h.db.String()
	if h.Erasable, err = h.db.Erasable(ctx, id); err == nil {
		h.Erased, err = h.db.ErasedAt(ctx, id)
	}
	if found = err == nil && (h.Erasable != store.Erasable{} || !h.Erased.IsZero()); !found {
		h.db.Close()
	}
	return h, found, err
}

func writeHoldings(p *page, holdings []holding, erased bool) {
	if len(holdings) == 0 {
		p.linef("No database here holds the pact's payloads.")
	}
	for _, h := range holdings {
		content := fmt.Sprintf("%s of %d bytes, and %s", count(h.Payloads, "payload", "payloads"), h.Bytes,
			count(h.Documents, "document that quotes them", "documents that quote them"))
		switch {
		case h.Erasable == store.Erasable{}:
			p.linef("%s: erased on %s.", h.Database, chain.Date(h.Erased))
		case erased:
			p.linef("%s: erased %s.", h.Database, content)
		default:
			p.linef("%s: holds %s.", h.Database, content)
		}
	}
}

func planSentence(plan retention.Plan) string {
	switch {
	case plan.Due:
		return fmt.Sprintf("The payloads have been due for erasure since %s: %s.", chain.Date(plan.From), plan.Why)
	case plan.From.IsZero():
		return fmt.Sprintf("The payloads are kept: %s.", plan.Why)
	}
	return fmt.Sprintf("The payloads are kept until %s at least: %s.", chain.Date(plan.From), plan.Why)
}
