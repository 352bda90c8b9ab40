package jury

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
)

// unwrap strips one think block and one code fence. It never searches for JSON,
// since the first object in a reply may be quoted evidence.
func unwrap(content string) string {
	content = strings.TrimSpace(content)
	if strings.HasPrefix(content, "<think>") {
		if _, after, closed := strings.Cut(content, "</think>"); closed {
			content = strings.TrimSpace(after)
		}
	}
	if inner, opened := strings.CutPrefix(content, "```"); opened {
		if inner, closed := strings.CutSuffix(inner, "```"); closed {
			return strings.TrimPrefix(strings.TrimPrefix(inner, "json"), "JSON")
		}
	}
	return content
}

// field is a key of a reply, and where its value goes.
type field struct {
	key    string
	target any // a *string, or a pointer to a slice
}

var errNotOneObject = errors.New("expected exactly one valid JSON object, with nothing before or after it")

// decodeObject reads exactly one object that has each field's key once, and no other.
// json.Unmarshal would let a repeated or wrong-case key overwrite a verdict.
func decodeObject(text string, fields ...field) error {
	decoder := json.NewDecoder(strings.NewReader(text))
	if token, err := decoder.Token(); err != nil || token != json.Delim('{') {
		return errNotOneObject
	}
	seen := make([]bool, len(fields))
	for decoder.More() {
		token, err := decoder.Token()
		key, isKey := token.(string)
		if err != nil || !isKey {
			return errNotOneObject
		}
		i := slices.IndexFunc(fields, func(f field) bool { return f.key == key })
		if i < 0 {
			return fmt.Errorf("the key %s is not in the format", cite(key))
		}
		if seen[i] {
			return fmt.Errorf("the key %q appears twice", key)
		}
		seen[i] = true
		if err := decoder.Decode(fields[i].target); err != nil {
			if _, mistyped := errors.AsType[*json.UnmarshalTypeError](err); mistyped {
				return fmt.Errorf("the value of %q is not of the type that the format shows", key)
			}
			return errNotOneObject
		}
	}
	if token, err := decoder.Token(); err != nil || token != json.Delim('}') {
		return errNotOneObject
	}
	if _, err := decoder.Token(); !errors.Is(err, io.EOF) {
		return errNotOneObject
	}
	if i := slices.Index(seen, false); i >= 0 {
		return fmt.Errorf("the key %q is missing", fields[i].key)
	}
	return nil
}
