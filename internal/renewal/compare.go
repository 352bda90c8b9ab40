package renewal

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/surety/surety/internal/pact"
)

// Changes are the differences that a renewal audit asks about, in words. A signer reads all the rest
// in the bundle's own list.
type Changes struct {
	Composition    []string `json:"composition"`
	Qualifications []string `json:"qualifications"`
	Predicates     []string `json:"predicates"`
	Bond           []string `json:"bond"`
	Term           []string `json:"term"`
}

// Compare returns the changes from some terms to others.
func Compare(before, after *pact.Pact) Changes {
	return Changes{
		Composition:    differences(composition(before), composition(after)),
		Qualifications: differences(qualifications(before), qualifications(after)),
		Predicates:     predicateChanges(before, after),
		Bond:           differences(bond(before), bond(after)),
		Term:           differences(map[string]string{"length": before.Term.Length.String()}, map[string]string{"length": after.Term.Length.String()}),
	}
}

func differences(before, after map[string]string) []string {
	changes, all := []string{}, maps.Clone(before)
	maps.Copy(all, after)
	for _, name := range slices.Sorted(maps.Keys(all)) {
		if before[name] != after[name] {
			changes = append(changes, fmt.Sprintf("%s: from %s to %s", name, cmp.Or(before[name], "none"), cmp.Or(after[name], "none")))
		}
	}
	return changes
}

// composition goes by addresses, since a label is only a proposer's own.
func composition(p *pact.Pact) map[string]string {
	agents := map[string]string{}
	for _, role := range p.Roles {
		agents["role "+role.Name] = role.Agent.Owner.Address.Hex() + "/" + role.Agent.Name
	}
	return agents
}

func qualifications(p *pact.Pact) map[string]string {
	needs := map[string]string{}
	for _, role := range p.Roles {
		q := role.Qualifications
		if q.Composite > 0 {
			needs[role.Name+", composite"] = fmt.Sprint(q.Composite)
		}
		for dimension, least := range q.Dimensions {
			needs[role.Name+", "+dimension] = fmt.Sprint(least)
		}
		needs[role.Name+", certifications"] = strings.Join(slices.Sorted(slices.Values(q.Certifications)), ", ")
	}
	if p.Trust.Issuer != (pact.Party{}) {
		needs["issuer"] = p.Trust.Issuer.Address.Hex()
	}
	return needs
}

func bond(p *pact.Pact) map[string]string {
	b := p.Bond
	terms := map[string]string{
		"amount": b.Amount.String(), "clawback": map[bool]string{true: "automatic"}[b.Clawback], "exit penalty": b.ExitPenalty.String(),
		"P1 slash": b.Slash.P1.String(), "P2 slash": b.Slash.P2.String(), "P3 slash": b.Slash.P3.String(),
	}
	for _, role := range p.Roles {
		terms["pledge of "+role.Name] = role.Pledge.String()
	}
	return terms
}

func predicateChanges(before, after *pact.Pact) []string {
	changes := []string{}
	for _, was := range before.Declared {
		if !slices.ContainsFunc(after.Declared, func(p pact.Predicate) bool { return p.ID == was.ID }) {
			changes = append(changes, was.ID+": removed")
		}
	}
	for _, now := range after.Declared {
		i := slices.IndexFunc(before.Declared, func(p pact.Predicate) bool { return p.ID == now.ID })
		if i < 0 {
			changes = append(changes, fmt.Sprintf("%s: added, as %s: %s", now.ID, now.Severity, now.SuccessCriteria))
			continue
		}
		for _, change := range differences(keysOf(before.Declared[i]), keysOf(now)) {
			changes = append(changes, now.ID+", "+change)
		}
	}
	return changes
}

// keysOf returns a predicate's keys, as a bundle has them.
func keysOf(p pact.Predicate) map[string]string {
	p.Regulator.Label = ""
	var values map[string]any
	data, _ := json.Marshal(p)        // it came from JSON
	_ = json.Unmarshal(data, &values) // and is JSON
	keys := map[string]string{}
	for key, value := range values {
		keys[key] = fmt.Sprint(value)
	}
	if p.Period > 0 {
		keys["period"] = p.Period.String()
	}
	return keys
}
