package jury

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// Kind says what a question asks.
type Kind string

// The kinds of question.
const (
	Faithfulness Kind = "faithfulness" // does Source support what Output claims?
	Criterion    Kind = "criterion"    // which grade of Scale does Output earn under Criterion?
	Origin       Kind = "origin"       // in which entry of Lineage did the breach of Promise begin?
)

// Question is all that a model is shown. It sets only the fields of its kind.
type Question struct {
	Kind Kind `json:"kind"`

	// Source and Output are for Faithfulness and Criterion.
	Source string `json:"source,omitempty"`
	Output string `json:"output,omitempty"`

	// Criterion is the standard in words, and Scale its grades from worst to best.
	Criterion string   `json:"criterion,omitempty"`
	Scale     []string `json:"scale,omitempty"`

	// Promise is the promise that was broken, Failing the label of the entry that broke it,
	// and Lineage that entry and its ancestors in log order.
	Promise string  `json:"promise,omitempty"`
	Failing string  `json:"failing,omitempty"`
	Lineage []Entry `json:"lineage,omitempty"`
	// Fault is the words of the failing entry that broke the promise, if they are known. A lineage cannot be
	// asked in parts without it. Only the parts show it, so only their keys cover it.
	Fault string `json:"fault,omitempty"`

	// Statements may go with any kind. The model reads them, but cannot quote them as evidence.
	Statements []Statement `json:"statements,omitempty"`

	// A part of a split question has a note to the model, and may have asides.
	note   string
	asides []aside
}

// Entry is one step of work in a lineage.
type Entry struct {
	Label    string   `json:"label"` // unique in the lineage
	Role     string   `json:"role"`
	Consumes []string `json:"consumes,omitempty"` // labels of other entries
	// Input counts as received only if the entry consumed nothing, since it is the entry's own word.
	Input string `json:"input,omitempty"`
	// Notes are whatever else it logged. They never count as received, and are left out if they do not fit.
	Notes  string `json:"notes,omitempty"`
	Output string `json:"output,omitempty"`
}

// inputAndNotes is the text of the entry's input block.
func (e Entry) inputAndNotes() string {
	if e.Notes == "" {
		return e.Input
	}
	return strings.TrimSpace(e.Input + "\n\n" + e.Notes)
}

// Statement is what one party says about the case.
type Statement struct {
	Party string `json:"party"`
	Text  string `json:"text"`
}

// Key is the SHA-256, in hex, of the question and PromptVersion. A round trip through JSON keeps it.
func (q Question) Key() string {
	hash := sha256.New()
	// Lengths come first, so that no two questions write the same bytes.
	write := func(texts ...string) {
		fmt.Fprintf(hash, "%d;", len(texts))
		for _, text := range texts {
			text = asStored(text)
			fmt.Fprintf(hash, "%d:%s", len(text), text)
		}
	}
	write("surety jury question", PromptVersion, string(q.Kind), q.Source, q.Output, q.Criterion, q.Promise, q.Failing)
	write(q.Scale...)
	write(strconv.Itoa(len(q.Lineage)))
	for _, entry := range q.Lineage {
		write(entry.Label, entry.Role, entry.inputAndNotes(), entry.Output)
		write(entry.Consumes...)
	}
	for _, statement := range q.Statements {
		write(statement.Party, statement.Text)
	}
	for _, a := range q.asides {
		write(q.note, a.name, a.text)
	}
	return hex.EncodeToString(hash.Sum(nil))
}

// asStored returns text as JSON carries it, with U+FFFD for each byte that is not UTF-8.
func asStored(text string) string {
	return string([]rune(text))
}

// Validate says what is wrong with a question that no seat would ask.
func (q Question) Validate() error {
	hasTexts := q.Source != "" || q.Output != ""
	hasCriterion := q.Criterion != "" || len(q.Scale) > 0
	hasLineage := q.Promise != "" || q.Failing != "" || q.Fault != "" || len(q.Lineage) > 0
	switch {
	case q.Kind == Faithfulness && !hasCriterion && !hasLineage:
		return nil
	case q.Kind == Criterion && !hasLineage:
		return q.validateCriterion()
	case q.Kind == Origin && !hasTexts && !hasCriterion:
		return q.validateLineage()
	case q.Kind == Faithfulness || q.Kind == Criterion || q.Kind == Origin:
		return fmt.Errorf("the %s question sets fields of another kind, which the model would not see", q.Kind)
	default:
		return fmt.Errorf("unknown kind of question %q", q.Kind)
	}
}

func (q Question) validateCriterion() error {
	if isBlank(q.Criterion) {
		return errors.New("the criterion is empty")
	}
	if len(q.Scale) < 2 {
		return errors.New("the scale needs at least two grades")
	}
	for i, grade := range q.Scale {
		if strings.TrimSpace(grade) == "" || slices.Contains(q.Scale[:i], grade) {
			return fmt.Errorf("grade %d of the scale is empty or repeated", i+1)
		}
	}
	return nil
}

func (q Question) validateLineage() error {
	if isBlank(q.Promise) {
		return errors.New("the promise is empty")
	}
	names := q.entryNames()
	if len(names) < len(q.Lineage) || names[""] != "" {
		return errors.New("each entry of the lineage needs a label of its own")
	}
	if names[q.Failing] == "" {
		return fmt.Errorf("the failing entry %q is not in the lineage", q.Failing)
	}
	for _, entry := range q.Lineage {
		for _, label := range entry.Consumes {
			if names[label] == "" {
				return fmt.Errorf("entry %q consumes %q, which is not in the lineage", entry.Label, label)
			}
		}
	}
	return nil
}

// noEntry is the model's answer when no entry is the origin.
const noEntry = "none"

// entryName is what the model calls the entry at index i. Labels may be long hashes or a party's own words.
func entryName(i int) string {
	return "entry-" + strconv.Itoa(i+1)
}

// entryNames maps each label of the lineage to its entryName.
func (q Question) entryNames() map[string]string {
	names := make(map[string]string, len(q.Lineage))
	for i, entry := range q.Lineage {
		names[entry.Label] = entryName(i)
	}
	return names
}

// originChoices lists the answers that an Origin question allows, in the order of the lineage.
func (q Question) originChoices() []string {
	choices := make([]string, 0, len(q.Lineage)+1)
	for i := range q.Lineage {
		choices = append(choices, entryName(i))
	}
	return append(choices, noEntry)
}
