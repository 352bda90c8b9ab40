package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/evidence/evidencetest"
	"github.com/surety/surety/internal/store"
)

func TestAHostThatLostEntriesRecoversThemBeforeItTakesMore(t *testing.T) {
	w := newDeployedWorld(t)
	hostURL, seatURL := w.front(), w.front()
	w.seatURL = seatURL.url
	bundle := w.openAt(hostURL.url)
	serve := func(db string) *running { return w.startBehind(hostURL, "hosting", "serve --account host --db "+db) }
	host := serve("first.db")
	w.ok("evidence key joint.bundle.json --role writer --account acme")
	w.fails("check --db", "backup serve early.backup --db frist.db")
	assert.EqualValues(t, 1, decoded[store.Backup](w, "backup serve early.backup --db first.db").Entries)
	w.fails("exists, and was left alone", "backup serve early.backup --db first.db")

	// One more entry is anchored and mirrored, and two have only their receipts.
	w.ok(appendTo + "--run a --output anchored")
	w.anchor(bundle)
	w.ok("juror accept joint.bundle.json --account seat")
	seat := w.startBehind(seatURL, "seated", "juror run --account seat")
	w.eventually(func() bool { return strings.Contains(w.run(query+"--json --host "+seatURL.url).stdout, "anchored") })
	w.ok(appendTo + "--run b --output second")
	w.ok(appendTo + "--run c --output third")
	for _, run := range []string{"b", "c"} {
		w.write(run+".json", w.ok(query+"--kept --receipts --run "+run).stdout)
	}
	require.NoError(t, os.RemoveAll(filepath.Join(w.home.Dir, "receipts")))
	whole := decoded[[]evidence.Logged](w, query)
	host.stop()
	seat.stop()

	// A database that was lost outright is noticed against the anchor.
	host = serve("blank.db")
	w.fails("on hold", "evidence key joint.bundle.json --account harbor")
	host.awaitMetric("surety_host_held_logs", "1")
	host.stop()

	w.fails(`a backup of "serve", not of "juror"`, "restore juror early.backup --db restored.db")
	w.fails("not empty, and was left alone", "restore serve early.backup --db first.db")
	host = serve("restored.db")
	w.ok("restore serve early.backup --db restored.db")
	w.fails("on hold", appendTo+"--role writer --run d")

	const resume = "resume serve --account host --db restored.db "
	assert.Contains(t, w.fails("1 log stays on hold", resume+"-y").stdout, "no mirror or seat gave all 2 anchored entries")
	w.startBehind(seatURL, "seated", "juror run --account seat")
	assert.Contains(t, w.fails("1 log stays on hold", resume+"-y c.json").stdout, "does not honour 1 receipt, the first for entry 3")
	w.fails("add --yes", resume+"b.json c.json")
	w.fails("on hold", appendTo+"--role writer --run d")
	assert.Contains(t, w.ok(resume+"-y").stdout, "Resumed 1 log.")
	assert.Equal(t, whole, decoded[[]evidence.Logged](w, query))
	w.ok(appendTo + "--role writer --run d")
	assert.Contains(t, w.ok(verify).stdout, "Not anchored yet: 3 entries.")

	host.stop()
	host = serve("restored.db")
	host.awaitMetric("surety_host_unanchored_entries", "3")
	host.awaitMetric("surety_host_held_logs", "0")
}

func TestALogWhoseBundleIsNotInTheHomeStaysOnHold(t *testing.T) {
	w := newDeployedWorld(t)
	w.open()
	logs, err := store.Open(t.Context(), "restored.db")
	require.NoError(t, err)
	defer logs.Close()
	elsewhere, entries := evidencetest.Channel(), evidencetest.NewAuthor(t).Entries
	_, err = logs.Append(t.Context(), elsewhere, entries, evidencetest.Start.Add(time.Hour))
	require.NoError(t, err)
	require.NoError(t, logs.Hold(t.Context(), store.Everything))

	assert.Contains(t, w.fails("1 log stays on hold", "resume serve -y --account host --db restored.db").stdout, "surety pact add")
	_, err = logs.Append(t.Context(), elsewhere, entries, evidencetest.Start.Add(time.Hour))
	require.ErrorIs(t, err, evidence.ErrHeld)
}

func TestARestoredSeatIsOnHoldUntilItIsResumed(t *testing.T) {
	w := newDeployedWorld(t)
	w.start("juror run --account seat --listen :0").awaitMetric("surety_ready", "1")
	assert.Contains(t, w.ok("resume juror --account seat").stdout, "not on hold")
	w.ok("backup juror seat.backup --account seat")
	assert.Contains(t, w.ok("restore juror seat.backup --db new.db").stdout, "casts no new vote")
	w.fails("add --yes", "resume juror --db new.db")
	assert.Contains(t, w.ok("resume juror --db new.db -y").stdout, "votes in every open hearing")
	assert.Contains(t, w.ok("resume juror --db new.db").stdout, "not on hold")
}
