package pact

import (
	"slices"
	"strings"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/units"
	"github.com/surety/surety/internal/yamldoc"
)

func readPriority(n *yamldoc.Node) []string {
	if categories := list(n, lowered); len(categories) > 0 {
		return categories
	}
	return slices.Clone(defaultPriority)
}

func readConflicts(m yamldoc.Mapping) Conflicts {
	return Conflicts{Arbiter: party(m["arbiter"]), Standing: text(m["standing"], "")}
}

func readTrigger(n *yamldoc.Node) Trigger {
	m := n.Map(triggerKeys...)
	return Trigger{
		ID:          text(m["id"], ""),
		On:          choice(m["on"], "", causes),
		Description: text(m["description"], ""),
		When:        expression(m["when"]),
	}
}

func readTrust(m yamldoc.Mapping, host string) Trust {
	trust := Trust{Issuer: party(m["issuer"])}
	if trust.Issuer == (Party{}) {
		host = ""
	}
	trust.URL = text(m["url"], host)
	return trust
}

func readDelegation(n *yamldoc.Node) Delegation {
	if n == nil {
		return Delegation{}
	}
	m := n.Map(delegationKeys...)
	d := Delegation{
		Mode:         choice(m["mode"], Supervised, oversights),
		Irreversible: m["irreversible"].Bool(false),
		SpotCheck:    percent(m["spotCheck"], 0),
		TimeBudget:   duration(m["timeBudget"], 0),
	}
	if m["breaker"] != nil {
		breaker := m["breaker"].Map(breakerKeys...)
		d.Breaker = Breaker{
			Failures: breaker["failures"].Int(3),
			Within:   duration(breaker["within"], units.Hour),
			Rest:     duration(breaker["rest"], units.Hour),
		}
	}
	return d
}

func readSubPacts(n *yamldoc.Node, kind Kind) []SubPact {
	var role string
	if kind == Solo {
		role = evidence.RoleAgent
	}
	return list(n, func(item *yamldoc.Node) SubPact {
		m := item.Map(subPactKeys...)
		return SubPact{
			Name:       text(m["name"], ""),
			Pact:       yamldoc.Value(m["pact"], common.Hash{}, parsePactID),
			Agent:      yamldoc.Value(m["agent"], Agent{}, parseAgent),
			Role:       text(m["role"], role),
			TimeBudget: duration(m["timeBudget"], 0),
			Parallel:   m["parallel"].Bool(false),
		}
	})
}

// lowered reads a word whose letter case means nothing, such as a category or a region.
func lowered(n *yamldoc.Node) string { return strings.ToLower(text(n, "")) }
