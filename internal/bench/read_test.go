package bench

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/jury"
)

// These fixtures have the form of the public sets, and words of our own.
const (
	summEdits = `[
 {"id": "mill_og", "doc": "The mill shut in May.", "summary": "The mill shut.", "label": 1, "original_summary": "The mill shut.", "edit_types": []},
 {"id": "mill_1", "doc": "The mill shut in May.", "summary": "The mill opened.", "label": 0, "edit_types": ["antonym_swap"]}]`
	storySumm = `{"s1": {"label": 0, "story": "Ada rowed home.", "summary": ["Ada swam.", "She got home."], "errors": [0, 1]},
 "s2": {"label": 1, "story": "Ada rowed home.", "summary": ["Ada rowed."]}}`
	handCrafted = `{"question": "How tall is the tower?", "question_ID": "t", "ground_truth": "41 m", "mistake_agent": "Websurfer", "mistake_step": "2",
 "history": [{"role": "human", "content": "How tall?"}, {"role": "Orchestrator (-> WebSurfer)", "content": "Look it up."}, {"role": "WebSurfer", "content": "It is 14 m."}]}`
	generated = `{"question": "Add 2 and 2.", "question_ID": "t", "mistake_agent": "Adder", "mistake_step": "0",
 "history": [{"role": "assistant", "name": "Adder", "content": "It is 5."}, {"role": "user", "name": "Checker", "content": "Agreed."}]}`

	ownScored = `{"id": "a", "label": "kept", "source": "The mill shut.", "output": "It shut."}`
	ownGraded = `{"id": "b", "kind": "criterion", "label": "broken", "criterion": "It is polite.", "output": "Go away.", "passMark": 0.5, "statements": [{"party": "p", "text": "t"}]}`
	ownOrigin = `{"id": "c", "kind": "origin", "label": "x", "promise": "It is true.", "lineage": [{"id": "x", "role": "writer", "output": "No."}, {"id": "y", "role": "sender", "consumes": ["x"]}]}`
	ownCases  = ownScored + "\n" + ownGraded + "\n" + ownOrigin + "\n"
)

func parse(text string) (*Set, error) {
	set := &Set{byID: map[string]int{}}
	if err := set.parse("cases", []byte(text)); err != nil {
		return nil, err
	}
	return set, set.linkTwins()
}

func mustParse(t *testing.T, text string) []Case {
	t.Helper()
	set, err := parse(text)
	require.NoError(t, err)
	return set.Cases
}

func folderOf(t *testing.T, files map[string]string) string {
	t.Helper()
	dir := t.TempDir()
	for name, text := range files {
		path := filepath.Join(dir, name)
		require.NoError(t, os.MkdirAll(filepath.Dir(path), 0o700))
		require.NoError(t, os.WriteFile(path, []byte(text), 0o600))
	}
	return dir
}

func TestPublicSetsShowAJudgeNoLabel(t *testing.T) {
	set, err := Load(folderOf(t, map[string]string{
		"Algorithm-Generated/1.json": generated, "Hand-Crafted/1.json": handCrafted, "storysumm.json": storySumm, "summedits.json": summEdits,
		"predicted_labels/judge.json": `{"s1": {"label": 1}}`, "._summedits.json": "\x00", "LICENSE": "text",
	}))
	require.NoError(t, err)
	assert.Equal(t, []string{"Who&When", "StorySumm", "SummEdits"}, set.Formats)
	summary := func(id, label, source, output string) Case {
		return Case{ID: id, Label: label, Group: source, Question: jury.Question{Kind: jury.Faithfulness, Source: source, Output: output}}
	}
	const promise = "The agents give the right answer to this task: "
	assert.Equal(t, []Case{
		{ID: "Algorithm-Generated/1", Group: "t", Agent: "Adder", Step: "step 0", Question: jury.Question{
			Kind: jury.Origin, Promise: promise + "Add 2 and 2.", Failing: "step 1", Lineage: []jury.Entry{
				{Label: "step 0", Role: "Adder", Output: "It is 5."},
				{Label: "step 1", Role: "Checker", Output: "Agreed.", Consumes: []string{"step 0"}},
			},
		}},
		{ID: "Hand-Crafted/1", Group: "t", Agent: "WebSurfer", Step: "step 2", Question: jury.Question{
			Kind: jury.Origin, Promise: promise + "How tall is the tower?", Failing: "step 2", Lineage: []jury.Entry{
				{Label: "step 1", Role: "Orchestrator", Output: "Look it up."},
				{Label: "step 2", Role: "WebSurfer", Output: "It is 14 m.", Consumes: []string{"step 1"}},
			},
		}},
		summary("s1", Broken, "Ada rowed home.", "Ada swam. She got home."),
		summary("s2", Kept, "Ada rowed home.", "Ada rowed."),
		summary("mill_og", Kept, "The mill shut in May.", "The mill shut."),
		summary("mill_1", Broken, "The mill shut in May.", "The mill opened."),
	}, set.Cases)
}

