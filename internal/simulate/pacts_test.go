package simulate_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/internal/modeltest"
)

// step writes a record of an hour's work, that many hours into 2026.
func step(run, role string, hour int, output string, consumes ...string) string {
	start := time.Date(2026, 1, 1, hour, 0, 0, 0, time.UTC)
	list := ""
	if len(consumes) > 0 {
		list = fmt.Sprintf(`"consumes": ["%s"], `, strings.Join(consumes, `", "`))
	}
	return fmt.Sprintf(`{"run": %q, "id": %q, "role": %q, %s"started": %q, "ended": %q, "output": %s}`+"\n",
		run, role, role, list, start.Format(time.RFC3339), start.Add(time.Hour).Format(time.RFC3339), output)
}

// pipeline writes a run in which each of the roles a, b, c, ... consumes the one before.
func pipeline(run string, hour int, outputs ...string) (records string) {
	var consumes []string
	for i, output := range outputs {
		role := string(rune('a' + i))
		records += step(run, role, hour+i, output, consumes...)
		consumes = []string{role}
	}
	return records
}

// joint writes a pact with a bond of 1,000, whose roles a, b, c, ... have these exposures.
func joint(predicate string, exposures ...int) string {
	pact := "pact:\n  name: Test\n  bond: {amount: 1000 USDC}\n  predicates:\n    - " + predicate + "\n  roles:\n"
	for i, exposure := range exposures {
		pact += fmt.Sprintf("    - {name: %c, agent: vendor-%[1]c/bot, exposure: %d USDC, capabilities: [screen]}\n", 'a'+i, exposure)
	}
	return pact
}

const (
	good, bad = `"fine"`, `"a bad word"`
	traced    = `{id: clean, severity: P1, successCriteria: "!mentions_any(output, ['bad'])", defect: "mentions_any(output, ['bad'])"`
	untraced  = `{id: clean, severity: P1, successCriteria: "!mentions_any(output, ['bad'])"}`
)

func TestPacts(t *testing.T) {
	t.Parallel()
	upheld := func(run, paid string, clawback amounts) claim { return claim{run, "clean", "upheld", paid, clawback} }
	for name, c := range map[string]struct {
		pact, runs string
		claims     []claim
		notJudged  []string
		net        amounts
	}{
		"one role": {
			pact: joint(traced+"}", 600), runs: pipeline("r", 0, bad),
			claims: []claim{upheld("r", "500.00", amounts{"a": "500.00"})},
			net:    amounts{"counterparty": "500.00", "operator": "0.00", "a": "-500.00"},
		},
		"a run stopped before delivery costs nothing": {
			pact: joint(traced+"}", 600, 600), runs: pipeline("r", 0, bad),
			net: amounts{"counterparty": "0.00", "operator": "0.00", "a": "0.00", "b": "0.00"},
		},
		"a defect removed and brought back": {
			pact: joint(traced+", allocation: interface}", 600, 600, 600, 600), runs: pipeline("r", 0, bad, good, bad, bad),
			claims: []claim{upheld("r", "500.00", amounts{"c": "350.00", "d": "150.00"})},
			net:    amounts{"counterparty": "500.00", "operator": "0.00", "a": "0.00", "b": "0.00", "c": "-350.00", "d": "-150.00"},
		},
		"a pledge and then the bond run out": {
			pact: strings.Replace(joint(traced+"}", 700, 0), "1000 USDC", "1000 USDC, slash: {P1: 60%}", 1),
			runs: pipeline("r1", 0, bad, bad) + pipeline("r2", 2, bad, bad) + pipeline("r3", 4, bad, bad),
			claims: []claim{
				upheld("r1", "600.00", amounts{"a": "600.00"}), upheld("r2", "400.00", amounts{"a": "100.00"}), upheld("r3", "0.00", amounts{}),
			},
			net: amounts{"counterparty": "1000.00", "operator": "-300.00", "a": "-700.00", "b": "0.00"},
		},
		"thirds leave dust with the operator": {
			pact: joint(traced+", allocation: capability, capability: screen}", 600, 600, 600), runs: pipeline("r", 0, good, good, bad),
			claims: []claim{upheld("r", "500.00", amounts{"a": "166.65", "b": "166.65", "c": "166.65"})},
			net:    amounts{"counterparty": "500.00", "operator": "-0.05", "a": "-166.65", "b": "-166.65", "c": "-166.65"},
		},
		"idle time is the operator's": {
			pact:   joint(`{id: clean, severity: P1, successCriteria: "elapsed <= duration('3h')", allocation: joint}`, 600, 600),
			runs:   step("r", "a", 0, good) + step("r", "b", 3, good, "a"),
			claims: []claim{upheld("r", "500.00", amounts{"a": "125.00", "b": "125.00"})},
			net:    amounts{"counterparty": "500.00", "operator": "-250.00", "a": "-125.00", "b": "-125.00"},
		},
		"an origin that needs a model": {
			pact: joint(untraced, 600, 600), runs: pipeline("r", 0, bad, bad),
			claims: []claim{upheld("r", "500.00", amounts{})}, notJudged: []string{"clean"},
			net: amounts{"counterparty": "500.00", "operator": "-500.00", "a": "0.00", "b": "0.00"},
		},
		"no clawback": {
			pact: strings.Replace(joint(traced+"}", 0), "1000 USDC", "1000 USDC, clawback: none", 1), runs: pipeline("r", 0, bad),
			claims: []claim{upheld("r", "500.00", amounts{})},
			net:    amounts{"counterparty": "500.00", "operator": "-500.00", "a": "0.00"},
		},
		"one agent in two roles, owned by the operator, in JSON": {
			pact: `{"pact": {"name": "Test", "parties": {"operator": "us"}, "bond": {"amount": "1000 USDC"},
				"roles": [{"name": "a", "agent": "us/bot", "exposure": "600 USDC"}, {"name": "b", "agent": "us/bot", "exposure": "600 USDC"}],
				"predicates": [{"id": "clean", "severity": "P1", "allocation": "interface",
					"successCriteria": "!mentions_any(output, ['bad'])", "defect": "mentions_any(output, ['bad'])"}]}}`,
			runs:   pipeline("r", 0, `{"notes": ["bad"]}`, `{"text": "BAD"}`),
			claims: []claim{upheld("r", "500.00", amounts{"a": "350.00"})},
			net:    amounts{"counterparty": "500.00", "operator": "-150.00", "a": "-350.00", "b": "0.00"},
		},
		"a pooled bond": {
			pact:   strings.NewReplacer("1000 USDC", "1000 USDC, mode: pooled", "exposure", "contribution").Replace(joint(traced+"}", 300, 100)),
			runs:   pipeline("r", 0, good, bad),
			claims: []claim{upheld("r", "500.00", amounts{})},
			net:    amounts{"counterparty": "500.00", "operator": "-300.00", "a": "-150.00", "b": "-50.00"},
		},
		"an agent pact": {
			pact:   "pact:\n  name: Test\n  agentId: bot\n  bond: {amount: 1000 USDC}\n  conditions:\n    - " + untraced,
			runs:   step("r", "agent", 0, bad),
			claims: []claim{upheld("r", "500.00", amounts{})},
			net:    amounts{"counterparty": "500.00", "agent": "-500.00"},
		},
		"a name used again after maxRun is another incident": {
			pact: joint(traced+"}", 1000), runs: pipeline("r", 0, bad) + strings.Replace(pipeline("r", 24*200, bad), `"id": "a"`, `"id": "again"`, 1),
			claims: []claim{upheld("r", "500.00", amounts{"a": "500.00"}), upheld("r", "500.00", amounts{"a": "500.00"})},
			net:    amounts{"counterparty": "1000.00", "operator": "0.00", "a": "-1000.00"},
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			got, _ := play(t, c.pact, c.runs)
			assert.Equal(t, figures{append([]claim{}, c.claims...), append([]string{}, c.notJudged...), c.net, "0.00"}, got)
		})
	}
}

