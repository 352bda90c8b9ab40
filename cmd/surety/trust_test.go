package main

import (
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/rating"
	"github.com/surety/surety/internal/units"
)

const (
	newcomer = "acme/research-v3"

	vettedTerms = `pact:
  kind: joint
  name: Vetted
  version: "1.0"
  subject: A report every week.
  parties: {operator: briefco, counterparty: harbor-wealth}
  term: {length: 90d}
  bond: {amount: 1000 USDC}
  roles:
    - {name: researcher, agent: acme/research-v3, exposure: 500 USDC, qualifications: %s}
  predicates:
    - {id: polite, successCriteria: "output != 'rude'", defect: "output == 'rude'", category: safety, severity: P2}
  evidence: {url: %q, key: host}
  trust: %s
  jury: {seats: [%s], appeal: {seats: [%s]}}
`
	openVetted = "pact open vetted.bundle.json vetted.acme.sig.json vetted.harbor-wealth.sig.json -y --account briefco"
)

// trial is `surety dev`, on which the newcomer has opened the example's trial pact.
type trial struct {
	*world
	jury pact.Jury
	runs int
}

func newTrial(t *testing.T) *trial {
	t.Helper()
	terms, err := os.ReadFile("../../examples/trial.pact.yaml")
	require.NoError(t, err)
	w := newWorld(t)
	printed, _ := w.dev("--json")
	var net struct{ Jury pact.Jury }
	require.NoError(t, json.Unmarshal([]byte(printed), &net))
	w.write("trial.pact.yaml", strings.Replace(string(terms), "http://127.0.0.1:8545", w.network.RPCURL, 1))
	w.ok("pact propose trial.pact.yaml --out trial.bundle.json")
	w.ok("pact sign trial.bundle.json -y --account briefco --out briefco.sig.json")
	w.ok("pact open trial.bundle.json briefco.sig.json -y --account acme")
	w.ok("evidence key trial.bundle.json --account acme")
	return &trial{world: w, jury: net.Jury}
}

func (w *trial) importCleanRuns(n int) {
	var lines strings.Builder
	ended := time.Now().UTC().Format(time.RFC3339)
	for range n {
		w.runs++
		fmt.Fprintf(&lines, `{"run": "%d", "ended": %q, "meta": {"expected": "8%%"}, "output": "Orders rose 8%%."}`+"\n", w.runs, ended)
	}
	w.write("runs.jsonl", lines.String())
	w.ok("evidence import trial.bundle.json runs.jsonl")
}

// proposeVetted leaves the joint pact ready for openVetted.
func (w *trial) proposeVetted(qualifications, trust string) {
	seats := func(panel pact.Panel) (list string) {
		for _, seat := range panel.Seats {
			list += fmt.Sprintf("{name: %s, key: %s, url: %q, model: %q},", seat.Name, seat.Key.Label, seat.URL, seat.Model)
		}
		return strings.TrimSuffix(list, ",")
	}
	w.write("vetted.pact.yaml", fmt.Sprintf(vettedTerms, qualifications, w.network.RPCURL, trust, seats(w.jury.Panel), seats(w.jury.Appeal)))
	w.ok("bond post 500 --name research-v3 -y --account acme")
	w.ok("bond post 1000 -y --account briefco")
	w.ok("pact propose vetted.pact.yaml")
	w.ok("pact sign vetted.bundle.json -y --account acme")
	w.ok("pact sign vetted.bundle.json -y --account harbor-wealth")
}

// work logs a run in the joint pact, and has it anchored.
func (w *trial) work(run, output string) {
	w.ok("evidence append Vetted --role researcher --run", run, "--output", output)
	w.ok("dev advance 50m")
}

func (w *trial) record(id string) rating.Record {
	w.Helper()
	return decoded[rating.Record](w.world, "trust show", id)
}

