package predicate

import (
	"slices"

	"cel.dev/cel-go/cel"
	"cel.dev/cel-go/common"
	"cel.dev/cel-go/common/ast"
	"cel.dev/cel-go/common/operators"
	"cel.dev/cel-go/common/overloads"
	"cel.dev/cel-go/parser"
)

// Names that the rewrites add. An expression cannot spell them.
const (
	fnOrdered = "@ordered"
	fnSole    = "@sole"
	varJury   = "@jury"
	varEach   = "@each"
)

// stringMethods are those that no list has, so calling one on source means its only output.
var stringMethods = []string{"contains", "startsWith", "endsWith", "matches", "lowerAscii", "upperAscii", "split", "trim"}

// rewrite turns a parsed expression into plain CEL that has this package's meaning.
func rewrite(tree *ast.AST) {
	factory, lastID := ast.NewExprFactory(), ast.MaxID(tree)
	newID := func(at ast.Expr) int64 {
		lastID++
		place, _ := tree.SourceInfo().GetOffsetRange(at.ID())
		tree.SourceInfo().SetOffsetRange(lastID, place)
		return lastID
	}
	wrap := func(function string, e ast.Expr) {
		inner := factory.NewUnspecifiedExpr(newID(e))
		inner.SetKindCase(e)
		e.SetKindCase(factory.NewCall(e.ID(), function, inner))
	}
	ast.PostOrderVisit(tree.Expr(), ast.NewExprVisitor(func(e ast.Expr) {
		call := e.AsCall()
		operand, _, isAccess := keyAccess(e)
		switch {
		case e.Kind() == ast.ComprehensionKind:
			wrap(fnOrdered, e.AsComprehension().IterRange())
		case isAccess && isSource(operand):
			wrap(fnSole, operand)
		case call.IsMemberFunction() && isSource(call.Target()) && slices.Contains(stringMethods, call.FunctionName()):
			wrap(fnSole, call.Target())
		case isEquality(call):
			// The checker would refuse 3 == 3.0. lintTypes makes its other checks.
			wrap(overloads.TypeConvertDyn, call.Args()[0])
		case call.FunctionName() == fnJuryScore:
			args := append(slices.Clone(call.Args()), factory.NewIdent(newID(e), varJury))
			e.SetKindCase(factory.NewCall(e.ID(), fnJuryScore, args...))
		}
	}))
}

func isSource(e ast.Expr) bool {
	return e.AsIdent() == "source" || e.AsSelect().FieldName() == "source"
}

func isEquality(call ast.CallExpr) bool {
	return call.FunctionName() == operators.Equals || call.FunctionName() == operators.NotEquals || isMembership(call)
}

func isMembership(call ast.CallExpr) bool { return call.FunctionName() == operators.In }

// allMacros read all(list).field >= 60 as list.all(x, x.field >= 60), for each comparison.
func allMacros() cel.EnvOption {
	var macros []cel.Macro
	for _, operator := range []string{
		operators.Less, operators.LessEquals, operators.Greater, operators.GreaterEquals,
		operators.Equals, operators.NotEquals, operators.In,
	} {
		macros = append(macros, cel.GlobalMacro(operator, 2,
			func(h cel.MacroExprFactory, _ ast.Expr, sides []ast.Expr) (ast.Expr, *common.Error) {
				for _, side := range sides {
					if all := allCall(side); all != nil {
						list := all.AsCall().Args()[0]
						all.SetKindCase(h.NewIdent(varEach))
						return parser.MakeAll(h, list, []ast.Expr{h.NewIdent(varEach), h.NewCall(operator, sides...)})
					}
				}
				return nil, nil
			}))
	}
	return cel.Macros(macros...)
}

// allCall finds the all(list) at the root of a chain of fields.
func allCall(e ast.Expr) ast.Expr {
	if operand, _, ok := keyAccess(e); ok {
		return allCall(operand)
	}
	if call := e.AsCall(); call.FunctionName() == "all" && !call.IsMemberFunction() && len(call.Args()) == 1 {
		return e
	}
	return nil
}
