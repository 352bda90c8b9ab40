package pact

import (
	"slices"
	"strings"
	"unicode"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/fault"
	"github.com/surety/surety/internal/units"
	"github.com/surety/surety/internal/yamldoc"
)

func readRoles(n *yamldoc.Node, bond Bond) []Role {
	var last yamldoc.Mapping
	roles := list(n, func(item *yamldoc.Node) Role {
		last = item.Map(roleKeys...)
		return readRole(last, bond)
	})
	if len(roles) > 0 && last["delivers"] == nil && !slices.ContainsFunc(roles, func(r Role) bool { return r.Delivers }) {
		roles[len(roles)-1].Delivers = true
	}
	return roles
}

func readRole(m yamldoc.Mapping, bond Bond) Role {
	pledge := Unset
	if bond.Amount == 0 || (bond.Mode == ModeOperator && !bond.Clawback) {
		pledge = 0 // no case could reach it
	}
	for _, mode := range modes {
		if n := m[mode.pledgeKey()]; mode != bond.Mode && n != nil {
			n.Errorf("this key is for bond.mode %s; in %s mode a role has %q", mode, bond.Mode, bond.Mode.pledgeKey())
		}
	}
	qualifications := m["qualifications"].Map(qualificationKeys...)
	return Role{
		Name:         text(m["name"], ""),
		Agent:        yamldoc.Value(m["agent"], Agent{}, parseAgent),
		Pledge:       amount(m[bond.Mode.pledgeKey()], pledge),
		TimeBudget:   duration(m["timeBudget"], 0),
		Capabilities: texts(m["capabilities"]),
		Delivers:     m["delivers"].Bool(false),
		Qualifications: Qualifications{
			Composite:      qualifications["composite"].Int(0),
			Dimensions:     named(qualifications["dimensions"], func(n *yamldoc.Node) int { return n.Int(0) }),
			Certifications: texts(qualifications["certifications"]),
		},
		AgentPact: yamldoc.Value(m["agentPact"], common.Hash{}, parsePactID),
		Swap:      choice(m["swap"], SwapNotify, swaps),
	}
}

func readPredicates(pact yamldoc.Mapping, kind Kind) []Predicate {
	n := pact["predicates"]
	if conditions := pact["conditions"]; n == nil {
		n = conditions
	} else if conditions != nil {
		conditions.Errorf(`this is another name for "predicates": keep one list`)
	}
	allocation := fault.Causal
	if kind == Solo {
		allocation = fault.Operator
	}
	return list(n, func(item *yamldoc.Node) Predicate {
		m := item.Map(predicateKeys...)
		evaluateAt := []Stage{Posthoc}
		if m["evaluateAt"] != nil {
			evaluateAt = list(m["evaluateAt"], func(n *yamldoc.Node) Stage { return choice(n, Posthoc, stages) })
		}
		measurement := Measurement(measurementSpelling.Replace(strings.ToLower(text(m["measurementWindow"], string(PerCall)))))
		defaults := Predicate{Allocation: allocation}
		if role := text(m["answeredBy"], ""); role != "" && kind == Joint && m["allocation"] == nil {
			defaults.Allocation, defaults.Capability = fault.Capability, answering(role)
		}
		if measurement.IsPercentile() {
			defaults.Period, defaults.MinCount = 7*units.Day, 20
		}
		p := Predicate{
			ID:              text(m["id"], ""),
			Description:     text(m["description"], ""),
			Method:          choice(m["verificationMethod"], Deterministic, methods),
			SuccessCriteria: expression(m["successCriteria"]),
			When:            expression(m["when"]),
			Defect:          expression(m["defect"]),
			AppliesTo:       text(m["appliesTo"], ""),
			EvaluateAt:      evaluateAt,
			Measurement:     measurement,
			Category:        lowered(m["category"]),
			Severity:        choice(m["severity"], P3, severities),
			Allocation:      choice(m["allocation"], defaults.Allocation, rules),
			Capability:      text(m["capability"], defaults.Capability),
			Period:          duration(m["period"], defaults.Period),
			MinCount:        m["minCount"].Int(defaults.MinCount),
			Priority:        lowered(m["priority"]),
			Evidence:        texts(m["evidence"]),
			Domain:          text(m["domain"], ""),
			AnsweredBy:      text(m["answeredBy"], ""),
			Regulator:       party(m["regulator"]),
		}
		p.Firm = m["firm"].Bool(p.isFirmByDefault())
		return p
	})
}

var measurementSpelling = strings.NewReplacer("-", "_", " ", "_", "%", "pct")

// answering names the capability by which a role bears the predicates that it answers for.
func answering(role string) string { return "role:" + role }

// declareAnswerableRoles gives each such role that capability, so that a bundle states the rule in full.
func (p *Pact) declareAnswerableRoles() {
	for i, role := range p.Roles {
		capability := answering(role.Name)
		bears := slices.ContainsFunc(p.Declared, func(d Predicate) bool { return d.AnsweredBy == role.Name && d.Capability == capability })
		if bears && !slices.Contains(role.Capabilities, capability) {
			p.Roles[i].Capabilities = append(p.Roles[i].Capabilities, capability)
		}
	}
}

// expression keeps leading space, so that the compiler's offsets are offsets into the node's text.
func expression(n *yamldoc.Node) string { return strings.TrimRightFunc(n.Text(), unicode.IsSpace) }
