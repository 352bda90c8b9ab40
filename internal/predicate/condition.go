package predicate

import (
	"encoding/json"

	"cel.dev/cel-go/cel"
	"cel.dev/cel-go/common/types"

	"github.com/surety/surety/internal/evidence"
)

const varScore = "score"

// Condition is a test of a pact's circumstances, and not of a run. It is safe for concurrent use.
type Condition struct {
	test       *expression
	readsScore bool
	facts      factCache
}

// Circumstances are what a condition reads.
type Circumstances struct {
	Facts map[string]json.RawMessage
	Score *float64 // the joint score, from 0 to 100; nil while there is none
}

// CompileCondition checks an expression over facts and score, which the pact has under a key. Any
// error is an *ExprError.
func CompileCondition(key, source string, scope Scope) (*Condition, error) {
	c := compiler{field: key, source: source, scope: scope, extra: []cel.EnvOption{cel.Variable(varScore, cel.DoubleType)}}
	test, mistake := c.compile()
	if mistake != nil {
		return nil, mistake
	}
	condition := &Condition{test: test}
	for _, e := range nodes(c.tree) {
		switch name := e.AsIdent(); {
		case isBound(e, name):
		case name == varScore:
			condition.readsScore = true
		case name != "facts" && variables[name] != nil:
			return nil, c.errorOn(e, "%s belongs to a step, and this expression reads only facts and score", name)
		}
	}
	return condition, nil
}

// Holds reports whether the condition is true. It is not if it depends on a fact or a score that
// is missing, or on a value of the wrong type.
func (c *Condition) Holds(now Circumstances) bool {
	known := map[string]any{"facts": newReader(&c.facts, nil).entry(&evidence.Step{Facts: now.Facts}).readFacts()}
	if now.Score != nil {
		known[varScore] = types.Double(*now.Score)
	}
	value, _, err := c.test.program.Eval(known)
	return err == nil && value == types.True
}

// ReadsScore reports whether the condition names the score.
func (c *Condition) ReadsScore() bool { return c.readsScore }
