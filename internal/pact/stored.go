package pact

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"strconv"
	"strings"

	"github.com/gowebpki/jcs"

	"github.com/surety/surety/internal/textfile"
	"github.com/surety/surety/internal/yamldoc"
)

// canonical returns a value as RFC 8785 JSON.
func canonical(value any) ([]byte, error) {
	data, err := json.Marshal(value)
	if err == nil {
		data, err = jcs.Transform(data)
	}
	if err != nil {
		return nil, fmt.Errorf("write canonical JSON: %w", err)
	}
	return data, nil
}

// mistakenForBundle names the other files that people give in place of a bundle.
func mistakenForBundle(root *yamldoc.Node) string {
	has := func(key string) bool {
		_, found := root.Find(key)
		return found
	}
	switch {
	case has("pact") && !has("format"):
		return "this is a pact file, and not a bundle: `surety pact propose` makes a bundle of it"
	case has("signer") && !has("pact"):
		return "this is a signature, and not a bundle: give the bundle first"
	}
	return ""
}

// readStored reads a JSON file that another party wrote into value, and returns its canonical form.
//
// Layout and encoding are free, but the file must hold exactly what value would be written as.
// That one rule refuses unknown keys, keys in another letter case, nulls and second spellings, so
// no two readers can take the same file in different ways.
func readStored(file string, data []byte, what string, value any) (*yamldoc.Document, []byte, error) {
	doc, err := yamldoc.Parse(file, data)
	if err != nil {
		return nil, nil, err
	}
	refuse := func(at *yamldoc.Node, format string, args ...any) (*yamldoc.Document, []byte, error) {
		return nil, nil, yamldoc.Problems{{File: file, Position: at.Position(), Message: fmt.Sprintf(format, args...)}}
	}
	text, err := textfile.Decode(data)
	format, found := doc.Root.Find("format")
	if mistake := mistakenForBundle(doc.Root); what == "bundle" && mistake != "" {
		return refuse(doc.Root, "%s", mistake)
	}
	if err != nil || !found || !json.Valid(text) {
		return refuse(doc.Root, `this is not a %s, which is JSON with a "format" key`, what)
	}
	if err := checkFormat(format.Int(Format)); err != nil {
		return refuse(format, "%v", err)
	}
	given, err := jcs.Transform(bytes.TrimSpace(text))
	if err != nil {
		return refuse(doc.Root, "not a valid %s: %v", what, err)
	}
	// The canonical form is what is read, so that files with one hash have one meaning.
	if err := json.Unmarshal(given, value); err != nil {
		if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
			at, _ := doc.Root.Find(strings.Split(wrong.Field, ".")...)
			return refuse(at, "not a valid %s: %s cannot be this %.60s", what, wrong.Field, wrong.Value)
		}
		return refuse(doc.Root, "not a valid %s: %v", what, err)
	}
	written, err := canonical(value)
	if err != nil {
		return refuse(doc.Root, "not a valid %s: %v", what, err)
	}
	if !bytes.Equal(given, written) {
		steps := difference(tree(given), tree(written))
		at, found := doc.Root.Find(steps...)
		if !found {
			return refuse(at, "not a valid %s: %.200s is missing", what, strings.Join(steps, "."))
		}
		return refuse(at, "not a valid %s: %.200s is unknown, or is not as Surety writes it", what, strings.Join(steps, "."))
	}
	return doc, written, nil
}

func tree(canonical []byte) (value any) {
	_ = json.Unmarshal(canonical, &value) // canonical JSON is valid
	return value
}

// difference returns the path to a place where two unequal JSON values differ.
func difference(a, b any) []string {
	as, bs := children(a), children(b)
	for _, key := range append(sortedKeys(as), sortedKeys(bs)...) {
		x, inA := as[key]
		y, inB := bs[key]
		if inA != inB {
			return []string{key}
		}
		if !reflect.DeepEqual(x, y) {
			return append([]string{key}, difference(x, y)...)
		}
	}
	return nil
}

func children(value any) map[string]any {
	items, isList := value.([]any)
	if !isList {
		fields, _ := value.(map[string]any)
		return fields
	}
	byIndex := make(map[string]any, len(items))
	for i, item := range items {
		byIndex[strconv.Itoa(i)] = item
	}
	return byIndex
}
