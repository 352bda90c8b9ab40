package predicate

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func refusal(t *testing.T, spec Spec) *ExprError {
	t.Helper()
	_, err := Compile(spec, testScope)
	var mistake *ExprError
	require.ErrorAs(t, err, &mistake, "%+v", spec)
	return mistake
}

func TestCompileNamesTheMistakeAndItsPlace(t *testing.T) {
	// ‸ marks where the error must point.
	for marked, want := range map[string]string{
		"‸ ":                                          "empty",
		"‸word_count(output)":                         "must be true or false",
		"role == ‸== 'a'":                             "Syntax error",
		"elapsed < duration(‸'2d')":                   "write '48h'",
		"elapsed < duration(‸'1.5 weeks')":            "write '252h'",
		"elapsed < duration(‸'soon')":                 "the units are",
		"ended < timestamp(‸'2026-04-06')":            "not a timestamp",
		"output.matches(‸'(')":                        "RE2",
		"matches(output, ‸'(?=a)')":                   "RE2",
		"ended.getHours(‸'Local') < 9":                "unknown time zone",
		"'a' in ‸facts.conflict":                      `did you mean "conflicts"?`,
		"'a' in ‸facts['other']":                      `"other" is not declared`,
		"has(‸facts.other)":                           "not declared",
		"‸facts.?other.hasValue()":                    "not declared",
		"‸facts.other.all(facts, facts.a)":            "not declared",
		"jury_score(‸'tones', source, output) > 0":    `did you mean "tone"?`,
		"jury_score(‸role, source, output) > 0":       "in quotes",
		"jury_score‸('tone', output) > 0":             "three arguments",
		"lineage.all(e, e‸.rol == 'a')":               `did you mean "role"?`,
		"'é😀' != '' &&\n  ‸outpt == 'a'":              `did you mean "output"?`,
		"'é😀' != '' &&\n  ‸facts.nope":                "not declared",
		"mention_any‸(output, ['a'])":                 `did you mean "mentions_any"?`,
		"role ‸== 3":                                  "never equals",
		"role ‸in [1, 2]":                             "never equals",
		"elapsed ‸< 36":                               "< cannot be applied to (duration, int)",
		"all‸(sub_agents_used).active":                "one side of a comparison",
		"schema_valid(output, ‸'Summary')":            "without quotes",
		"schema_valid(output, ‸Broken)":               "not a JSON Schema",
		"schema_valid(output, Absent) && ‸nonsense":   "unknown name",
		strings.Repeat(" ", maxExpression) + "‸false": "the limit is 8192",
	} {
		before, after, _ := strings.Cut(marked, "‸")
		mistake := refusal(t, Spec{SuccessCriteria: before + after})
		assert.Contains(t, mistake.Message, want, marked)
		assert.Equal(t, utf8.RuneCountInString(before), mistake.Offset, marked)
		assert.Equal(t, "successCriteria", mistake.Field)
		assert.Empty(t, mistake.MissingSchema, marked)
	}
}

func TestOnlySuccessCriteriaMayAskTheJury(t *testing.T) {
	const asks = "jury_score('tone', source, output) > 0.5"
	assert.Equal(t, "when", refusal(t, Spec{SuccessCriteria: "true", When: asks}).Field)
	assert.Equal(t, "defect", refusal(t, Spec{SuccessCriteria: "true", Defect: asks}).Field)
	assert.True(t, mustCompile(t, Spec{SuccessCriteria: asks}).AsksJury())
	assert.False(t, mustCompile(t, Spec{SuccessCriteria: "role != 'jury_score'"}).AsksJury())
}

func TestAnUndefinedSchemaIsAGapOnlyWhenNothingElseIsWrong(t *testing.T) {
	spec := Spec{SuccessCriteria: "schema_valid(output, SummarySchema)"}
	assert.Equal(t, "SummarySchema", refusal(t, spec).MissingSchema)

	spec.Defect = "nonsense"
	assert.EqualError(t, refusal(t, spec), `defect, character 1: unknown name "nonsense"`)
}

func TestCheckSchema(t *testing.T) {
	file := filepath.Join(t.TempDir(), "other.json")
	require.NoError(t, os.WriteFile(file, []byte(`{}`), 0o600))

	require.NoError(t, CheckSchema(testScope.Schemas["Summary"]))
	require.NoError(t, CheckSchema(raw(`{"$schema": "http://json-schema.org/draft-07/schema#"}`)))
	for document, want := range map[string]string{
		`{"$ref": "file://` + filepath.ToSlash(file) + `"}`: "outside the pact",
		`{"$ref": "other.json"}`:                            `"other.json", outside the pact`,
		`{"$ref": "#/$defs/absent"}`:                        "not found",
		`{"required": "total"}`:                             "/required",
		`{`:                                                 "not JSON",
	} {
		assert.ErrorContains(t, CheckSchema(raw(document)), want, document)
	}
}

func FuzzCompileAndJudge(f *testing.F) {
	for _, seed := range []string{
		"all(sub_agents_used).a.b >= 60", "source.x == 1.0", "lineage.all(e, has(e.meta.x))", "jury_score('tone', 1, output) > 0",
		"mentions_any(output, facts.conflicts)", "schema_valid(output, Summary)", "output.map(k, k) == []", "facts[", "Entry{}.role == ''",
	} {
		f.Add(seed, `{"x": [1, "NRDX", null]}`)
	}
	f.Fuzz(func(t *testing.T, expression, output string) {
		p, err := Compile(Spec{SuccessCriteria: expression}, testScope)
		if err != nil {
			assert.LessOrEqual(t, refusal(t, Spec{SuccessCriteria: expression}).Offset, utf8.RuneCountInString(expression))
			return
		}
		run := deliveries(output)
		finding := p.Judge(run, nil)
		assert.NotContains(t, finding.Reason, "internal error")
		assert.Equal(t, finding, p.Judge(run, nil))
	})
}
