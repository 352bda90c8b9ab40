package predicate

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/internal/evidence"
)

func orderRun() *evidence.Run {
	run := &evidence.Run{}
	note := logStep(run, "researcher", `{"title": "Oil", "body": "Nordix Energy rose"}`)
	note.Input = raw(`"look at oil"`)
	logStep(run, "sender", `{"total": 3, "price": 9.5, "big": 9007199254740993, "parts": ["Nordix", "Energy"], "NRDX": null,
		"json": "{\"total\": 1}", "e": 1, "d": 1, "c": 1, "b": 1, "a": 1}`, note).
		Meta = raw(`{"client": "c-1", "sub_agents_used": [{"score": 60, "by": {"a": 1}}, {"score": 80.5, "by": {"a": 2}}]}`)
	return run
}

func TestExpressionsThatHold(t *testing.T) {
	for _, expression := range []string{
		// Names
		"role == 'sender' && meta.client == 'c-1' && !has(meta.other)",
		"response_time_ms == 3600000 && elapsed == duration('2h') && ended - started == duration('1h')",
		"lineage.map(e, e.role) == ['researcher', 'sender']",
		"lineage[0].source == 'look at oil' && lineage[0].meta == {} && lineage[0].ended == started",
		"has(lineage[0].input) && !has(lineage[1].input) && lineage[0] != lineage[1]",
		"lineage[1].?input.orValue('none') == 'none' && dyn(lineage[0]).role == 'researcher'",
		"size(source) == 1 && source[0].title == 'Oil' && source.all(s, has(s.body))",
		"source.title == 'Oil' && source['title'] == 'Oil' && has(source.body) && !has(source.other)",
		"lineage[1].source.title == 'Oil' && word_count(source) == 4",
		"has(facts.conflicts) && !has(facts.unlogged) && [{'a': true}].all(facts, facts.a)",
		// all(...)
		"all(sub_agents_used).score >= 60 && !(all(sub_agents_used).score > 60)",
		"0 < all(sub_agents_used).by.a && all(sub_agents_used).by['a'] in [1, 2] && all([]) == 1",
		// Numbers
		"output.big == 9007199254740993 && output.big != 9007199254740992",
		"output.total == 3.0 && word_count('a b') == 2.0 && response_time_ms > 4000.5 && size(source) in [1.0]",
		"output.total * 1.5 == 4.5 && output.price + 1 == 10.5 && word_count('a') <= word_count(source) * 0.25",
		"output.total / 2 == 1 && output.total / 2.0 == 1.5 && 1 - 0.5 == 0.5",
		"'c-1' in facts.clients && 2 in facts.clients && 2.0 in facts.clients && 3 in facts.clients",
		"!(4 in facts.clients) && !('2' in facts.clients) && 4.5 in facts.clients",
		// Order
		"output.filter(k, size(k) == 1) == ['a', 'b', 'c', 'd', 'e']",
		"{10: 0, 9: 0, 3: 0, 2: 0, 1: 0}.map(k, k) == [1, 2, 3, 9, 10]",
		"{10: 0, 5u: 0, 9: 0, 'a': 0}.map(k, string(k)) == ['9', '10', 'a', '5']",
		// Time zones
		"ended.getHours() == 8 && ended.getHours('Asia/Tokyo') == 17 && ended.getMinutes('+05:30') == 30",
		"[ended.getFullYear('UTC'), ended.getMonth('UTC'), ended.getDayOfYear('UTC'), ended.getDayOfMonth('UTC'), ended.getDate('UTC'), ended.getDayOfWeek('UTC')] == " +
			"[ended.getFullYear(), ended.getMonth(), ended.getDayOfYear(), ended.getDayOfMonth(), ended.getDate(), ended.getDayOfWeek()]",
		// Extensions
		"output.parts.join(' ').lowerAscii() == 'nordix energy' && output.parts.sort()[0] == 'Energy'",
		"math.greatest(1, output.price) == 9.5 && sets.contains(output.parts, ['Energy']) && output.?x.orValue(1) == 1",
		"output.parts + ['x'] == ['Nordix', 'Energy', 'x'] && output.parts.sortBy(p, p)[0] == 'Energy'",
		"'%s'.format([output.parts]) == '[Nordix, Energy]' && type(output) == map && type(output.parts) == list",
		// Functions
		"mentions_any(source, facts.conflicts) && !mentions_any(output, facts.conflicts)",
		"mentions_any(output, 'energy') && mentions_any(output, [{'name': 'NORDIX'}]) && !mentions_any(output, [])",
		"token_count(['Oil rose.', {'a': 'Gas'}]) == 4 && word_count(3) == 0",
		"pii_detector(output) == [] && pii_detector({'to': ['a@example.com']}) == ['email']",
		"schema_valid(output, Summary) && schema_valid(output.json, Summary) && !schema_valid(source[0], Summary)",
		"!schema_valid('prose', Summary) && schema_valid('42', Text) && !schema_valid('{}', Text)",
		// What is missing does not matter where the rest decides.
		"meta.other == 1 || true",
	} {
		finding := judge(t, expression, orderRun())
		assert.Equal(t, Pass, finding.Result, "%s: %s", expression, finding.Reason)
		assert.Equal(t, Fail, judge(t, "!("+expression+")", orderRun()).Result, expression)
	}
}

