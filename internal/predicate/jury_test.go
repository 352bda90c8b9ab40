package predicate

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/surety/surety/internal/evidence"
)

const (
	faithful = "jury_score('faithfulness', source, output) >= 0.85"
	polite   = "jury_score('tone', source, output) >= 1"
)

func about(output string) Question {
	return Question{Criterion: Faithfulness, Source: "the source", Output: output}
}

func TestOnlyQuestionsThatMatterAreAsked(t *testing.T) {
	tone := Question{Criterion: "tone", Source: "the source", Output: "a"}
	for expression, want := range map[string][]Question{
		faithful + " || true":                           nil,
		faithful + " && false":                          nil,
		faithful + " && " + faithful:                    {about("a")},
		faithful + " && " + polite:                      {about("a"), tone},
		"(" + faithful + " || true) && " + polite:       {tone},
		faithful + " && meta.absent":                    {about("a")},
		"['x', 'y', 'x'].all(output, " + faithful + ")": {about("x"), about("y")},
		"jury_score('tone', source, output) * 2 == 2":   {tone},
	} {
		finding := judge(t, expression, deliveries(`"a"`))
		assert.Equal(t, want, finding.Questions, expression)
		assert.Equal(t, want != nil, finding.Result == Undecided, expression)
	}
}

func TestAnswers(t *testing.T) {
	p := mustCompile(t, Spec{SuccessCriteria: faithful})
	a, b, c := about("a"), about("b"), about("c")
	run := deliveries(`"a"`, `"b"`, `"a"`, `"c"`)
	for name, test := range map[string]struct {
		scores    Scores
		result    Result
		subject   *evidence.Step
		questions []Question
	}{
		"none":                        {nil, Undecided, nil, []Question{a, b, c}},
		"all good":                    {Scores{a: 1, b: 0.85, c: 0.9}, Pass, nil, nil},
		"an earlier one may yet fail": {Scores{b: 0}, Fail, run.Steps[1], []Question{a}},
		"the first fails":             {Scores{a: 0.84}, Fail, run.Steps[0], nil},
		"scores out of range":         {Scores{a: math.NaN(), b: -1, c: 85}, Undecided, nil, []Question{a, b, c}},
	} {
		finding := p.Judge(run, test.scores)
		assert.Equal(t, test.result, finding.Result, name)
		assert.Equal(t, test.subject, finding.Subject, name)
		assert.Equal(t, test.questions, finding.Questions, name)
	}
}

func TestAnAbsentOutputIsUnknownWhileAnyOtherMayYetFail(t *testing.T) {
	finding := judge(t, faithful, deliveries(``, `"a"`))
	assert.Equal(t, Unknown, finding.Result)
	assert.Equal(t, []Question{about("a")}, finding.Questions)
}

func TestAnEmptyOutputScoresZeroWithoutAModel(t *testing.T) {
	for _, output := range []string{`""`, `" \n\u200b"`, `null`, `[]`, `{"summary": "", "points": []}`} {
		assert.Equal(t, Fail, judge(t, faithful, deliveries(output)).Result, output)
		assert.Equal(t, Pass, judge(t, "jury_score('tone', source, output) == 0", deliveries(output)).Result, output)
	}
	assert.Equal(t, Undecided, judge(t, faithful, deliveries(`{"total": 0}`)).Result)
}

func TestQuestionsAreQuotableText(t *testing.T) {
	run := &evidence.Run{}
	a, b := logStep(run, "researcher", `"Oil rose."`), logStep(run, "researcher", `{"gas": -0.5}`)
	logStep(run, "sender", `{"z": "He said \"up\" & <left>", "a": {"n": [1, true, null], "none": []}}`, a, b)
	assert.Equal(t, []Question{{
		Criterion: Faithfulness,
		Source:    "Oil rose.\n\ngas: -0.5",
		Output:    "a.n[0]: 1\na.n[1]: true\na.n[2]: null\na.none: (none)\nz: He said \"up\" & <left>",
	}}, judge(t, faithful, run).Questions)
}
