package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"

	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/store"
)

// forEachService returns a group with the same verb for each service's database.
func forEachService(verb command, run func(context.Context, *session, service) error) command {
	group := command{name: verb.name, summary: verb.summary, details: verb.details}
	for _, v := range services {
		sub := verb
		sub.name, sub.summary = v.name, fmt.Sprintf("%s, for `surety %s`", verb.summary, v.name)
		sub.example = fmt.Sprintf("surety %s %s %[2]s.backup", verb.name, v.name)
		if v.perAccount {
			sub.example += " --account my-" + v.name
		}
		sub.run = func(ctx context.Context, s *session) error { return run(ctx, s, v) }
		group.subcommands = append(group.subcommands, v.tool(sub))
	}
	return group
}

func backupCommand() command {
	return forEachService(command{
		name: "backup", args: "FILE", summary: "Copy a database to a new file, while it is in use",
		details: "The copy is of one moment, and is verified. It holds payloads in the clear, and no keys or bundles.",
	}, backUp)
}

func restoreCommand() command {
	return forEachService(command{
		name: "restore", args: "FILE", summary: "Verify a backup, and load it into an empty database",
		details: "It overwrites nothing. A backup of either SQLite or PostgreSQL restores into either.\n" +
			"A host or a seat then signs nothing that could contradict what it has lost: see `surety resume`.",
	}, restore)
}

// existingDatabase makes no empty file of a mistyped path.
func (s *session) existingDatabase(ctx context.Context, v service) (*store.Store, error) {
	source, err := s.databaseOf(ctx, v)
	if err != nil {
		return nil, err
	}
	if store.IsPath(source) {
		if _, err := os.Stat(source); err != nil {
			return nil, fmt.Errorf("%w: check --db and --home", err)
		}
	}
	return store.Open(ctx, source)
}

func backUp(ctx context.Context, s *session, v service) error {
	db, err := s.existingDatabase(ctx, v)
	if err != nil {
		return err
	}
	defer db.Close()
	backup, err := db.Backup(ctx, v.name, s.arg(0))
	if errors.Is(err, fs.ErrExist) {
		return fmt.Errorf("%s exists, and was left alone: give a new name", s.arg(0))
	} else if err != nil {
		return err
	}
	return s.printf(backup, "Backed up %s to %s, with %s.", db, s.arg(0), contentsOf(backup))
}

func restore(ctx context.Context, s *session, v service) error {
	archive, err := store.OpenArchive(ctx, s.arg(0))
	if err != nil {
		return err
	}
	defer archive.Close()
	if archive.Service != v.name {
		return fmt.Errorf("%s is a backup of %.20q, not of %q", s.arg(0), archive.Service, v.name)
	}
	db, err := s.openDatabase(ctx, v)
	if err != nil {
		return err
	}
	defer db.Close()
	if err := db.Restore(ctx, archive); errors.Is(err, store.ErrNotEmpty) {
		return fmt.Errorf("%s is not empty, and was left alone: name a new database with --db", db)
	} else if err != nil {
		return err
	}
	return s.print(archive.Backup, func(p *page) {
		p.linef("Restored the backup of %s to %s, with %s.", chain.Date(archive.Taken), db, contentsOf(archive.Backup))
		switch v {
		case serveService:
			p.linef("The host takes no entries until you run `surety resume serve`.")
		case jurorService:
			p.linef("The seat casts no new vote in the hearings that are open now, unless you run `surety resume juror`.")
		}
	})
}

func contentsOf(backup store.Backup) string {
	return count(backup.Entries, "verified entry", "verified entries") + " in " + count(backup.Logs, "log", "logs")
}
