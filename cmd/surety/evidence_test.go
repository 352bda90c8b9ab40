package main

import (
	"context"
	"database/sql"
	"encoding/json"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/client"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/pact"
)

// serve starts an evidence host on a free port. Stopping it must be clean.
func (w *world) serve(line string) (url string, stop func()) {
	w.Helper()
	ctx, cancel := context.WithCancel(w.Context())
	results, stdout := io.Pipe()
	status := make(chan int, 1)
	go func() {
		defer stdout.Close()
		status <- run(ctx, strings.Fields("serve --json --listen :0 "+line), strings.NewReader(""), stdout, io.Discard)
	}()
	stop = sync.OnceFunc(func() {
		cancel()
		results.Close()
		assert.Zero(w, <-status)
	})
	w.Cleanup(stop)
	var started struct{ URL string }
	require.NoError(w, json.NewDecoder(results).Decode(&started))
	return started.URL, stop
}

// newLoggingWorld has a host, which was started before its pact was proposed, and a key for the writer.
func newLoggingWorld(t *testing.T) (*world, *pact.Bundle) {
	t.Helper()
	w := newDeployedWorld(t)
	url, _ := w.serve("--account host")
	bundle := w.propose(url)
	w.ok("evidence key joint.bundle.json --role writer --account acme")
	return w, bundle
}

func (w *world) anchor(bundle *pact.Bundle) {
	w.Helper()
	host, err := client.New(bundle.Evidence.URL, bundle.Channel(bundle.ID()), nil)
	require.NoError(w, err)
	c, _, err := host.Checkpoint(w.Context(), evidence.Head{})
	require.NoError(w, err)
	w.send("stranger", w.network.ToAnchors(chain.Anchors.PackAnchor(bundle.ID(), w.address("host"), uint64(c.Size), c.Root, nil, c.Signature)))
}

type appendResult struct {
	ID       common.Hash
	Repeated bool
}

const (
	appendTo = "evidence append joint.bundle.json "
	query    = "evidence query joint.bundle.json --account harbor "
	verify   = "evidence verify joint.bundle.json --account harbor "
)

func TestEvidenceKey(t *testing.T) {
	w, _ := newLoggingWorld(t)
	const key = "evidence key joint.bundle.json "
	type granted struct{ Role, Key string }
	w.exits(exitUsage, "choose one of writer, editor", key+"--account acme")
	w.fails("stranger has no role", key+"--account stranger")
	w.fails("role writer belongs to acme", key+"--account harbor --role writer")
	w.fails(`did you mean "writer"?`, key+"--account acme --role writter")

	const writer = key + "--account acme --role writer "
	const revoke = "evidence key revoke joint.bundle.json --account acme --role writer"
	first := decoded[granted](w, writer)
	assert.Len(t, decoded[[]evidence.Logged](w, query), 1, "the same key is not granted twice")
	assert.Equal(t, first, decoded[granted](w, revoke))
	w.fails("has no logging key", appendTo+"--run a")
	w.fails("name one with --key", revoke)

	second := decoded[granted](w, writer)
	assert.NotEqual(t, first.Key, second.Key)
	w.write("empty", "")
	w.ok("evidence key revoke joint.bundle.json --role writer --home elsewhere --password-file empty --network "+w.home.NetworkFile(),
		"--keystore", w.home.DevAccountsDir()+"/acme", "--key", second.Key)
	w.fails("revoked", appendTo+"--run a")
	w.fails("replace the home's key", writer)
	w.ok(revoke)

	assert.Equal(t, "counterparty", decoded[granted](w, key+"--account harbor").Role)
}

