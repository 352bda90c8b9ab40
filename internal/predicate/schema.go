package predicate

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"cel.dev/cel-go/common/types"
	"cel.dev/cel-go/common/types/ref"
	"cel.dev/cel-go/common/types/traits"
	"github.com/santhosh-tekuri/jsonschema/v6"
)

const schemaURL = "pact:///schema.json"

type schema struct {
	opaque
	compiled *jsonschema.Schema
}

// CheckSchema reports whether a JSON Schema compiles and refers to nothing outside itself.
func CheckSchema(document json.RawMessage) error {
	_, err := compileSchema(document)
	return err
}

func compileSchema(document json.RawMessage) (*schema, error) {
	parsed, err := jsonschema.UnmarshalJSON(bytes.NewReader(document))
	if err != nil {
		return nil, fmt.Errorf("not JSON: %w", err)
	}
	c := jsonschema.NewCompiler()
	c.DefaultDraft(jsonschema.Draft2020)
	c.UseLoader(jsonschema.SchemeURLLoader{}) // no scheme at all, where the default reads files
	if err := c.AddResource(schemaURL, parsed); err != nil {
		return nil, err
	}
	compiled, err := c.Compile(schemaURL)
	if outside, ok := errors.AsType[*jsonschema.LoadURLError](err); ok {
		return nil, fmt.Errorf("it refers to %q, outside the pact: copy that schema under $defs", strings.TrimPrefix(outside.URL, "pact:///"))
	}
	if invalid, ok := errors.AsType[*jsonschema.SchemaValidationError](err); ok {
		_, causes, _ := strings.Cut(invalid.Err.Error(), "\n")
		return nil, fmt.Errorf("not a JSON Schema: %s", printable(strings.Join(strings.Fields(causes), " ")))
	}
	if err != nil {
		return nil, errors.New(printable(strings.ReplaceAll(err.Error(), schemaURL, "")))
	}
	return &schema{opaque{schemaType}, compiled}, nil
}

func schemaValid(value, against ref.Val) ref.Val {
	s := against.(*schema)
	if document, ok := value.(types.String); ok {
		if parsed, err := parseJSON([]byte(document)); err == nil {
			// "42" is as much a string as a number, so either reading will do.
			if result := s.validate(parsed); result == types.True || isContainer(parsed) {
				return result
			}
		}
	}
	return s.validate(value)
}

func (s *schema) validate(value ref.Val) ref.Val {
	if _, err := stringsIn(value); err != nil {
		return types.WrapErr(err)
	}
	document := toJSON(value)
	if takesTooLong(s.compiled, document) {
		return types.WrapErr(errSchemaWork)
	}
	return types.Bool(s.compiled.Validate(document) == nil)
}

func toJSON(value ref.Val) any {
	switch value := value.(type) {
	case types.Null:
		return nil
	case traits.Lister:
		items := []any{}
		for _, item := range itemsOf(value) {
			items = append(items, toJSON(item))
		}
		return items
	case traits.Mapper:
		fields := map[string]any{}
		for _, key := range sortedKeys(value) {
			fields[scalarText(key)] = toJSON(value.Get(key))
		}
		return fields
	}
	return value.Value()
}

func isContainer(value ref.Val) bool {
	_, ok := value.(traits.Iterable)
	return ok
}
