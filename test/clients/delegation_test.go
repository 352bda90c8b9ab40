package clients

import "fmt"

const helperPact = "pact: {kind: agent, name: %s, agentId: courier/%[1]s, parties: {counterparty: acme}, term: {length: 90d}, bond: {amount: 0 USDC}, " +
	"delegation: {breaker: {failures: 2}}, predicates: [{id: clean, successCriteria: 'pii_detector(output) == []'}]}"

// delegation has acme's agent hire a helper for each language, and returns the settings of the two sidecars.
func (w *world) delegation() []string {
	key := func(home, pact, owner string) {
		w.surety(home, fmt.Sprintf("evidence key %s.bundle.json --password-file password --keystore dev/dev-accounts/%s", pact, owner))
	}
	key("orchestrator", "research", "acme")
	for _, name := range []string{"python", "typescript"} {
		w.open(name, "courier", fmt.Sprintf(helperPact, name), "acme")
		key("orchestrator", name, "acme")
		key("helper", name, "courier")
	}
	orchestrator, _ := w.sidecar("orchestrator", "")
	helper, _ := w.sidecar("helper", "")
	return []string{"ORCHESTRATOR_URL=" + orchestrator, "HELPER_URL=" + helper}
}
