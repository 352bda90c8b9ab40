package predicate

import (
	"slices"

	"cel.dev/cel-go/cel"
	"cel.dev/cel-go/common/types"
	"cel.dev/cel-go/common/types/ref"
	"cel.dev/cel-go/common/types/traits"

	"github.com/surety/surety/internal/predicate/pii"
	"github.com/surety/surety/internal/predicate/text"
)

const (
	fnMentionsAny = "mentions_any"
	fnWordCount   = "word_count"
	fnTokenCount  = "token_count"
	fnPIIDetector = "pii_detector"
	fnSchemaValid = "schema_valid"
	fnJuryScore   = "jury_score"
)

func functions() []cel.EnvOption {
	declare := func(name string, binding cel.OverloadOpt, result *cel.Type, args ...*cel.Type) cel.EnvOption {
		return cel.Function(name, cel.Overload(name, args, result, binding))
	}
	same := cel.TypeParamType("T")
	return []cel.EnvOption{
		declare(fnMentionsAny, cel.BinaryBinding(mentionsAny), cel.BoolType, cel.DynType, cel.DynType),
		declare(fnWordCount, cel.UnaryBinding(counting(text.Words)), cel.IntType, cel.DynType),
		declare(fnTokenCount, cel.UnaryBinding(counting(text.Tokens)), cel.IntType, cel.DynType),
		declare(fnPIIDetector, cel.UnaryBinding(detectPII), cel.ListType(cel.StringType), cel.DynType),
		declare(fnSchemaValid, cel.BinaryBinding(schemaValid), cel.BoolType, cel.DynType, schemaType),
		declare(fnJuryScore, cel.FunctionBinding(juryScore), cel.DoubleType, cel.StringType, cel.DynType, cel.DynType, juryType),
		declare(fnOrdered, cel.UnaryBinding(ordered), same, same),
		declare(fnSole, cel.UnaryBinding(sole), same, same),
	}
}

func mentionsAny(value, names ref.Val) ref.Val {
	switch names.(type) {
	case types.String, traits.Lister, traits.Mapper:
	default:
		return types.NewErr("mentions_any needs a list of names, not %s", describe(names))
	}
	phrases, err := phrasesOf(names)
	if err != nil {
		return types.WrapErr(err)
	}
	texts, err := stringsIn(value)
	if err != nil {
		return types.WrapErr(err)
	}
	return types.Bool(slices.ContainsFunc(texts, phrases.In))
}

func counting(count func(string) int) func(ref.Val) ref.Val {
	return func(value ref.Val) ref.Val {
		texts, err := stringsIn(value)
		if err != nil {
			return types.WrapErr(err)
		}
		total := 0
		for _, s := range texts {
			total += count(s)
		}
		return types.Int(total)
	}
}

func detectPII(value ref.Val) ref.Val {
	texts, err := stringsIn(value)
	if err != nil {
		return types.WrapErr(err)
	}
	return types.NewStringList(types.DefaultTypeAdapter, pii.Kinds(texts))
}

// ordered is the range of every loop. It gives a map's keys in order, where Go would shuffle them.
func ordered(value ref.Val) ref.Val {
	switch value := value.(type) {
	case traits.Mapper:
		return newList(sortedKeys(value))
	case traits.Lister:
		return value
	}
	return types.NewErr("a loop needs a list or an object, not %s", describe(value))
}

// sole lets source.field stand for source[0].field when one output was consumed.
func sole(value ref.Val) ref.Val {
	outputs, ok := value.(*list)
	if !ok || !outputs.consumed {
		return value
	}
	if len(outputs.items) != 1 {
		return types.NewErr("source is a list of %d outputs: write source[0] or source.all(...)", len(outputs.items))
	}
	return outputs.items[0]
}
