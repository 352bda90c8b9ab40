package bench

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"reflect"
	"slices"

	"github.com/surety/surety/internal/textfile"
	"github.com/surety/surety/internal/yamldoc"
)

// blank may stand between objects. Joining two files leaves a byte order mark there.
const blank = " \t\n,\ufeff\u00a0"

// object is a JSON object whose values are not yet read.
type object map[string]json.RawMessage

// eachObject visits the objects of JSON Lines, or of a JSON array. Its errors begin "name:line:".
func eachObject(name string, data []byte, visit func(object) error) error {
	text, err := textfile.Decode(data)
	if bad, ok := errors.AsType[*textfile.Error](err); ok {
		return fmt.Errorf("%s:%d: %s", name, bad.Line, bad.Cause)
	}
	at := func(rest []byte, err error) error {
		return fmt.Errorf("%s:%d: %w", name, 1+bytes.Count(text[:len(text)-len(rest)], []byte("\n")), err)
	}
	rest, inArray := bytes.CutPrefix(bytes.TrimLeft(text, blank), []byte("["))
	for rest = bytes.TrimLeft(rest, blank); len(rest) > 0; rest = bytes.TrimLeft(rest, blank) {
		if inArray && rest[0] == ']' {
			rest, inArray = rest[1:], false
			continue
		}
		if rest[0] != '{' {
			line, _, _ := bytes.Cut(rest, []byte("\n"))
			return at(rest, fmt.Errorf("expected a JSON object, which starts with {, and found %.30q", line))
		}
		var raw json.RawMessage
		err := json.NewDecoder(bytes.NewReader(rest)).Decode(&raw)
		if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
			return at(rest[syntax.Offset-1:], fmt.Errorf("invalid JSON: %w", err))
		}
		if errors.Is(err, io.ErrUnexpectedEOF) {
			err = errors.New("the file ends inside this object: is it cut short?")
		}
		var o object
		if err == nil {
			err = o.UnmarshalJSON(raw)
		}
		if err == nil {
			err = visit(o)
		}
		if err != nil {
			return at(rest, err)
		}
		rest = rest[len(raw):]
	}
	if inArray {
		return at(rest, errors.New("the array is never closed: is the file cut short?"))
	}
	return nil
}

// UnmarshalJSON refuses a repeated key, which could flip a label, and drops a null, which exporters write for what they lack.
func (o *object) UnmarshalJSON(data []byte) error {
	decoder := json.NewDecoder(bytes.NewReader(data))
	if token, _ := decoder.Token(); token != json.Delim('{') {
		return fmt.Errorf("expected an object, found %.30s", data)
	}
	*o = object{}
	for decoder.More() {
		token, err := decoder.Token()
		if err != nil {
			return err
		}
		key := fmt.Sprint(token)
		if o.has(key) {
			return fmt.Errorf("the key %.60q appears twice", key)
		}
		var value json.RawMessage
		if err := decoder.Decode(&value); err != nil {
			return err
		}
		if string(value) != "null" {
			(*o)[key] = value
		}
	}
	return nil
}

func (o object) has(key string) bool { return o[key] != nil }

func (o object) keys() []string { return slices.Sorted(maps.Keys(o)) }

// fields says where the value of each key goes.
type fields map[string]any

// read fills in the fields that are present, and requires those named. It ignores other keys.
func (o object) read(into fields, required ...string) error {
	for _, key := range required {
		if !o.has(key) {
			return fmt.Errorf("%q is missing", key)
		}
	}
	for _, key := range slices.Sorted(maps.Keys(into)) {
		if !o.has(key) {
			continue
		}
		err := json.Unmarshal(o[key], into[key])
		if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
			err = fmt.Errorf("expected %s, found %.30s", describe(mismatch.Type), o[key])
		}
		if err != nil {
			return fmt.Errorf("%s: %w", key, err)
		}
	}
	return nil
}

// readOnly is read for our own format, where an unknown key is a mistake.
func (o object) readOnly(into fields, required ...string) error {
	for _, key := range o.keys() {
		if into[key] == nil {
			return fmt.Errorf("unknown key %.60q: %s", key, yamldoc.Suggest(key, slices.Sorted(maps.Keys(into))))
		}
	}
	return o.read(into, required...)
}

func describe(t reflect.Type) string {
	if t.Kind() == reflect.Slice {
		return "a list"
	}
	return "text in quotes"
}

// word is a name or a label: text without the spaces around it, or a number as it is spelled.
type word string

func (w *word) UnmarshalJSON(data []byte) error {
	var digits json.Number
	if json.Unmarshal(data, &digits) == nil {
		*w = word(digits)
		return nil
	}
	var text string
	err := json.Unmarshal(data, &text)
	*w = word(bytes.TrimSpace([]byte(text)))
	return err
}

// number may be in quotes, as some exporters write it.
type number float64

func (n *number) UnmarshalJSON(data []byte) error {
	if json.Unmarshal(bytes.Trim(data, `"`), (*float64)(n)) != nil {
		return fmt.Errorf("expected a number, found %.30s", data)
	}
	return nil
}

func texts(words []word) (list []string) {
	for _, w := range words {
		list = append(list, string(w))
	}
	return list
}
