package fault

import (
	"encoding/json"
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/predicate"
)

const bad, clean, untestable = `"bad"`, `"clean"`, ``

// work is an entry: its tenure, its output, and the places in the log of what it consumed.
type work struct {
	tenure   uint16
	output   string
	consumes []int
}

func by(tenure uint16, output string, consumes ...int) work { return work{tenure, output, consumes} }

func link(works ...work) []*evidence.Step {
	steps := make([]*evidence.Step, len(works))
	for i, w := range works {
		steps[i] = &evidence.Step{Index: int64(i), Tenure: w.tenure, Role: fmt.Sprint("r", w.tenure), Output: json.RawMessage(w.output)}
		for _, parent := range w.consumes {
			steps[i].Consumes = append(steps[i].Consumes, steps[parent])
		}
	}
	return steps
}

func last(steps []*evidence.Step) *evidence.Step { return steps[len(steps)-1] }

func withDefect(t *testing.T) *predicate.Predicate {
	t.Helper()
	p, err := predicate.Compile(predicate.Spec{SuccessCriteria: "output != 'bad'", Defect: "output == 'bad'"}, predicate.Scope{})
	require.NoError(t, err)
	return p
}

func TestTracingADefect(t *testing.T) {
	p := withDefect(t)
	for name, c := range map[string]struct {
		works []work
		want  []Weight
	}{
		"passed down a chain":         {[]work{by(1, bad), by(2, bad, 0), by(3, bad, 1)}, []Weight{{1, 7000}, {2, 3000}}},
		"made by the last agent":      {[]work{by(1, clean), by(2, bad, 0)}, []Weight{{2, 7000}}},
		"removed and brought back":    {[]work{by(1, bad), by(2, clean, 0), by(4, bad, 1), by(3, bad, 2)}, []Weight{{3, 3000}, {4, 7000}}},
		"absent from the subject":     {[]work{by(1, bad), by(2, clean, 0)}, nil},
		"two origins":                 {[]work{by(2, bad), by(1, bad), by(3, bad, 1), by(4, bad, 0, 2)}, []Weight{{2, 7000}, {4, 3000}}},
		"one side of a diamond cured": {[]work{by(1, bad), by(2, clean, 0), by(3, bad, 0), by(4, bad, 1, 2)}, []Weight{{1, 7000}, {3, 3000}}},
		"revised by its maker first":  {[]work{by(1, bad), by(1, bad, 0), by(2, bad, 1)}, []Weight{{1, 7000}, {2, 3000}}},
		"a reader off the way":        {[]work{by(1, bad), by(2, bad, 0), by(3, bad, 0)}, []Weight{{1, 7000}, {3, 3000}}},
		"after an untestable entry":   {[]work{by(1, untestable), by(2, bad, 0), by(3, bad, 1)}, nil},
		"a later origin is certain":   {[]work{by(1, untestable), by(2, bad, 0), by(3, bad), by(4, bad, 1, 2)}, []Weight{{3, 7000}, {4, 3000}}},
	} {
		assert.Equal(t, c.want, Allocate(Case{Rule: Interface, Predicate: p, Subject: last(link(c.works...))}).Weights, name)
	}
}

func TestOneAgentInTwoRolesIsNotItsOwnConsumer(t *testing.T) {
	steps := link(by(1, bad), by(2, bad, 0), by(3, bad, 1))
	agents := map[uint16]string{1: "acme/a", 2: "acme/a", 3: "acme/b"}
	got := Allocate(Case{Rule: Interface, Predicate: withDefect(t), Subject: last(steps), AgentOf: func(n uint16) string { return agents[n] }})
	assert.Equal(t, Allocation{Weights: []Weight{{1, 7000}, {3, 3000}}, Origin: steps[0], Consumer: steps[2]}, got)
}

func TestAPickedOrigin(t *testing.T) {
	steps := link(by(1, clean), by(2, clean), by(5, clean, 0), by(3, clean, 1), by(4, clean, 0, 3))
	for name, c := range map[string]struct {
		rule   Rule
		picked *evidence.Step
		want   []Weight
	}{
		"causal":              {Causal, steps[1], []Weight{{2, 10_000}}},
		"interface":           {Interface, steps[0], []Weight{{1, 7000}, {4, 3000}}},
		"none":                {Causal, nil, nil},
		"outside the lineage": {Causal, steps[2], nil},
		"operator":            {Operator, steps[0], nil},
	} {
		assert.Equal(t, c.want, Allocate(Case{Rule: c.rule, Subject: last(steps), Picked: c.picked}).Weights, name)
	}
}