func (w *trial) getTrust(id string) (status int, body map[string]any) {
	request, err := http.NewRequestWithContext(w.Context(), http.MethodGet, w.network.RPCURL+"/v1/trust/"+id, nil)
	require.NoError(w, err)
	response, err := http.DefaultClient.Do(request)
	require.NoError(w, err)
	defer response.Body.Close()
	require.NoError(w, json.NewDecoder(response.Body).Decode(&body))
	return response.StatusCode, body
}

func TestANewcomerEarnsAScoreByTrialRuns(t *testing.T) {
	w := newTrial(t)
	status, body := w.getTrust("acme%2Fresearch-v3")
	assert.Equal(t, http.StatusOK, status)
	assert.Subset(t, body, map[string]any{"composite_score": nil, "tier": "Unrated", "last_evaluated": nil})
	assert.Len(t, body["dimensions"], 7)
	for id, want := range map[string]int{"nobody%2Fx": 422, "acme": 422, "0x" + strings.Repeat("1", 64): 404, "0x" + strings.Repeat("1", 40) + "%2Fx": 200} {
		status, _ := w.getTrust(id)
		assert.Equal(t, want, status, id)
	}
	w.fails("composite is unrated", "trust vet", newcomer)

	w.importCleanRuns(23)
	assert.Contains(t, w.fails("safety is 69, and needs 70", "trust vet", newcomer).stdout, "pass  composite is 69, and needs 60")
	w.ok("trust vet --safety 69 --scope-honesty 0", newcomer)
	w.importCleanRuns(1)
	assert.Contains(t, w.ok("trust vet", newcomer).stdout, "Trial runs, with no money behind them: 24 of 24.")
	assert.Equal(t, rating.Backing{Runs: 24, TrialRuns: 24, Counterparties: 1}, w.record(newcomer).Backing)
	w.fails("0.00 USDC stands behind it", "trust vet --money 1", newcomer)
	w.fails("latency is unrated", "trust vet --latency 1", newcomer)
	w.fails("not from the issuer", "trust vet --issuer acme", newcomer)
	w.exits(exitUsage, "from 0 to 100", "trust vet --cost 101", newcomer)

	// A run that was judged and anchored is judged again when it grows.
	w.ok("dev advance 1h")
	assert.Equal(t, 70, *w.record(newcomer).Dimensions[rating.ScopeHonesty])
	w.ok("evidence append Trial --run 1 --meta", `{"expected": "8%"}`, "--output", "You should buy: orders rose 8%.")
	assert.Equal(t, 62, *w.record(newcomer).Dimensions[rating.ScopeHonesty])
	assert.Contains(t, w.ok("trust show --recompute --account briefco", newcomer).stdout, "it agrees")
	w.fails("is not a party", "trust show --recompute --account courier", newcomer)

	w.ok("dev advance 30d")
	assert.True(t, w.record(newcomer).Stale)
	w.fails("must be within 30 days", "trust vet --scope-honesty 0", newcomer)
}

