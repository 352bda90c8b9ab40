package predicate

import (
	"time"

	"cel.dev/cel-go/common/ast"
	"cel.dev/cel-go/common/operators"
	"cel.dev/cel-go/common/overloads"
	"cel.dev/cel-go/common/types"
)

// TimeLimits returns the bounds that an expression plainly sets on response_time_ms and on elapsed:
// by comparing one with a constant, alone or beside others under &&. Zero means that it sets none.
func TimeLimits(source string) (step, lineage time.Duration) {
	env, err := environment()
	if err != nil || len(source) > maxExpression {
		return 0, 0
	}
	parsed, issues := env.Parse(source)
	if issues.Err() != nil {
		return 0, 0
	}
	limits := map[string]time.Duration{}
	collectLimits(parsed.NativeRep().Expr(), limits)
	return limits["response_time_ms"], limits["elapsed"]
}

func collectLimits(e ast.Expr, limits map[string]time.Duration) {
	tighten := func(name, bound ast.Expr) {
		if limit, known := constantTime(bound), limits[name.AsIdent()]; limit > 0 && (known == 0 || limit < known) {
			limits[name.AsIdent()] = limit
		}
	}
	switch call := e.AsCall(); call.FunctionName() {
	case operators.LogicalAnd:
		for _, operand := range call.Args() {
			collectLimits(operand, limits)
		}
	case operators.Less, operators.LessEquals:
		tighten(call.Args()[0], call.Args()[1])
	case operators.Greater, operators.GreaterEquals:
		tighten(call.Args()[1], call.Args()[0])
	}
}

// constantTime reads a whole number of milliseconds, or duration('36h'). Anything else is zero.
func constantTime(e ast.Expr) time.Duration {
	if ms, ok := e.AsLiteral().(types.Int); ok && ms > 0 && ms < 1<<40 {
		return time.Duration(ms) * time.Millisecond
	}
	if call := e.AsCall(); call.FunctionName() == overloads.TypeConvertDuration && len(call.Args()) == 1 {
		literal, _ := stringLiteral(call.Args()[0])
		limit, _ := time.ParseDuration(literal) // Compile reports a bad one
		return limit
	}
	return 0
}