func TestAModelIsAskedOnlyWhatCodeCannotTrace(t *testing.T) {
	for rule, want := range map[Rule]bool{Causal: true, Interface: true, Capability: false, Joint: false, Operator: false} {
		assert.Equal(t, want, Case{Rule: rule}.AsksOrigin(), rule)
		assert.False(t, Case{Rule: rule, Predicate: withDefect(t)}.AsksOrigin(), rule)
	}
}

func TestCapability(t *testing.T) {
	steps := link(by(3, clean), by(5, clean), by(2, clean, 0), by(1, clean, 2), by(1, clean, 3), by(4, clean, 4))
	c := Case{Rule: Capability, Capability: "kyc", Subject: last(steps)}
	assert.Empty(t, Allocate(c).Weights)

	for _, name := range []string{"r1", "r3", "r4", "r5"} {
		c.Roles = append(c.Roles, Role{Name: name, Capabilities: []string{"other", "kyc"}})
	}
	assert.Equal(t, []Weight{{1, 3333}, {3, 3333}, {4, 3333}}, Allocate(c).Weights)

	steps[0].Withheld = true
	assert.Empty(t, Allocate(c).Weights, "missing evidence never counts against an agent")
}

func TestJoint(t *testing.T) {
	type shift struct {
		tenure   uint16
		from, to int64 // hours
	}
	const millennium = 1000 * 365 * 24
	roles := []Role{{Name: "r1", TimeBudget: 2 * time.Hour}, {Name: "r2", TimeBudget: 2 * time.Hour}}
	for name, c := range map[string]struct {
		shifts []shift
		want   []Weight
		idle   time.Duration
	}{
		"within budget":             {[]shift{{1, 0, 2}, {2, 2, 3}}, nil, 0},
		"rounded down":              {[]shift{{1, 0, 4}, {2, 4, 7}}, []Weight{{1, 6666}, {2, 3333}}, 0},
		"no budget":                 {[]shift{{1, 0, 3}, {3, 3, 6}}, []Weight{{1, 2500}, {3, 7500}}, 0},
		"overlaps count once":       {[]shift{{1, 1, 2}, {1, 0, 4}, {1, 3, 5}, {2, 5, 8}}, []Weight{{1, 7500}, {2, 2500}}, 0},
		"agents side by side":       {[]shift{{1, 0, 4}, {2, 0, 4}}, []Weight{{1, 5000}, {2, 5000}}, 0},
		"waiting is the operator's": {[]shift{{1, 0, 3}, {2, 6, 7}}, []Weight{{1, 2500}}, 3 * time.Hour},
		"only waiting":              {[]shift{{1, 0, 1}, {2, 9, 9}}, nil, 8 * time.Hour},
		"a gap after the delivery":  {[]shift{{1, 9, 10}, {2, 0, 3}}, []Weight{{2, 10_000}}, 0},
		"too small a part":          {[]shift{{1, 0, 3}, {3, 3, 20_003}}, []Weight{{3, 9999}}, 0},
		"absurd times":              {[]shift{{3, 0, millennium}, {3, millennium, 2 * millennium}, {4, 0, 2 * millennium}}, []Weight{{3, 5000}, {4, 5000}}, 0},
	} {
		var chain []*evidence.Step
		for i, s := range c.shifts {
			chain = append(chain, &evidence.Step{
				Index: int64(i), Tenure: s.tenure, Role: fmt.Sprint("r", s.tenure), Consumes: chain[max(i-1, 0):],
				Started: time.Unix(s.from*3600, 0), Ended: time.Unix(s.to*3600, 0),
			})
		}
		got := Allocate(Case{Rule: Joint, Roles: roles, Subject: last(chain)})
		assert.Equal(t, c.want, got.Weights, name)
		assert.Equal(t, c.idle, got.Idle, name)
	}
}
