package predicate

import (
	"errors"
	"slices"

	"github.com/santhosh-tekuri/jsonschema/v6"
)

// maxRecursiveTests bounds a schema that refers to itself. If two of its branches do, each level of a
// document doubles the validator's work, and a kilobyte would stop a seat for good.
const maxRecursiveTests = 250_000

var errSchemaWork = errors.New("the schema would take too many tests")

// schemaWork counts the tests that a validator might make once a schema has come back to itself. It takes every
// branch, since the validator's own shortcuts follow the order of a map, and seats must stop at the same point.
type schemaWork struct {
	tests int
	open  map[*jsonschema.Schema]int // the depth, from 1, of the deepest value to which each is being applied
}

func takesTooLong(s *jsonschema.Schema, value any) bool {
	w := schemaWork{open: map[*jsonschema.Schema]int{}}
	w.apply(s, value, 1, false)
	return w.tests > maxRecursiveTests
}

func (w *schemaWork) apply(s *jsonschema.Schema, value any, depth int, recursing bool) {
	if s == nil || w.tests > maxRecursiveTests || w.open[s] == depth { // the validator refuses such a loop
		return
	}
	outer := w.open[s]
	if recursing = recursing || outer > 0; recursing {
		w.tests++
	}
	w.open[s] = depth
	each := func(schemas []*jsonschema.Schema, value any, depth int) {
		for _, schema := range schemas {
			w.apply(schema, value, depth, recursing)
		}
	}
	each(forWhole(s), value, depth)
	switch value := value.(type) {
	case []any:
		for i, item := range value {
			each(forItem(s, i), item, depth+1)
		}
	case map[string]any:
		for key, field := range value {
			each([]*jsonschema.Schema{s.DependentSchemas[key], asSchema(s.Dependencies[key])}, value, depth)
			each(forField(s, key), field, depth+1)
		}
	}
	w.open[s] = outer
}

func forWhole(s *jsonschema.Schema) []*jsonschema.Schema {
	schemas := slices.Concat([]*jsonschema.Schema{s.Ref, s.RecursiveRef, s.Not, s.If, s.Then, s.Else}, s.AllOf, s.AnyOf, s.OneOf)
	if s.DynamicRef != nil {
		schemas = append(schemas, s.DynamicRef.Ref)
	}
	return schemas
}

func forItem(s *jsonschema.Schema, i int) []*jsonschema.Schema {
	tuple, _ := s.Items.([]*jsonschema.Schema)
	for _, prefix := range [][]*jsonschema.Schema{s.PrefixItems, tuple} {
		if i < len(prefix) {
			return []*jsonschema.Schema{s.Contains, prefix[i]}
		}
	}
	return []*jsonschema.Schema{s.Contains, s.Items2020, asSchema(s.Items), asSchema(s.AdditionalItems), s.UnevaluatedItems}
}

func forField(s *jsonschema.Schema, key string) (schemas []*jsonschema.Schema) {
	if named, ok := s.Properties[key]; ok {
		schemas = append(schemas, named)
	}
	for pattern, schema := range s.PatternProperties {
		if pattern.MatchString(key) {
			schemas = append(schemas, schema)
		}
	}
	if schemas == nil {
		return []*jsonschema.Schema{asSchema(s.AdditionalProperties), s.UnevaluatedProperties}
	}
	return schemas
}

// asSchema returns nil for a keyword that holds something else, such as true.
func asSchema(keyword any) *jsonschema.Schema {
	schema, _ := keyword.(*jsonschema.Schema)
	return schema
}
