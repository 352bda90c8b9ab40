package predicate

import (
	"cel.dev/cel-go/common/ast"
	"cel.dev/cel-go/common/operators"
	"cel.dev/cel-go/common/overloads"
	"cel.dev/cel-go/common/types"
)

// nodes lists a tree's expressions, children before their parents.
func nodes(tree *ast.AST) []ast.NavigableExpr {
	return ast.MatchDescendants(ast.NavigateAST(tree), ast.AllMatcher())
}

// operands returns a call's arguments, after its receiver if it has one.
func operands(call ast.CallExpr) []ast.Expr {
	if call.IsMemberFunction() {
		return append([]ast.Expr{call.Target()}, call.Args()...)
	}
	return call.Args()
}

func stringLiteral(e ast.Expr) (string, bool) {
	s, ok := e.AsLiteral().(types.String)
	return string(s), ok
}

// keyAccess takes apart x.key, x.?key, x['key'] and x[?'key'].
func keyAccess(e ast.Expr) (operand ast.Expr, key string, ok bool) {
	if e.Kind() == ast.SelectKind {
		return e.AsSelect().Operand(), e.AsSelect().FieldName(), true
	}
	switch call := e.AsCall(); call.FunctionName() {
	case operators.Index, operators.OptIndex, operators.OptSelect:
		key, ok = stringLiteral(call.Args()[1])
		return call.Args()[0], key, ok
	}
	return nil, "", false
}

// pathOf spells a name or a chain of fields, such as meta.client. For anything else it is empty.
func pathOf(e ast.Expr) string {
	if operand, key, ok := keyAccess(e); ok {
		if path := pathOf(operand); path != "" {
			return path + "." + key
		}
		return ""
	}
	if call := e.AsCall(); call.FunctionName() == fnSole || call.FunctionName() == overloads.TypeConvertDyn {
		return pathOf(call.Args()[0])
	}
	if e.AsIdent() == varEach {
		return "all(...)"
	}
	return e.AsIdent()
}

// isBound reports whether a loop around e has a variable of this name.
func isBound(e ast.NavigableExpr, name string) bool {
	for parent, ok := e.Parent(); ok; parent, ok = e.Parent() {
		if loop := parent.AsComprehension(); parent.Kind() == ast.ComprehensionKind &&
			loop.IterVar() == name && loop.IterRange().ID() != e.ID() {
			return true
		}
		e = parent
	}
	return false
}