func TestEvidenceAppendAndQuery(t *testing.T) {
	w, bundle := newLoggingWorld(t)
	w.write("note.txt", "\uFEFFYields <fell>.\r\n")
	note := decoded[appendResult](w, appendTo+"--run a --output @note.txt --input @@home --meta", `{"feed": "wire"}`)
	w.ok("evidence key joint.bundle.json --role editor --account acme")
	w.ok("evidence key joint.bundle.json --account harbor")
	w.ok(appendTo+"--role counterparty --fact clients --value", `["c-1"]`)
	// A home that did not log the fact must read it before it works under it.
	require.NoError(t, os.RemoveAll(filepath.Join(w.home.Dir, "facts")))
	w.fails(`not been read ("clients"): run `+"`surety evidence facts", appendTo+"--role writer --run early --output x")
	assert.Equal(t, map[string][]string{"clients": {"c-1"}}, decoded[map[string][]string](w, "evidence facts joint.bundle.json"))

	w.exits(exitUsage, "choose one of counterparty, writer, editor", appendTo+"--run a")
	w.exits(exitUsage, "needs --run", appendTo+"--role editor")
	w.exits(exitUsage, "a close entry takes no --output", appendTo+"--run a --close --output x")
	w.exits(exitUsage, "whole id", appendTo+"--run a --consumes 0x12")
	w.exits(exitUsage, "with its zone", appendTo+"--run a --ended 04/06/2026")
	w.fails("--meta: it begins like JSON", appendTo+"--run a --meta {feed:wire}")
	w.fails("from the future", appendTo+"--run a --role editor --ended", time.Now().Add(day).Format(time.RFC3339))

	edit := appendTo + "--run a --role editor --label e --text --output @- --json --consumes " + note.ID.Hex()
	assert.Contains(t, w.runWith(strings.NewReader("[Draft] 42"), edit).stdout, `"repeated": false`)
	assert.Contains(t, w.runWith(strings.NewReader("[Draft] 42"), edit).stdout, `"repeated": true`)
	w.ok(appendTo + "--run a --role editor --close")

	work := decoded[[]evidence.Logged](w, query+"--run a --kind work")
	require.Len(t, work, 2)
	assert.Equal(t, []common.Hash{note.ID}, work[1].Header.Consumes)
	assert.Equal(t, `"[Draft] 42"`, string(work[1].Payload(evidence.Output)))
	assert.Contains(t, w.ok(query+"--id", note.ID.Hex()).stdout, "input: \"@home\"\nmeta: {\"feed\":\"wire\"}\noutput: \"Yields <fell>.\\n\"\n")
	assert.Equal(t, "No entry matches.\n", w.ok(query+"--run b").stdout)
	w.fails("not a reader", "evidence query joint.bundle.json --account stranger")
	w.exits(exitUsage, "--kind is no kind", query+"--kind step")

	receipted := decoded[[]evidence.Receipted](w, query+"--run a --receipts")
	require.Len(t, receipted, 3)
	for _, r := range receipted {
		_, err := bundle.Channel(bundle.ID()).VerifyReceipted(r)
		require.NoError(t, err)
	}
	assert.Equal(t, receipted, decoded[[]evidence.Receipted](w, "evidence query joint.bundle.json --run a --receipts --kept"))
}

func TestEvidenceImport(t *testing.T) {
	w, _ := newLoggingWorld(t)
	const importing = "evidence import joint.bundle.json "
	dated := `{"run": "a", "id": "n", "role": "writer", "output": "x", "ended": "2020-04-06T10:00:00Z"}
{"run": "a", "role": "editor", "consumes": ["n"], "output": "y", "ended": "2020-04-06T11:00:00Z"}
`
	w.write("runs.jsonl", dated)
	w.write("broken.jsonl", dated+"{\n")
	w.fails("runs.jsonl:2:1: nothing was sent", importing+"runs.jsonl")
	w.ok("evidence key joint.bundle.json --role editor --account acme")
	w.fails("broken.jsonl:3:", importing+"broken.jsonl")
	assert.Empty(t, decoded[[]evidence.Logged](w, query+"--kind work"))

	assert.Equal(t, "Logged 2 records.\n", w.ok(importing+"runs.jsonl").stdout)
	assert.Contains(t, w.ok(importing+"runs.jsonl").stdout, "Skipped 2")

	assert.Len(t, decoded[[]evidence.Logged](w, query+"--kind work"), 2)

	w.advance(30 * day)
	w.write("undated.jsonl", `{"kind": "close", "run": "a", "role": "editor"}`)
	w.ok(importing + "undated.jsonl")
	assert.WithinDuration(t, time.Now().Add(30*day), decoded[[]evidence.Logged](w, query+"--kind close")[0].Header.Ended, time.Hour)
}

