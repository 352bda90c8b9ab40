package predicate

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"cel.dev/cel-go/cel"
	"cel.dev/cel-go/common/ast"
	"cel.dev/cel-go/common/types"
)

// maxExpression is the longest expression, in characters.
const maxExpression = 8192

// compiler compiles one expression of a Spec.
type compiler struct {
	field, source string
	scope         Scope
	extra         []cel.EnvOption // variables besides a subject's
	tree          *ast.AST
}

func (c *compiler) compile() (*expression, *ExprError) {
	if strings.TrimSpace(c.source) == "" {
		return nil, c.errorAt(0, "the expression is empty")
	}
	if length := utf8.RuneCountInString(c.source); length > maxExpression {
		return nil, c.errorAt(maxExpression, "the expression has %d characters, and the limit is %d", length, maxExpression)
	}
	env, err := environment()
	if err != nil {
		return nil, c.errorAt(0, "%v", err)
	}
	parsed, issues := env.Parse(c.source)
	if issues.Err() != nil {
		return nil, c.firstIssue(env, issues)
	}
	c.tree = parsed.NativeRep()
	if mistake := c.lint(); mistake != nil {
		return nil, mistake
	}
	schemas, gap, mistake := c.schemas()
	if mistake != nil {
		return nil, mistake
	}
	declarations := slices.Clone(c.extra)
	for name := range schemas {
		declarations = append(declarations, cel.Variable(name, schemaType))
	}
	if env, err = env.Extend(declarations...); err != nil {
		return nil, c.errorAt(0, "%v", err)
	}

	rewrite(c.tree)
	checked, issues := env.Check(parsed)
	if issues.Err() != nil {
		return nil, c.firstIssue(env, issues)
	}
	c.tree = checked.NativeRep()
	if mistake := c.lintTypes(); mistake != nil {
		return nil, mistake
	}
	if gap != nil {
		return nil, gap
	}
	program, err := env.Program(checked, programOptions(schemas)...)
	if err != nil {
		return nil, c.errorAt(0, "%v", err)
	}
	return newExpression(c.field, program, c.tree), nil
}

// schemas compiles the schemas that the expression names. An undefined one is a gap, and is
// listed all the same so that the rest of the expression can be checked.
func (c *compiler) schemas() (schemas map[string]any, gap, mistake *ExprError) {
	schemas = map[string]any{}
	for _, e := range nodes(c.tree) {
		name := e.AsIdent()
		if _, seen := schemas[name]; seen || name == "" || variables[name] != nil || isBound(e, name) {
			continue
		}
		if document, defined := c.scope.Schemas[name]; defined {
			compiled, err := compileSchema(document)
			if err != nil {
				return nil, nil, c.errorOn(e, "schema %s: %v", name, err)
			}
			schemas[name] = compiled
		} else if isSchemaArgument(e) {
			schemas[name] = nil
			if gap == nil {
				gap = c.errorOn(e, "the schema %s is not defined under schemas%s", name, suggest(name, slices.Collect(maps.Keys(c.scope.Schemas))))
				gap.MissingSchema = name
			}
		}
	}
	return schemas, gap, nil
}

func isSchemaArgument(e ast.NavigableExpr) bool {
	parent, ok := e.Parent()
	if !ok {
		return false
	}
	call := parent.AsCall()
	return call.FunctionName() == fnSchemaValid && len(call.Args()) == 2 && call.Args()[1].ID() == e.ID()
}

// lintTypes makes the checks that need types.
func (c *compiler) lintTypes() *ExprError {
	if t := c.tree.GetType(c.tree.Expr().ID()); t.Kind() != types.BoolKind && t.Kind() != types.DynKind {
		return c.errorAt(0, "the expression must be true or false, but it gives a value of type %s", cel.FormatCELType(t))
	}
	for _, e := range nodes(c.tree) {
		call := e.AsCall()
		if !isEquality(call) {
			continue
		}
		left := c.tree.GetType(call.Args()[0].AsCall().Args()[0].ID()) // inside the dyn() that rewrite added
		right := c.tree.GetType(call.Args()[1].ID())
		if isMembership(call) && len(right.Parameters()) > 0 {
			right = right.Parameters()[0]
		}
		if !canEqual(left, right) {
			return c.errorOn(e, "a value of type %s never equals one of type %s", cel.FormatCELType(left), cel.FormatCELType(right))
		}
	}
	return nil
}

func canEqual(a, b *types.Type) bool {
	if a.Kind() == types.DynKind || b.Kind() == types.DynKind || isNumber(a) && isNumber(b) {
		return true
	}
	return a.Kind() == b.Kind() && (a.Kind() == types.TypeKind || slices.EqualFunc(a.Parameters(), b.Parameters(), canEqual))
}

func isNumber(t *types.Type) bool {
	return t.Kind() == types.IntKind || t.Kind() == types.UintKind || t.Kind() == types.DoubleKind
}

func (c *compiler) errorAt(offset int, format string, args ...any) *ExprError {
	return &ExprError{Field: c.field, Offset: offset, Message: fmt.Sprintf(format, args...)}
}

func (c *compiler) errorOn(e ast.Expr, format string, args ...any) *ExprError {
	place, _ := c.tree.SourceInfo().GetOffsetRange(e.ID())
	return c.errorAt(int(place.Start), format, args...)
}
