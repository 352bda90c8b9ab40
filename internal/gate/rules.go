package gate

import (
	"fmt"
	"slices"
	"time"

	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/predicate"
)

// Rules are a pact's predicates, ready to judge drafts.
type Rules struct {
	pact  *pact.Pact
	rules []rule
}

type rule struct {
	*pact.Predicate
	compiled *predicate.Predicate
	rank     int // 0 is the highest
}

// RulesOf costs little, since a bundle keeps its compiled predicates and the facts that they have read.
func RulesOf(bundle *pact.Bundle) *Rules {
	r := &Rules{pact: &bundle.Pact}
	for i := range bundle.Declared {
		r.add(i, bundle.Compiled(i))
	}
	return r
}

// Compile returns the rules of a pact that is not yet a bundle.
func Compile(p *pact.Pact) (*Rules, error) {
	r := &Rules{pact: p}
	for i, declared := range p.Declared {
		compiled, err := predicate.Compile(declared.Spec(), p.Scope())
		if err != nil {
			return nil, fmt.Errorf("predicate %s: %w", declared.ID, err)
		}
		r.add(i, compiled)
	}
	return r, nil
}

func (r *Rules) add(index int, compiled *predicate.Predicate) {
	p := &r.pact.Declared[index]
	r.rules = append(r.rules, rule{Predicate: p, compiled: compiled, rank: r.pact.Rank(*p)})
}

// perDraft returns the rule with an id, unless no one draft can break it.
func (r *Rules) perDraft(id string) (rule, bool) {
	i := slices.IndexFunc(r.rules, func(x rule) bool { return x.ID == id && !x.Measurement.IsPercentile() })
	if i < 0 {
		return rule{}, false
	}
	return r.rules[i], true
}

// canYield reports whether any conflict could make the rule give way.
func (r *Rules) canYield(low rule) bool {
	return !low.Firm && slices.ContainsFunc(r.rules, func(x rule) bool { return x.ID != low.ID && x.rank <= low.rank })
}

func (r *Rules) timeBudget(role string) time.Duration {
	for _, candidate := range r.pact.Roles {
		if candidate.Name == role {
			return candidate.TimeBudget.Duration()
		}
	}
	return 0
}

// passes reports whether the rule has something to say of a step, and it is good.
func (x rule) passes(step *evidence.Step, scores predicate.Scores) bool {
	finding := x.compiled.JudgeDraft(&predicate.Draft{Step: step, Scores: scores})
	return finding.Subjects == 1 && finding.Result == predicate.Pass
}

// promise words a rule for a reason.
func (x rule) promise() string {
	if x.Description == "" {
		return x.ID
	}
	return fmt.Sprintf("%s (%s)", x.ID, x.Description)
}