func TestTheStoryOfAPactWithNoBondSaysWhatItsClaimsMean(t *testing.T) {
	t.Parallel()
	_, result := play(t, strings.Replace(joint(traced+"}", 0), "1000 USDC", "0 USDC", 1), pipeline("r", 0, bad))
	assert.Regexp(t, `(?s)With no bond, a breach costs nothing.*r, clean: claim upheld, 0.00 USDC paid`, result.Story())
}

func TestModelsGradeACriterionAndPickTheOrigin(t *testing.T) {
	t.Parallel()
	pact := joint(`{id: clean, severity: P1, verificationMethod: jury, successCriteria: "jury_score('tone', source, output) >= 0.5"}`, 600, 600) +
		"  criteria: {tone: {description: The text is polite., scale: [rude, curt, polite]}}\n"
	rules := modeltest.Rules{Grade: "rude", Origin: []string{"bad word"}}
	got, _ := play(t, pact, pipeline("r", 0, bad, bad), modeltest.Start(t, rules), modeltest.Start(t, rules), modeltest.Start(t, modeltest.Rules{}))
	assert.Equal(t, []claim{{"r", "clean", "upheld", "500.00", amounts{"a": "500.00"}}}, got.Claims)
}

func TestAMissingFieldIsReportedAndNotClaimed(t *testing.T) {
	t.Parallel()
	pact := joint(`{id: clean, severity: P1, successCriteria: output.total < 10}`, 600)
	got, result := play(t, pact, pipeline("ok", 0, `{"total": 9.5}`)+pipeline("r", 1, `{"sum": 3}`))
	assert.Empty(t, got.Claims)
	assert.Regexp(t, `Not claimed: clean in run r \(evidence is missing: .*total.* up to 500.00 USDC`, result.Story())
}

func TestBreachesWaitForRoomInTheDocket(t *testing.T) {
	t.Parallel()
	var runs string
	for i := range 34 {
		runs += pipeline(fmt.Sprint("r", i), i, bad)
	}
	got, _ := play(t, strings.Replace(joint(traced+"}", 0), "1000 USDC", "1000 USDC, clawback: none, slash: {P1: 3%}", 1), runs)
	require.Len(t, got.Claims, 34)
	assert.Equal(t, claim{"r33", "clean", "upheld", "10.00", amounts{}}, got.Claims[33])
	assert.Equal(t, "1000.00", got.Net["counterparty"])
}

func TestBadFilesAreRefusedWithTheirPlace(t *testing.T) {
	t.Parallel()
	pact := joint(traced+"}", 600)
	for want, files := range map[string][2]string{
		`pact.yaml:3:3: .*"bonds"`:                {strings.Replace(pact, "bond:", "bonds:", 1), ""},
		`pact.yaml:\d+:\d+: .*exposure`:           {strings.Replace(pact, "exposure: 600 USDC, ", "", 1), ""},
		`runs.jsonl:2:\d+: .*"z"`:                 {pact, pipeline("r", 0, good) + step("r", "z", 1, good)},
		`runs.jsonl:2:\d+: .*line 1.* time order`: {pact, pipeline("late", 24*30, good) + pipeline("early", 0, bad)},
	} {
		_, err := load(files[0], files[1])
		require.Error(t, err, want)
		assert.Regexp(t, want, err.Error())
	}
}
