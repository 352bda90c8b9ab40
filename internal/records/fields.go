package records

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/yamldoc"
)

// format is the version of a record, which need not give it.
const format = "1"

var (
	allKeys = []string{"format", "kind", "role", "id", "started", "ended", "run", "consumes", "input", "output", "meta", "name", "value"}

	keysOf = map[evidence.Kind][]string{
		evidence.KindWork:  {"format", "kind", "role", "id", "started", "ended", "run", "consumes", "input", "output", "meta"},
		evidence.KindFact:  {"format", "kind", "role", "id", "started", "ended", "name", "value"},
		evidence.KindClose: {"format", "kind", "role", "id", "started", "ended", "run"},
	}
	requiredOf = map[evidence.Kind][]string{
		evidence.KindWork:  {"run", "ended"},
		evidence.KindFact:  {"name", "value"},
		evidence.KindClose: {"run"},
	}
	// hints say what a missing key holds, where its name does not.
	hints = map[string]string{
		"run":   `, the name of its run, such as "week-1"`,
		"ended": `, the time at which the step ended, such as "2026-04-06T10:00:00Z"`,
	}
)

// find returns the field with the key. Exporters write null for what they lack, so a null
// counts as absent.
func (o object) find(key string) (field, bool) {
	for _, f := range o.fields {
		if f.key == key && !f.null() {
			return f, true
		}
	}
	return field{}, false
}

// positionOf falls back on the record's own position where the key is absent.
func (o object) positionOf(key string) Position {
	if f, ok := o.find(key); ok {
		return f.position
	}
	return o.position
}

// kind returns the record's kind, once its keys are found to fit that kind.
func (o object) kind() (evidence.Kind, error) {
	if f, ok := o.find("format"); ok && string(f.value) != format {
		return "", f.position.errorf("the record has format %.20s, and this version of surety reads format %s", f.value, format)
	}
	for i, f := range o.fields {
		if !slices.Contains(allKeys, f.key) {
			return "", f.position.errorf("%w", unknown("key", f.key, allKeys))
		}
		if slices.ContainsFunc(o.fields[:i], func(earlier field) bool { return earlier.key == f.key }) {
			return "", f.position.errorf("the key %q appears twice", f.key)
		}
	}
	kind := evidence.KindWork
	if f, ok := o.find("kind"); ok {
		text, err := f.text()
		if err != nil {
			return "", f.errorFor(err)
		}
		if kind = evidence.Kind(strings.ToLower(text)); keysOf[kind] == nil {
			return "", f.position.errorf("%w", unknown("kind", text, []string{"work", "fact", "close"}))
		}
	}
	for _, f := range o.fields {
		if !f.null() && !slices.Contains(keysOf[kind], f.key) {
			return "", f.position.errorf("a record of kind %q takes no %q", kind, f.key)
		}
	}
	for _, key := range requiredOf[kind] {
		if _, ok := o.find(key); !ok {
			return "", o.position.errorf("a record of kind %q needs %q%s", kind, key, hints[key])
		}
	}
	return kind, nil
}

func (f field) null() bool { return string(f.value) == "null" }

func (f field) errorFor(err error) error { return f.position.errorf("%s: %w", f.key, err) }

// text reads a string without the spaces around it, or a number as it is spelled.
func (f field) text() (string, error) {
	var text string
	if !f.null() && json.Unmarshal(f.value, &text) == nil {
		return strings.TrimSpace(text), nil
	}
	var number json.Number
	if !f.null() && json.Unmarshal(f.value, &number) == nil {
		return number.String(), nil
	}
	return "", fmt.Errorf("want text in quotes, not %.30s", f.value)
}

func (f field) name() (string, error) {
	name, err := f.text()
	if err != nil {
		return "", err
	}
	return name, evidence.CheckName(name)
}

// labels reads a list of ids, or one alone.
func (f field) labels() ([]string, error) {
	var items []json.RawMessage
	if json.Unmarshal(f.value, &items) != nil {
		items = []json.RawMessage{f.value}
	}
	if len(items) > evidence.MaxConsumes {
		return nil, fmt.Errorf("it lists %d ids, and the limit is %d", len(items), evidence.MaxConsumes)
	}
	labels := make([]string, len(items))
	for i, item := range items {
		var err error
		if labels[i], err = (field{value: item}).name(); err != nil {
			return nil, err
		}
	}
	return labels, nil
}

// payload drops only the space between tokens, so a file's layout does not reach the log.
func (f field) payload() (json.RawMessage, error) {
	var compact bytes.Buffer
	if err := json.Compact(&compact, f.value); err != nil {
		return nil, err
	}
	if compact.Len() > evidence.MaxPayloadBytes {
		return nil, errTooLarge
	}
	return compact.Bytes(), evidence.CheckPayload(compact.Bytes())
}

var errTooLarge = fmt.Errorf("%w: a record's payloads may total %d MiB", evidence.ErrTooLarge, evidence.MaxPayloadBytes>>20)

// unknown says that the word is not among the known ones, and names the nearest.
func unknown(what, word string, known []string) error {
	return fmt.Errorf("unknown %s %.60q: %s", what, word, yamldoc.Suggest(word, known))
}