func TestOwnCases(t *testing.T) {
	cases := mustParse(t, ownCases)
	assert.Equal(t, Case{ID: "b", Group: "b", Label: Broken, PassMark: 0.5, Question: jury.Question{
		Kind: jury.Criterion, Criterion: "It is polite.", Scale: []string{"fail", "pass"}, Output: "Go away.",
		Statements: []jury.Statement{{Party: "p", Text: "t"}},
	}}, cases[1])
	assert.Equal(t, []string{"writer", "x", "y"}, []string{cases[2].Agent, cases[2].Step, cases[2].Question.Failing})

	for name, text := range map[string]string{
		"Windows":  "\ufeff" + strings.ReplaceAll(ownCases, "\n", "\r\n\r\n"),
		"an array": "[" + ownScored + ",\n" + ownGraded + ",\n" + ownOrigin + "]",
		"quoted":   strings.Replace(ownCases, `0.5`, `"0.5"`, 1),
		"loosely":  strings.Replace(ownCases, `"kept"`, `" Kept ", "twin": null, "format": 1`, 1),
	} {
		assert.Equal(t, cases, mustParse(t, text), name)
	}
}

func TestBadCasesAreRefusedWithTheirPlace(t *testing.T) {
	edit := func(from, to string) string { return strings.Replace(ownCases, from, to, 1) }
	for text, says := range map[string]string{
		"\n":                                 "cases holds no cases",
		"id,label\n":                         "cases:1: expected a JSON object",
		ownCases + ownScored:                 `cases:4: another case has the id "a"`,
		ownCases + `{"id": "d"`:              "cases:4: the file ends inside this object",
		ownCases + "\xff":                    "cases:4: byte 0xFF is not UTF-8",
		"[" + ownScored:                      "never closed",
		edit(`"b",`, "\"b\"\n\n"):            "cases:4: invalid JSON",
		edit(`"source"`, `"sorce"`):          `cases:1: unknown key "sorce": did you mean "source"?`,
		edit(`"label": "kept", `, ``):        `cases:1: "label" is missing`,
		edit(`"kept"`, `1`):                  `label: expected "kept" or "broken", found "1"`,
		edit(`"kept"`, `"kept", "label": 0`): `the key "label" appears twice`,
		edit(`"kept"`, `"kept", "format":2`): "reads cases of format 1",
		edit(`"It shut."`, `["It shut."]`):   "output: expected text in quotes",
		edit(`0.5`, `85`):                    "cases:2: passMark: expected a score above 0, up to 1",
		edit(`"kind": "criterion",`, ``):     `needs "kind"`,
		edit(`"origin"`, `"orign"`):          `did you mean "origin"?`,
		edit(`"label": "x"`, `"label": "z"`): "cases:3: label: expected the id of an entry",
		edit(`["x"]`, `["z"]`):               `cases:3: entry "y" consumes "z"`,
		edit(`"role": "sender", `, ``):       `entry 2 of the lineage: "role" is missing`,
		edit(`"kept"`, `"kept", "twin":"b"`): `its twin "b" must be a case of the same kind and label`,
		edit(`"kept"`, `"kept", "twin":"q"`): `its twin "q"`,

		strings.Replace(summEdits, `"label": 0`, `"label": 2`, 1):                                      "cases:3: label: expected 0 or 1",
		edit(`"lineage": [`, `"lineage": [`+strings.Repeat(`{"id": "e", "role": "r"},`, maxLineage-1)): "more entries than the limit",
	} {
		_, err := parse(text)
		assert.ErrorContains(t, err, says)
	}
}

func TestAFileOverTheLimitIsRefused(t *testing.T) {
	path := filepath.Join(folderOf(t, map[string]string{"big.json": ""}), "big.json")
	require.NoError(t, os.Truncate(path, maxFileBytes+1))
	_, err := Load(path)
	assert.ErrorContains(t, err, "larger than the limit of 64 MiB")
}

func FuzzCases(f *testing.F) {
	for _, seed := range []string{ownCases, summEdits, storySumm, handCrafted, generated} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		set, err := parse(text)
		if err != nil {
			assert.Regexp(t, `^(cases:\d+: |cases holds no|case ")`, err.Error())
			return
		}
		right := byRule("right", set.Cases, func(c Case) vote { return vote{outcome: c.truth(), step: c.Step} })
		report := Score(Sample(set.Cases, len(set.Cases), 1), []Judge{right}, 1, 1)
		assert.Equal(t, len(set.Cases), report.Seats[0].Finished)
		if report.Verdicts != nil {
			assert.Zero(t, report.Verdicts.Seats[0].FalseConvictions.Count+report.Verdicts.Seats[0].Misses.Count)
		}
	})
}

func TestSamplesAreBalancedNestedAndSeeded(t *testing.T) {
	var cases []Case
	for i := range 100 {
		cases = append(cases, Case{ID: fmt.Sprint(i), Label: map[bool]string{true: Kept, false: Broken}[i%5 == 0]})
	}
	all := Sample(cases, 1000, 7)
	assert.ElementsMatch(t, cases, all)
	for n := range 100 {
		sample := Sample(cases, n, 7)
		assert.Equal(t, all[:n], sample)
		assert.Len(t, those(sample, func(c Case) bool { return c.Label == Kept }), min(n/2, 20))
	}
	assert.Equal(t, all, Sample(append(cases[50:], cases[:50]...), 100, 7), "the order of the files does not matter")
	assert.NotEqual(t, all[:10], Sample(cases, 10, 8))
}
