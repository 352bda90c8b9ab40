package main

import (
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/lineage"
)

func TestEvidenceLineageProofsAndForks(t *testing.T) {
	w, bundle := newLoggingWorld(t)
	note := decoded[appendResult](w, appendTo+"--run a --output note --ended 2026-04-06T10:00:00Z").ID.Hex()
	w.ok(appendTo + "--run a --output edit --ended 2026-04-07T10:00:00Z --consumes " + note)

	// With no account, the home's logging key reads.
	assert.Len(t, decoded[[]evidence.Logged](w, "evidence query joint.bundle.json --since", "7 Apr 2026"), 1)
	assert.Contains(t, w.ok(query+"--limit 2").stderr, "--start 2")
	assert.Len(t, decoded[[]evidence.Logged](w, query+"--limit 2 --start 2"), 1)
	w.exits(exitUsage, "its day or its month first", query+"--until 04/06/2026")
	assert.Regexp(t, `^#2 writer  run a .*\n└─ #1 writer  run a `, w.ok("evidence lineage joint.bundle.json 2").stdout)
	assert.Contains(t, w.ok("evidence lineage joint.bundle.json --descendants --format Mermaid", note).stdout, "n0 --> n1")
	assert.Len(t, decoded[lineage.Graph](w, "evidence lineage joint.bundle.json 2").Nodes, 2)
	w.fails("9 is not in the log", "evidence lineage joint.bundle.json 9")

	const prove = "evidence prove joint.bundle.json 1 --out note.json "
	w.fails("not anchored yet", prove)
	w.anchor(bundle)
	w.ok(prove)
	assert.NotContains(t, w.read("note.json"), "salt")
	assert.Contains(t, w.ok("evidence check note.json").stdout, "The host's receipt holds.\nThe root")
	assert.Contains(t, w.ok("evidence check note.json --offline --home elsewhere").stdout, "Not checked: that the root is anchored.")
	w.ok(prove + "--payloads")
	w.write("altered.json", strings.Replace(w.read("note.json"), `\"note\"`, `\"memo\"`, 1))
	w.fails("payload does not match", "evidence check altered.json")
	w.write("receipts.json", w.ok(query+"--receipts").stdout)
	assert.Contains(t, w.ok("evidence check receipts.json").stdout, "signed for 3 entries")

	const mirror = "evidence mirror joint.bundle.json --account harbor "
	assert.Contains(t, w.ok(mirror).stdout, "holds 3 entries, of which 3 are anchored")
	down := w.endpoint(nil)
	down.Close()
	forked, _ := w.serve("--account host --db rewritten.db --rpc-url " + down.URL)
	w.ok("evidence key joint.bundle.json --role editor --account acme --host", forked)
	for _, mode := range []string{"", "--listen :0 --monitor off"} {
		out := w.fails("the host has forked the log", mirror+mode+" --host", forked)
		assert.Contains(t, out.stdout, "FORK")
		_, check, _ := strings.Cut(out.stderr, "`surety ")
		assert.Contains(t, w.ok(strings.TrimSuffix(check, "`\n")+" --home elsewhere").stdout, "has forked its log")
	}
	assert.Contains(t, w.ok(mirror).stdout, "holds 3 entries")
}

func TestEvidenceKeyRotationSurvivesALostReply(t *testing.T) {
	w, bundle := newLoggingWorld(t)
	const rotate = "evidence key rotate joint.bundle.json --role writer --account acme "
	w.ok(appendTo + "--run a")
	host, err := url.Parse(bundle.Evidence.URL)
	require.NoError(t, err)
	lossy := httptest.NewServer(http.HandlerFunc(func(reply http.ResponseWriter, r *http.Request) {
		httputil.NewSingleHostReverseProxy(host).ServeHTTP(httptest.NewRecorder(), r)
		reply.WriteHeader(http.StatusBadGateway)
	}))
	defer lossy.Close()
	w.fails("running this again finishes", rotate+"--host", lossy.URL)
	w.fails("revoked", appendTo+"--run b")

	rotated := decoded[struct{ Key, Revoked string }](w, rotate)
	w.ok(appendTo + "--run b")
	var log []string
	for _, entry := range decoded[[]evidence.Logged](w, query) {
		log = append(log, string(entry.Header.Kind)+" "+entry.Header.Run+strings.TrimSuffix(strings.ToLower(entry.Header.Key.Hex()), "0x"+strings.Repeat("0", 40)))
	}
	assert.Equal(t, []string{"grant " + rotated.Revoked, "work a", "grant " + rotated.Key, "revoke " + rotated.Revoked, "work b"}, log)
}

func TestEvidenceSealEraseAndRegion(t *testing.T) {
	w := newDeployedWorld(t)
	w.evidenceKeys = ", region: EU, retention: 200d"
	host, _ := w.serve("--account host --region eu")
	w.openAt(host)
	w.fails(`puts this server in "eu", and it runs in "us"`, "serve --account host --region US --db other.db")
	w.exits(exitUsage, "--rate-limit takes a whole number", "serve --account host --rate-limit 0")
	w.ok("evidence key joint.bundle.json --role writer --account acme")
	w.ok(appendTo + "--run a --output confidential")

	const seal, erase = "evidence seal joint.bundle.json -y --account harbor ", "evidence erase joint.bundle.json -y "
	w.fails("cannot be sealed yet", seal)
	assert.Contains(t, w.ok(seal+"--dry-run").stdout, "can be sealed from")
	w.advance(100 * day)
	assert.Contains(t, w.ok(seal).stdout, "after 2 entries, and the seal is anchored")
	assert.Empty(t, decoded[struct{ Transactions []any }](w, seal).Transactions)
	w.fails("the log is sealed", appendTo+"--run b")
	assert.Contains(t, w.ok(verify).stdout, "The log is sealed.")

	assert.Regexp(t, `evidence.db: holds 2 payloads .*\n.*mirror.db: holds 2 payloads .*\nThe payloads are kept until`, w.ok(erase+"--dry-run").stdout)
	w.fails("nothing was erased", erase)
	w.advance(200 * day)
	down := w.endpoint(nil)
	down.Close()
	w.fails("", erase+"--rpc-url", down.URL)
	assert.Contains(t, w.ok(erase).stdout, "mirror.db: erased 2 payloads")
	id := decoded[[]evidence.Logged](w, query+"--kind work")[0].ID.Hex()
	assert.Contains(t, w.ok(query+"--id", id).stdout, "output: (erased)")
	assert.Contains(t, w.ok(verify).stdout, "past their retention")
	w.ok("evidence prove joint.bundle.json --out proof.json --account harbor", id)
	assert.Contains(t, w.ok("evidence check proof.json").stdout, "receipt holds")
}

func TestASealThatAnotherAnchorsFirstIsNoFailure(t *testing.T) {
	w := newDeployedWorld(t)
	host, _ := w.serve("--account host")
	w.openAt(host)
	w.advance(100 * day)

	const seal = "evidence seal joint.bundle.json -y --account "
	target, err := url.Parse(host)
	require.NoError(t, err)
	var rival sync.Once
	overtaken := httptest.NewServer(&httputil.ReverseProxy{Rewrite: func(r *httputil.ProxyRequest) {
		if strings.HasSuffix(r.In.URL.Path, "/checkpoint") {
			rival.Do(func() { assert.Contains(t, w.run(seal+"acme").stderr, "anchor the sealed log") })
		}
		r.SetURL(target)
	}})
	defer overtaken.Close()
	assert.Contains(t, w.ok(seal+"harbor --host", overtaken.URL).stdout, "the seal is anchored")
}