func TestUnknownSaysWhatIsMissing(t *testing.T) {
	for expression, want := range map[string]string{
		"meta.region == 'eu'":                     "meta.region is missing",
		"!mentions_any(output, facts.unlogged)":   "facts.unlogged is missing",
		"lineage.all(e, e.meta.client != '')":     "e.meta.client is missing",
		"source.author != ''":                     "source.author is missing",
		"all(sub_agents_used).tier > 1":           "all(...).tier is missing",
		"output[role] == 1":                       `the key "sender" is missing`,
		"word_count(input) > 0":                   "entry 1 (sender) has no input",
		"meta.client < 3":                         "meta.client has the wrong type for <",
		"output.parts * 2 == 1":                   "output.parts has the wrong type for *",
		"output.total.startsWith('a')":            "output.total has the wrong type for startsWith",
		"output.total":                            "it gives a value of type int, not true or false",
		"output.total.all(x, x)":                  "a loop needs a list or an object",
		"!mentions_any(output, output.NRDX)":      "needs a list of names",
		"!mentions_any(lineage, facts.conflicts)": "a value of type Entry cannot be read as text",
		"output.total / 0 == 1":                   "division by zero",
	} {
		finding := judge(t, expression, orderRun())
		assert.Equal(t, Unknown, finding.Result, expression)
		assert.Contains(t, finding.Reason, "successCriteria cannot be judged on entry 1 (sender): ", expression)
		assert.Contains(t, finding.Reason, want, expression)
	}
}

func TestSource(t *testing.T) {
	run := &evidence.Run{}
	a, b := logStep(run, "researcher", `"Oil rose"`), logStep(run, "researcher", `"Gas fell"`)
	delivery := logStep(run, "sender", `"x"`, a)
	assert.Equal(t, Pass, judge(t, "source.contains('Oil')", run).Result)

	delivery.Consumes = []*evidence.Step{a, b}
	assert.Equal(t, Pass, judge(t, "source == ['Oil rose', 'Gas fell'] && !mentions_any(source, ['rose gas'])", run).Result)
	assert.Contains(t, judge(t, "source.contains('Oil')", run).Reason, "source is a list of 2 outputs")

	b.Output = nil
	assert.Contains(t, judge(t, "word_count(source) > 0", run).Reason, "entry 1 (researcher) has no output")
}

func TestNoSubAgentsIsAnEmptyList(t *testing.T) {
	assert.Equal(t, Pass, judge(t, "all(sub_agents_used).composite_score >= 60", deliveries(`1`)).Result)
}

func TestUnreadableEvidenceIsUnknown(t *testing.T) {
	assert.Contains(t, judge(t, "output == 1", deliveries(`{`)).Reason, "not JSON")
	assert.Contains(t, judge(t, "output == 1", deliveries(`[1e999]`)).Reason, "too large")
}

func TestAReasonNeverCarriesControlCharactersFromEvidence(t *testing.T) {
	for _, expression := range []string{"meta[output] == 1", "'a'.matches(output)", "timestamp(output) < ended"} {
		finding := judge(t, expression, deliveries(`"(\u001b[2J"`))
		require.Equal(t, Unknown, finding.Result, expression)
		assert.NotContains(t, finding.Reason, "\x1b", expression)
	}
}