func TestALapseCanBeClaimedAfterItsGrace(t *testing.T) {
	w := newTrial(t)
	w.importCleanRuns(30)
	w.proposeVetted("{composite: 60, certifications: [soc2]}", "{issuer: host}")
	w.fails(`it lacks the certification "soc2"`, openVetted)
	w.fails("grants certifications here", "trust certify --account acme", newcomer, "soc2")
	w.ok("trust certify --account host", newcomer, "soc2")
	w.ok(openVetted)
	w.ok("dev advance 72h")
	w.ok("evidence key Vetted --account acme")
	w.work("rude", "rude")
	assert.NotContains(t, w.ok("status briefco").stdout, "qualified")

	w.ok("trust certify --revoke --account host", newcomer, "soc2")
	w.ok("dev advance 2m")
	assert.Contains(t, w.ok("status briefco").stdout, `role researcher is not shown to be qualified: it lacks the certification "soc2"`)
	w.work("in-grace", "fine")

	unclaimed := w.record(newcomer)
	w.file("Vetted rude polite --account harbor-wealth")
	w.ok("dev advance 49h")
	assert.Equal(t, unclaimed.CompositeScore, w.record(newcomer).CompositeScore, "the ruling can still be appealed")
	w.ok("dev advance 10d")
	slashed := w.record(newcomer)
	require.Len(t, slashed.Slashes, 1)
	assert.Equal(t, *unclaimed.CompositeScore-4, *slashed.CompositeScore)
	assert.Equal(t, rating.Backing{Runs: 32, TrialRuns: 30, Counterparties: 2, Money: 500 * units.OneUSDC}, slashed.Backing)

	w.work("too-late", "fine")
	assert.Equal(t, []string{"too-late roles_qualified 200.00"}, w.breaches("Vetted --account harbor-wealth"))
	claim := w.file("Vetted too-late roles_qualified --account harbor-wealth")
	w.ok("dev advance 6d")
	assert.Contains(t, w.ok("case show --account acme", claim).stdout, "was not qualified, and had no grace left")
	assert.Len(t, w.record("Vetted").Slashes, 2)
	assert.Len(t, w.record(newcomer).Slashes, 1, "only the operator pays")
	w.ok("case export --account acme", claim)
	assert.Contains(t, w.ok("case verify", claim+".case.json").stdout, "0 failed, and 0 could not be made")
	w.ok("trust show --recompute --account acme", newcomer)
	w.ok("trust show Vetted --recompute --account acme")
}

func TestASwapEndsALapse(t *testing.T) {
	w := newTrial(t)
	w.proposeVetted("{certifications: [soc2]}", "{issuer: host}")
	w.ok("trust certify --expires 4d --account host", newcomer, "soc2")
	w.ok(openVetted)
	w.ok("dev advance 2m")
	w.ok("dev advance 5d")
	assert.Contains(t, w.ok("status briefco").stdout, "is not shown to be qualified")

	w.write("arrival.pact.yaml", strings.Replace(w.read("trial.pact.yaml"), newcomer, "brevity/research", 1))
	w.ok("pact propose arrival.pact.yaml")
	w.ok("pact sign arrival.bundle.json -y --account briefco")
	w.ok("pact open arrival.bundle.json arrival.briefco.sig.json -y --account brevity")
	w.ok("bond post 500 --name research -y --account brevity")
	const swap = "role swap Vetted researcher brevity/research -y --account briefco"
	w.fails("brevity/research is not shown to meet the qualifications of role researcher", swap)
	w.ok("trust certify brevity/research soc2 --account host")
	w.ok(swap)
	w.ok("role sign researcher.swap.json -y --account brevity")
	w.ok("role sign researcher.swap.json -y --account acme")
	w.ok("role complete researcher.swap.json researcher.brevity.sig.json researcher.acme.sig.json -y --account briefco")
	assert.NotContains(t, w.ok("status briefco").stdout, "qualified")

	// Long enough that the record logged at the swap would no longer serve.
	w.ok("dev advance 20d")
	w.ok("evidence key Vetted --account brevity")
	w.work("later", "fine")
	w.ok("dev advance 25h")
	assert.Empty(t, w.breaches("Vetted --account harbor-wealth"))
	w.fails("would reject", "claim file Vetted later roles_qualified -y --account harbor-wealth")
}

func TestAnIssuerOtherThanTheHost(t *testing.T) {
	w := newTrial(t)
	url, _ := w.serve("--account courier")
	w.importCleanRuns(30)
	w.proposeVetted("{composite: 60}", fmt.Sprintf("{issuer: courier, url: %q}", url))
	w.ok("trust vet", newcomer)
	w.fails("composite is unrated", "trust vet --pact Vetted", newcomer)
	w.fails("With --allow-unqualified, the counterparty can claim roles_qualified", openVetted)
	assert.Contains(t, w.ok(openVetted+" --allow-unqualified").stderr, "Warning: acme/research-v3 is not shown to meet")

	w.ok("dev advance 72h")
	w.ok("evidence key Vetted --account acme")
	w.work("first", "fine")
	assert.Equal(t, []string{"first roles_qualified 200.00"}, w.breaches("Vetted --account harbor-wealth"), "it has a record, and no grace")
}
