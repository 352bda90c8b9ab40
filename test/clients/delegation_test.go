package clients

import "fmt"

const agentPact = "pact: {kind: agent, name: %s, agentId: %s/%[1]s, parties: {counterparty: %[3]s}, term: {length: 90d}, bond: {amount: 0 USDC}, " +
	"evidence: {url: %q, key: host}, delegation: {breaker: {failures: 2}}, predicates: [{id: clean, successCriteria: 'pii_detector(output) == []'}]}"

// delegation has acme's agent hire a helper for each language, and returns the settings of the two sidecars.
func (w *world) delegation() []string {
	key := func(home, pact, owner string) {
		w.surety(home, fmt.Sprintf("evidence key %s.bundle.json --password-file password --keystore dev/dev-accounts/%s", pact, owner))
	}
	w.open("reports", "acme", fmt.Sprintf(agentPact, "reports", "acme", "briefco", w.hostURL), "briefco")
	key("orchestrator", "reports", "acme")
	for _, name := range []string{"python", "typescript"} {
		w.open(name, "courier", fmt.Sprintf(agentPact, name, "courier", "acme", w.hostURL), "acme")
		key("orchestrator", name, "acme")
		key("helper", name, "courier")
	}
	w.surety("dev", "dev advance 73h")
	orchestrator, _ := w.sidecar("orchestrator", "")
	helper, _ := w.sidecar("helper", "")
	return []string{"ORCHESTRATOR_URL=" + orchestrator, "HELPER_URL=" + helper}
}
