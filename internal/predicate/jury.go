package predicate

import (
	"encoding/json"
	"fmt"
	"strconv"
	"strings"

	"cel.dev/cel-go/common/types"
	"cel.dev/cel-go/common/types/ref"
	"cel.dev/cel-go/common/types/traits"

	"github.com/surety/surety/internal/predicate/text"
)

// Question is one call of jury_score: the text that a model must judge.
type Question struct{ Criterion, Source, Output string }

// Scores are the answers so far, from 0 to 1. Any other value is no answer.
type Scores map[Question]float64

// jury answers jury_score for one judging. An open question is a CEL unknown whose id is its
// place in open, so CEL itself works out which questions the result depends on.
type jury struct {
	opaque
	scores Scores
	open   []Question
	ids    map[Question]int64
}

func newJury(scores Scores) *jury {
	return &jury{opaque: opaque{juryType}, scores: scores, ids: map[Question]int64{}}
}

func juryScore(args ...ref.Val) ref.Val {
	criterion, source, output, j := args[0].(types.String), args[1], args[2], args[3].(*jury)
	for _, value := range []ref.Val{source, output} {
		if _, err := stringsIn(value); err != nil {
			return types.WrapErr(err)
		}
	}
	// An output with no claims has no false ones, but saying nothing must not be a way to pass.
	if isEmpty(output) {
		return types.Double(0)
	}
	return j.score(Question{Criterion: string(criterion), Source: render(source), Output: render(output)})
}

func (j *jury) score(question Question) ref.Val {
	if score, ok := j.scores[question]; ok && score >= 0 && score <= 1 {
		return types.Double(score)
	}
	id, ok := j.ids[question]
	if !ok {
		id = int64(len(j.open))
		j.ids[question] = id
		j.open = append(j.open, question)
	}
	return types.NewUnknown(id, nil)
}

// behind returns the questions that an unknown waits for.
func (j *jury) behind(unknown *types.Unknown) []Question {
	var questions []Question
	for _, id := range unknown.IDs() {
		questions = append(questions, j.open[id])
	}
	return questions
}

func isEmpty(value ref.Val) bool {
	for leaf := range leaves(value) {
		if leaf != types.NullValue && !text.Blank(scalarText(leaf)) {
			return false
		}
	}
	return true
}

// render writes a value for a model. Strings are never escaped, so that a quotation of one
// is found in the text exactly.
func render(value ref.Val) string {
	var parts []string
	switch value := value.(type) {
	case traits.Lister:
		for _, item := range itemsOf(value) {
			parts = append(parts, render(item))
		}
		return strings.Join(parts, "\n\n")
	case traits.Mapper:
		return strings.Join(appendFields(nil, "", value), "\n")
	}
	return scalarText(value)
}

// appendFields adds a line such as "items[0].name: value" for each leaf.
func appendFields(lines []string, path string, value ref.Val) []string {
	if path != "" && isContainer(value) && length(value) == 0 {
		return append(lines, path+": (none)")
	}
	switch value := value.(type) {
	case traits.Lister:
		for i, item := range itemsOf(value) {
			lines = appendFields(lines, fmt.Sprintf("%s[%d]", path, i), item)
		}
	case traits.Mapper:
		if path != "" {
			path += "."
		}
		for _, key := range sortedKeys(value) {
			lines = appendFields(lines, path+scalarText(key), value.Get(key))
		}
	default:
		lines = append(lines, path+": "+scalarText(value))
	}
	return lines
}

func scalarText(value ref.Val) string {
	switch value := value.(type) {
	case types.String:
		return string(value)
	case types.Null:
		return "null"
	case types.Double:
		return strconv.FormatFloat(float64(value), 'f', -1, 64)
	}
	return fmt.Sprint(value.Value())
}

// Text writes a payload as jury_score shows it to a model. An absent one is empty.
func Text(payload json.RawMessage) string {
	value, err := parseJSON(payload)
	if err != nil {
		return string(payload)
	}
	return render(value)
}
