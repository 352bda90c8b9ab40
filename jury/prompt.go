package jury

import (
	"encoding/json"
	"fmt"
	"strconv"
	"strings"
)

// markerLength is 96 bits of hex: nobody can write evidence that holds that much of its own hash.
const markerLength = 24

// prompt is a question in the words that a model gets.
type prompt struct {
	kind         Kind
	marker       string
	system, user string
	schema       json.RawMessage
}

func newPrompt(q Question) prompt {
	p := prompt{kind: q.Kind, marker: unlabelled(q).Key()[:markerLength]}
	var task, reminder, schema string
	var blocks []string
	switch q.Kind {
	case Faithfulness:
		task, reminder, schema = faithfulnessTask, faithfulnessReminder, faithfulnessSchema
		blocks = []string{p.block("source", q.Source), p.block("output", q.Output)}
	case Criterion:
		task, reminder, schema = criterionTask, criterionReminder, fmt.Sprintf(criterionSchema, jsonList(q.Scale))
		blocks = []string{
			p.block("criterion", q.Criterion), p.block("scale", jsonList(q.Scale)),
			p.block("source", q.Source), p.block("output", q.Output),
		}
	case Origin:
		task, reminder, schema = originTask, originReminder, fmt.Sprintf(originSchema, jsonList(q.originChoices()))
		blocks = p.lineageBlocks(unlabelled(q))
	}
	for i, statement := range q.Statements {
		text := fmt.Sprintf("party: %q\n%s", asStored(statement.Party), statement.Text)
		blocks = append(blocks, p.block("statement-"+strconv.Itoa(i+1), text))
	}
	// The marker comes last, so that a server can cache all that stands before it.
	p.system = commonRules + task + "\n\nThe code is " + p.marker + "."
	p.user = strings.Join(blocks, "") + "That is all the evidence. Reply with the JSON object. " + reminder
	p.schema = json.RawMessage(schema)
	return p
}

// unlabelled returns the question with each label replaced by its entryName. A label is no evidence,
// so the same work makes the same prompt whatever its entries' hashes are.
func unlabelled(q Question) Question {
	names := q.entryNames()
	lineage := make([]Entry, len(q.Lineage))
	for i, entry := range q.Lineage {
		consumed := make([]string, len(entry.Consumes))
		for j, label := range entry.Consumes {
			consumed[j] = names[label]
		}
		entry.Label, entry.Consumes = entryName(i), consumed
		lineage[i] = entry
	}
	q.Lineage, q.Failing = lineage, names[q.Failing]
	return q
}

func (p prompt) lineageBlocks(q Question) []string {
	var list strings.Builder
	var texts []string
	for _, entry := range q.Lineage {
		fmt.Fprintf(&list, "%s: role %q, consumed %s\n", entry.Label, asStored(entry.Role), jsonList(entry.Consumes))
		if input := entry.inputAndNotes(); input != "" {
			texts = append(texts, p.block(entry.Label+".input", input))
		}
		texts = append(texts, p.block(entry.Label+".output", entry.Output))
	}
	return append([]string{p.block("promise", q.Promise), p.block("lineage", list.String()+"The failing entry is "+q.Failing+".")}, texts...)
}

func (p prompt) block(name, text string) string {
	return fmt.Sprintf("<<BEGIN %[1]s %[2]s>>\n%[3]s\n<<END %[1]s %[2]s>>\n\n", name, p.marker, unpadded(asStored(text)))
}

// corrected tells the model what was wrong with its last reply. The problem may cite evidence, so it is fenced too.
func (p prompt) corrected(problem string) prompt {
	p.user += "\n\nYour last reply was refused. The problem block says why.\n\n" +
		p.block("problem", strings.ReplaceAll(problem, p.marker, "")) +
		"Write the whole JSON object again, without that mistake. Change no verdict just to be rid of it."
	return p
}

func jsonList(texts []string) string {
	items := make([]string, len(texts))
	for i, text := range texts {
		item, _ := json.Marshal(asStored(text)) // a string always encodes
		items[i] = string(item)
	}
	return "[" + strings.Join(items, ", ") + "]"
}
