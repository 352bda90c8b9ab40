package predicate

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"cel.dev/cel-go/cel"
	"cel.dev/cel-go/common/ast"
	"cel.dev/cel-go/common/operators"
	"cel.dev/cel-go/common/types"
	"cel.dev/cel-go/interpreter"
)

// expression is one compiled CEL expression.
type expression struct {
	field    string
	program  cel.Program
	asksJury bool
	reads    map[string]bool // the variables that it names
	// readsTimes is set if it selects a field that is named as an entry's times are.
	readsTimes bool

	// These two put a name to what went wrong.
	paths map[string][]string // the paths that end in a key: "client" to "meta.client"
	calls map[int64]ast.Expr
}

// verdict is an expression's value on one entry: Pass for true and Fail for false.
type verdict struct {
	result    Result
	cause     error      // of Unknown
	questions []Question // of Undecided; none when the cost limit was hit
}

func newExpression(field string, program cel.Program, tree *ast.AST) *expression {
	x := &expression{field: field, program: program, reads: map[string]bool{}, paths: map[string][]string{}, calls: map[int64]ast.Expr{}}
	for _, e := range nodes(tree) {
		if name := e.AsIdent(); variables[name] != nil && !isBound(e, name) {
			x.reads[name] = true
		}
		if _, key, ok := keyAccess(e); ok {
			x.readsTimes = x.readsTimes || key == "started" || key == "ended"
			if path := pathOf(e); path != "" && !slices.Contains(x.paths[key], path) {
				x.paths[key] = append(x.paths[key], path)
			}
		}
		if e.Kind() == ast.CallKind {
			x.calls[e.ID()] = e
			x.asksJury = x.asksJury || e.AsCall().FunctionName() == fnJuryScore
		}
	}
	return x
}

func (x *expression) eval(e *entry) verdict {
	value, _, err := x.program.Eval(activation{e})
	if _, cancelled := errors.AsType[interpreter.EvalCancelledError](err); cancelled {
		return verdict{result: Undecided}
	}
	if err != nil {
		return verdict{result: Unknown, cause: x.unknownOn(e, x.explain(err))}
	}
	switch value := value.(type) {
	case types.Bool:
		if value {
			return verdict{result: Pass}
		}
		return verdict{result: Fail}
	case *types.Unknown:
		return verdict{result: Undecided, questions: e.reader.jury.behind(value)}
	}
	return verdict{result: Unknown, cause: x.unknownOn(e, "it gives "+describe(value)+", not true or false")}
}

func (x *expression) unknownOn(e *entry, why string) error {
	return fmt.Errorf("%s cannot be judged on %s: %s", x.field, label(e.step), why)
}

// explain puts CEL's two commonest errors into the expression's own words.
func (x *expression) explain(err error) string {
	message := err.Error()
	if key, ok := strings.CutPrefix(message, "no such key: "); ok {
		if paths := x.paths[key]; paths != nil {
			return strings.Join(paths, " or ") + " is missing"
		}
		return fmt.Sprintf("the key %.80q is missing", key)
	}
	celErr, ok := errors.AsType[*types.Err](err)
	if !ok || !strings.HasPrefix(message, "no such overload") {
		return printable(message)
	}
	e, ok := x.calls[celErr.NodeID()]
	if !ok {
		return "a value has the wrong type"
	}
	var suspects []string
	for _, operand := range operands(e.AsCall()) {
		if path := pathOf(operand); path != "" {
			suspects = append(suspects, path)
		}
	}
	if suspects == nil {
		suspects = []string{"a value"}
	}
	return fmt.Sprintf("%s has the wrong type for %s", strings.Join(suspects, " or "), spelling(e.AsCall().FunctionName()))
}

// printable makes a message that may quote evidence safe for a terminal.
func printable(message string) string {
	quoted := fmt.Sprintf("%.300q", message)
	return strings.ReplaceAll(quoted[1:len(quoted)-1], `\"`, `"`)
}

// spelling turns CEL's name for an operator, such as "_<_", into what a pact writes.
func spelling(function string) string {
	if symbol, ok := operators.FindReverse(function); ok && symbol != "" {
		return symbol
	}
	return function
}
