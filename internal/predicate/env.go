package predicate

import (
	"maps"
	"slices"
	"sync"

	"cel.dev/cel-go/cel"
	"cel.dev/cel-go/common/types"
	"cel.dev/cel-go/ext"
)

var (
	entryType  = cel.ObjectType("Entry")
	schemaType = cel.OpaqueType("Schema")
	juryType   = cel.OpaqueType("Jury")
)

// entryFields are the fields of an entry in lineage.
var entryFields = map[string]*cel.Type{
	"input":   cel.DynType,
	"output":  cel.DynType,
	"meta":    cel.MapType(cel.StringType, cel.DynType),
	"role":    cel.StringType,
	"source":  cel.DynType,
	"started": cel.TimestampType,
	"ended":   cel.TimestampType,
}

// variables are the subject's own fields, and the names that only a subject has.
var variables = func() map[string]*cel.Type {
	all := map[string]*cel.Type{
		"lineage":          cel.ListType(entryType),
		"facts":            cel.MapType(cel.StringType, cel.DynType),
		"response_time_ms": cel.IntType,
		"elapsed":          cel.DurationType,
		"sub_agents_used":  cel.ListType(cel.DynType),
		varJury:            juryType,
	}
	maps.Copy(all, entryFields)
	return all
}()

// environment is the language. Every version is pinned, so that a newer cel-go cannot change
// what a signed pact means.
var environment = sync.OnceValues(func() (*cel.Env, error) {
	options := []cel.EnvOption{
		cel.CostModelVersion(1),
		cel.CrossTypeNumericComparisons(true),
		cel.OptionalTypes(cel.OptionalTypesVersion(2)),
		ext.Strings(ext.StringsVersion(5)),
		ext.Lists(ext.ListsVersion(3)),
		ext.Math(ext.MathVersion(3)),
		ext.Sets(ext.SetsVersion(0)),
		allMacros(),
	}
	for name, t := range variables {
		options = append(options, cel.Variable(name, t))
	}
	return cel.NewEnv(slices.Concat(options, functions(), mixedArithmetic(), []cel.EnvOption{declareEntry})...)
})

func programOptions(schemas map[string]any) []cel.ProgramOption {
	return []cel.ProgramOption{
		cel.Globals(schemas),
		cel.CustomDecoratorV2(replaceBuiltins),
		cel.CostTracking(costs{}),
		cel.CostLimit(costLimit),
	}
}

func declareEntry(env *cel.Env) (*cel.Env, error) {
	return cel.CustomTypeProvider(entryProvider{env.CELTypeProvider()})(env)
}

// entryProvider tells the checker an entry's fields, so that a misspelt one is refused.
type entryProvider struct{ types.Provider }

func (p entryProvider) FindStructType(name string) (*types.Type, bool) {
	if name == entryType.TypeName() {
		return types.NewTypeTypeWithParam(entryType), true
	}
	return p.Provider.FindStructType(name)
}

func (p entryProvider) FindStructFieldType(name, field string) (*types.FieldType, bool) {
	if name == entryType.TypeName() {
		t, ok := entryFields[field]
		return &types.FieldType{Type: t}, ok
	}
	return p.Provider.FindStructFieldType(name, field)
}
