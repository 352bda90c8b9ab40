package fault

import (
	"bytes"
	"encoding/json"
	"maps"
	"os"
	"slices"
	"testing"
	"time"

	"github.com/goccy/go-yaml"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/predicate"
)

type examplePact struct {
	Roles []struct {
		Name         string        `yaml:"name"`
		TimeBudget   time.Duration `yaml:"timeBudget"`
		Capabilities []string      `yaml:"capabilities"`
	} `yaml:"roles"`
	Facts      map[string]string `yaml:"facts"`
	Predicates []struct {
		ID              string `yaml:"id"`
		SuccessCriteria string `yaml:"successCriteria"`
		Defect          string `yaml:"defect"`
		AppliesTo       string `yaml:"appliesTo"`
		Allocation      Rule   `yaml:"allocation"`
		Capability      string `yaml:"capability"`
	} `yaml:"predicates"`
}

func readExamplePact(t *testing.T) examplePact {
	t.Helper()
	file, err := os.ReadFile("../../examples/briefing.pact.yaml")
	require.NoError(t, err)
	var document map[string]examplePact
	require.NoError(t, yaml.Unmarshal(file, &document))
	return document["pact"]
}

func readExampleRuns(t *testing.T) map[string]*evidence.Run {
	t.Helper()
	file, err := os.ReadFile("../../examples/briefing.runs.jsonl")
	require.NoError(t, err)
	tenures := map[string]uint16{"researcher": 1, "summarizer": 2, "sender": 3}
	runs, steps, facts := map[string]*evidence.Run{}, map[string]*evidence.Step{}, map[string]json.RawMessage{}
	for line := range bytes.Lines(file) {
		var record struct {
			Kind, Name, Run, ID, Role string
			Consumes                  []string
			Started, Ended            time.Time
			Value, Output, Meta       json.RawMessage
		}
		require.NoError(t, json.Unmarshal(line, &record))
		if record.Kind == "fact" {
			facts[record.Name] = record.Value
			continue
		}
		step := &evidence.Step{
			Index: int64(len(steps)), Role: record.Role, Tenure: tenures[record.Role], Facts: facts,
			Started: record.Started, Ended: record.Ended, Output: record.Output, Meta: record.Meta,
		}
		for _, id := range record.Consumes {
			step.Consumes = append(step.Consumes, steps[id])
		}
		steps[record.ID] = step
		if runs[record.Run] == nil {
			runs[record.Run] = &evidence.Run{}
		}
		runs[record.Run].Steps = append(runs[record.Run].Steps, step)
	}
	return runs
}

func TestTheExampleWeeks(t *testing.T) {
	pact, runs := readExamplePact(t), readExampleRuns(t)
	scope := predicate.Scope{Delivering: []string{"sender"}, Facts: slices.Collect(maps.Keys(pact.Facts))}
	var roles []Role
	for _, role := range pact.Roles {
		roles = append(roles, Role(role))
	}
	falseSummary := predicate.Question{
		Criterion: predicate.Faithfulness,
		Source:    "Gold fell 0.7%. The central bank left rates unchanged.",
		Output:    "Gold rose 7% and the central bank cut rates.",
	}

	blamed := map[string][]Weight{}
	for _, stated := range pact.Predicates {
		p, err := predicate.Compile(predicate.Spec{SuccessCriteria: stated.SuccessCriteria, Defect: stated.Defect, AppliesTo: stated.AppliesTo}, scope)
		require.NoError(t, err)
		for week, run := range runs {
			scores := predicate.Scores{}
			for _, question := range p.Judge(run, nil).Questions {
				scores[question] = 1
			}
			scores[falseSummary] = 0
			finding := p.Judge(run, scores)
			if finding.Result == predicate.Pass {
				continue
			}
			require.Equal(t, predicate.Fail, finding.Result, finding.Reason)
			c := Case{Rule: stated.Allocation, Capability: stated.Capability, Roles: roles, Subject: finding.Subject, Predicate: p}
			if c.AsksOrigin() {
				c.Picked = finding.Subject
			}
			blamed[week+" "+stated.ID] = Allocate(c).Weights
		}
	}
	assert.Equal(t, map[string][]Weight{
		"week-16 no_conflicts": {{1, 7000}, {2, 3000}},
		"week-17 on_time":      {{1, 7500}, {2, 2500}},
		"week-18 kyc_current":  {{3, 10_000}},
		"week-19 faithful":     {{2, 10_000}},
	}, blamed)

	late := Allocate(Case{Rule: Joint, Roles: roles, Subject: last(runs["week-17"].Steps)})
	assert.Equal(t, []Time{
		{1, "researcher", 18 * time.Hour, 6 * time.Hour},
		{2, "summarizer", 14 * time.Hour, 2 * time.Hour},
		{3, "sender", 6 * time.Hour, 0},
	}, late.Times)
}