func TestEvidenceVerify(t *testing.T) {
	w, bundle := newLoggingWorld(t)
	w.ok(appendTo + "--run a --output x")
	assert.Contains(t, w.ok(verify).stdout, "Nothing is anchored yet")
	w.anchor(bundle)
	w.ok(appendTo + "--run b --output y")

	path, err := w.home.Database("evidence")
	require.NoError(t, err)
	db, err := sql.Open("sqlite", path)
	require.NoError(t, err)
	defer db.Close()
	_, err = db.ExecContext(t.Context(), "CREATE TABLE saved AS SELECT * FROM payloads; UPDATE payloads SET salt = NULL, body = NULL")
	require.NoError(t, err)
	assert.Contains(t, w.fails("withholds payloads", verify).stdout, "Withheld: a payload of entry 1.")

	_, err = db.ExecContext(t.Context(), "REPLACE INTO payloads SELECT * FROM saved")
	require.NoError(t, err)
	assert.Regexp(t, `^Verified 2 entries .*\nNot anchored yet: 1 entry.\n$`, w.ok(verify).stdout)

	// The host starts afresh, and logs something else in the same places. With a node it would refuse to.
	down := w.endpoint(nil)
	down.Close()
	url, _ := w.serve("--account host --db rewritten.db --rpc-url " + down.URL)
	w.ok("evidence key joint.bundle.json --role writer --account acme --host", url)
	w.fails("not the one that is anchored", verify+"--host", url)
	w.ok(appendTo+"--run a --output z --host", url)
	w.fails("not the one that is anchored", verify+"--host", url)
	assert.Contains(t, w.fails("contradicts its own receipts", verify).stdout, "Dropped: entry")
}

func TestServeKeepsTheChainsTime(t *testing.T) {
	w, _ := newLoggingWorld(t)
	w.advance(30 * day)
	w.ok(appendTo + "--run a")
	ended := decoded[[]evidence.Logged](w, query+"--run a")[0].Header.Ended
	assert.WithinDuration(t, time.Now().Add(30*day), ended, time.Hour)

	w.node.Close()
	w.ok(appendTo+"--run b --ended", ended.Format(time.RFC3339))
	w.fails("from the future", appendTo+"--run c --ended", ended.Add(day).Format(time.RFC3339))
	assert.Contains(t, w.ok(appendTo+"--run d").stderr, "this machine's clock")
}

func TestServeHostsOnlyItsOwnPacts(t *testing.T) {
	w, bundle := newLoggingWorld(t)
	w.fails("the evidence key of joint.bundle.json is host, not stranger", "serve joint.bundle.json --account stranger")
	w.fails("choose another address", "serve --account host --db other.db --listen", strings.TrimPrefix(bundle.Evidence.URL, "http://"))

	w.node.Close() // a host starts without its node
	url, stop := w.serve("--account stranger --db other.db")
	assert.Contains(t, url, "http://127.0.0.1:")
	w.fails("does not hold the pact", "evidence key joint.bundle.json --account harbor --host", url)

	request, err := http.NewRequestWithContext(t.Context(), http.MethodGet, url+"/readyz", nil)
	require.NoError(t, err)
	response, err := http.DefaultClient.Do(request)
	require.NoError(t, err)
	require.NoError(t, response.Body.Close())
	assert.Equal(t, http.StatusOK, response.StatusCode)

	stop()
	w.fails("does not answer", query+"--host", url)
}
