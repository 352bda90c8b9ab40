package predicate

import (
	"fmt"
	"time"

	"cel.dev/cel-go/cel"
	"cel.dev/cel-go/common/operators"
	"cel.dev/cel-go/common/overloads"
	"cel.dev/cel-go/common/types"
	"cel.dev/cel-go/common/types/ref"
	"cel.dev/cel-go/common/types/traits"
	"cel.dev/cel-go/interpreter"

	"github.com/surety/surety/internal/predicate/zone"
)

type binary func(a, b ref.Val) ref.Val

// arithmetic lets an integer meet a decimal. JSON has one kind of number, so without it
// output.price * 1.2 would have a value for 9.5 and none for 10.
var arithmetic = map[string]binary{
	operators.Add:      promoting(traits.Adder.Add),
	operators.Subtract: promoting(traits.Subtractor.Subtract),
	operators.Multiply: promoting(traits.Multiplier.Multiply),
	operators.Divide:   promoting(traits.Divider.Divide),
}

// clockFields are CEL's functions of a timestamp and a time zone, on the zones that every seat knows.
var clockFields = map[string]binary{
	overloads.TimeGetFullYear:     inZone(time.Time.Year),
	overloads.TimeGetMonth:        inZone(func(t time.Time) int { return int(t.Month()) - 1 }),
	overloads.TimeGetDayOfYear:    inZone(func(t time.Time) int { return t.YearDay() - 1 }),
	overloads.TimeGetDayOfMonth:   inZone(func(t time.Time) int { return t.Day() - 1 }),
	overloads.TimeGetDate:         inZone(time.Time.Day),
	overloads.TimeGetDayOfWeek:    inZone(func(t time.Time) int { return int(t.Weekday()) }),
	overloads.TimeGetHours:        inZone(time.Time.Hour),
	overloads.TimeGetMinutes:      inZone(time.Time.Minute),
	overloads.TimeGetSeconds:      inZone(time.Time.Second),
	overloads.TimeGetMilliseconds: inZone(func(t time.Time) int { return t.Nanosecond() / int(time.Millisecond) }),
}

// mixedArithmetic declares to the checker what arithmetic adds.
func mixedArithmetic() []cel.EnvOption {
	var options []cel.EnvOption
	for operator := range arithmetic {
		options = append(options, cel.Function(operator,
			cel.Overload(fmt.Sprintf("int%sdouble", operator), []*cel.Type{cel.IntType, cel.DoubleType}, cel.DoubleType),
			cel.Overload(fmt.Sprintf("double%sint", operator), []*cel.Type{cel.DoubleType, cel.IntType}, cel.DoubleType)))
	}
	return options
}

// replaceBuiltins puts arithmetic and clockFields in place of CEL's own.
func replaceBuiltins(step interpreter.InterpretableV2) (interpreter.InterpretableV2, error) {
	call, ok := step.(interpreter.InterpretableCall)
	if !ok || len(call.Args()) != 2 {
		return step, nil
	}
	for _, replacements := range []map[string]binary{arithmetic, clockFields} {
		if replacement, ok := replacements[call.Function()]; ok {
			return interpreter.NewCall(call.ID(), call.Function(), call.OverloadID(), call.Args(),
				func(args ...ref.Val) ref.Val { return replacement(args[0], args[1]) }), nil
		}
	}
	return step, nil
}

func promoting[T any](operation func(T, ref.Val) ref.Val) binary {
	return func(a, b ref.Val) ref.Val {
		if n, ok := a.(types.Int); ok && b.Type() == types.DoubleType {
			a = types.Double(n)
		} else if n, ok := b.(types.Int); ok && a.Type() == types.DoubleType {
			b = types.Double(n)
		}
		receiver, ok := a.(T)
		if !ok {
			return errWrongType()
		}
		return operation(receiver, b)
	}
}

func inZone(field func(time.Time) int) binary {
	return func(timestamp, name ref.Val) ref.Val {
		t, isTime := timestamp.(types.Timestamp)
		s, isString := name.(types.String)
		if !isTime || !isString {
			return errWrongType()
		}
		location, err := zone.Load(string(s))
		if err != nil {
			return types.WrapErr(err)
		}
		return types.Int(field(t.In(location)))
	}
}

// errWrongType is a new error each time, because CEL marks an error with its place.
func errWrongType() ref.Val { return types.NewErr("no such overload") }
