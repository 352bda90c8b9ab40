package predicate

import (
	"errors"

	"cel.dev/cel-go/common/operators"
	"cel.dev/cel-go/common/types"
	"cel.dev/cel-go/common/types/ref"
	"cel.dev/cel-go/common/types/traits"
)

const (
	// costLimit bounds one expression on one entry, in CEL's units.
	costLimit = 10_000_000

	// bytesPerUnit is CEL's own rate for reading a string.
	bytesPerUnit = 10
)

// costs prices the calls that CEL would count as one step whatever their size. A price never
// depends on what is cached, so every seat hits the limit at the same point.
type costs struct{}

func (costs) CallCost(function, overload string, args []ref.Val, result ref.Val) *uint64 {
	if err, failed := result.(*types.Err); failed && errors.Is(err, errSchemaWork) {
		return new(uint64(costLimit + 1))
	}
	switch function {
	case fnWordCount, fnTokenCount, fnPIIDetector, fnSchemaValid:
		return new(weight(args[0]))
	case fnJuryScore:
		return new(weight(args[1]) + weight(args[2]))
	case fnMentionsAny:
		if _, compiledOnce := args[1].(phraseHolder); compiledOnce {
			return new(weight(args[0]))
		}
		return new(weight(args[0]) + weight(args[1]))
	case fnOrdered:
		if _, sorted := args[0].(traits.Mapper); sorted {
			return new(1 + length(args[0]))
		}
	case operators.In:
		_, indexed := args[1].(*list)
		if indexed && isIndexed(args[0]) {
			return new(uint64(1))
		}
		if _, isList := args[1].(traits.Lister); isList {
			return new(1 + length(args[1]))
		}
	case operators.Add:
		if s, ok := result.(types.String); ok && overload == "" { // the operands' types were not known
			return new(weight(s))
		}
	}
	return nil
}

// weight is the cost of reading all of a value.
func weight(value ref.Val) uint64 {
	total := uint64(1)
	for leaf := range leaves(value) {
		total++
		if s, ok := leaf.(types.String); ok {
			total += uint64(len(s)) / bytesPerUnit
		}
	}
	return total
}

func length(value ref.Val) uint64 {
	return uint64(value.(traits.Sizer).Size().(types.Int))
}
