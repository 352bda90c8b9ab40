// Package clients runs the Python and TypeScript clients, and the OpenTelemetry SDKs, against the
// built binary: `surety dev`, and a sidecar for each vendor in a home of its own.
package clients

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/surety/surety/internal/agent/agenttest"
	"github.com/surety/surety/test/programs"
)

const senderToken = "a-token-for-the-sender"

// world is agenttest's pact, open on `surety dev`. Its evidence URL is a proxy before the host.
type world struct {
	*testing.T
	binary, dir string
	networkFile string
	hostURL     string

	away        atomic.Bool
	beforeReply atomic.Pointer[func()] // is called once, when the host has taken some entries
}

func newWorld(t *testing.T) *world {
	w := &world{T: t, dir: t.TempDir()}
	w.binary = programs.Build(t, w.dir)
	var dev struct{ URL, NetworkFile string }
	programs.Start(t, w.command("dev", "dev --listen :0 --json"), &dev)
	w.networkFile, w.hostURL = dev.NetworkFile, dev.URL

	for vendor, name := range map[string]string{"acme": "research", "courier": "send"} {
		w.open(name, vendor, fmt.Sprintf("pact: {kind: agent, name: %s, agentId: %s/%[1]s, parties: {counterparty: briefco}, "+
			"term: {length: 90d}, bond: {amount: 0 USDC}}", name, vendor), "briefco")
	}
	text := strings.Replace(agenttest.Pact, "referee", "brevity", 1) + fmt.Sprintf("  evidence: {url: %q, key: host}\n", w.proxy(dev.URL))
	w.open("notes", "briefco", text, "harbor-wealth", "acme", "courier")
	w.surety("dev", "dev advance 73h")

	w.surety("dev", "evidence key notes.bundle.json --account harbor-wealth")
	w.surety("dev", `evidence append notes.bundle.json --fact banned --value ["gold"]`)
	w.write("password", "")
	for _, vendor := range []string{"acme", "courier"} {
		w.surety(vendor, "evidence key notes.bundle.json --password-file password --keystore dev/dev-accounts/"+vendor)
	}
	return w
}

func (w *world) open(name, proposer, text string, others ...string) {
	w.write(name+".pact.yaml", text)
	w.surety("dev", fmt.Sprintf("pact propose %s.pact.yaml -y --account %s", name, proposer))
	opening := fmt.Sprintf("pact open -y --account %s %s.bundle.json", proposer, name)
	for _, other := range others {
		w.surety("dev", fmt.Sprintf("pact sign %s.bundle.json -y --account %s", name, other))
		opening += fmt.Sprintf(" %s.%s.sig.json", name, other)
	}
	w.surety("dev", opening)
}

func (w *world) proxy(hostURL string) string {
	target, err := url.Parse(hostURL)
	require.NoError(w, err)
	forward := httputil.NewSingleHostReverseProxy(target)
	forward.ModifyResponse = func(response *http.Response) error {
		if request := response.Request; request.Method == http.MethodPost && strings.HasSuffix(request.URL.Path, "/entries") {
			if interrupt := w.beforeReply.Swap(nil); interrupt != nil {
				(*interrupt)()
			}
		}
		return nil
	}
	server := httptest.NewServer(http.HandlerFunc(func(reply http.ResponseWriter, request *http.Request) {
		if w.away.Load() {
			http.Error(reply, "away", http.StatusBadGateway)
			return
		}
		forward.ServeHTTP(reply, request)
	}))
	w.Cleanup(server.Close)
	return server.URL
}

func (w *world) write(name, text string) {
	require.NoError(w, os.WriteFile(filepath.Join(w.dir, name), []byte(text), 0o600))
}

func (w *world) command(home, line string) *exec.Cmd {
	cmd := programs.Command(w, w.binary, strings.Fields(line)...)
	cmd.Dir = w.dir
	cmd.Env = append(cmd.Env, "HOME="+w.dir, "TMPDIR="+w.dir, "SURETY_HOME="+filepath.Join(w.dir, home), "SURETY_NETWORK="+w.networkFile)
	return cmd
}

func (w *world) surety(home, line string) []byte {
	w.Helper()
	return programs.Run(w, w.command(home, line))
}

func (w *world) decode(home, line string, into any) {
	w.Helper()
	require.NoError(w, json.Unmarshal(w.surety(home, line+" --json"), into))
}

func (w *world) sidecar(home, flags string) (url string, kill func()) {
	var ready struct{ URL string }
	kill = programs.Start(w, w.command(home, "sidecar --listen :0 --json --wait 1m "+flags), &ready)
	return ready.URL, kill
}
