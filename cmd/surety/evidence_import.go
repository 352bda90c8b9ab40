package main

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/surety/surety/internal/client"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/otlp"
	"github.com/surety/surety/internal/records"
)

func evidenceImportCommand() command {
	return command{
		name: "import", args: "PACT FILE", summary: "Sign and log a file of records, one JSON object a line",
		details: "The whole file is checked first, and the home needs a logging key for each role in it. Dated records\n" +
			"that the same key has logged are skipped, so an import that broke off can be run again.\n" + tracesHelp + "\n" + pactArgHelp,
		example: "surety evidence import briefing.bundle.json briefing.runs.jsonl\n" +
			"surety evidence import briefing.bundle.json traces.json --map 'researcher=research-*'",
		flags: append(tracesFlags(), hostFlag()),
		run:   evidenceImport,
	}
}

type importedRecord struct {
	Line     int    `json:"line"`
	Label    string `json:"label,omitempty"`
	Repeated bool   `json:"repeated"`
	evidence.Receipt
}

func evidenceImport(ctx context.Context, s *session) error {
	l, err := s.pactLog(ctx, nil)
	if err != nil {
		return err
	}
	r, err := s.rosterOrBundles(ctx, s.arg(0))
	if err != nil {
		return err
	}
	file, err := s.readRuns(s.arg(1), l.Channel, r.Latest().Scope().Delivering)
	if err != nil {
		return err
	}
	all, err := records.Parse(file.name, file.data, l.Channel)
	if err != nil {
		return err
	}
	importer, err := s.importer(l, all)
	if err != nil {
		return err
	}
	importer.Now = sync.OnceValue(func() time.Time { return s.entryTime(ctx) })

	appended, err := importer.Log(ctx, all)
	if err != nil && len(appended) > 0 {
		err = fmt.Errorf("%w (the first %d records are logged)", err, len(appended))
	}
	receipts := make([]evidence.Receipted, len(appended))
	for i, entry := range appended {
		receipts[i] = entry.Receipted
	}
	if err := errors.Join(withFactsHint(err, l), s.home.KeepReceipts(l.Pact, receipts)); err != nil {
		return err
	}
	return s.printImport(all, appended, file.account)
}

func (s *session) importer(l pactLog, all []records.Record) (*records.Importer, error) {
	importer := &records.Importer{Host: l.host, Writers: map[string]*client.Writer{}}
	for _, record := range all {
		if importer.Writers[record.Role] != nil {
			continue
		}
		tenure, err := l.writer(record.Role, s.keyedIn(l))
		if err == nil {
			importer.Writers[record.Role], err = s.logAs(l, tenure)
		}
		if err != nil {
			return nil, &records.Error{Position: record.Position, Err: fmt.Errorf("nothing was sent, since %w", err)}
		}
	}
	return importer, nil
}

func (s *session) printImport(all []records.Record, appended []client.Appended, traces *otlp.Account) error {
	entries, repeated := make([]importedRecord, len(appended)), 0
	for i, entry := range appended {
		entries[i] = importedRecord{all[i].Position.Line, all[i].ID, entry.Repeated, entry.Receipt}
		if entry.Repeated {
			repeated++
		}
	}
	logged := len(entries) - repeated
	result := map[string]any{"logged": logged, "repeated": repeated, "entries": entries}
	if traces != nil {
		result["traces"] = traces
	}
	return s.print(result, func(p *page) {
		p.linef("Logged %s.", count(logged, "record", "records"))
		if repeated > 0 {
			p.linef("Skipped %d that the log had already.", repeated)
		}
	})
}
