package predicate

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"time"

	"cel.dev/cel-go/common/ast"
	"cel.dev/cel-go/common/overloads"
	"cel.dev/cel-go/common/types"

	"github.com/surety/surety/internal/predicate/zone"
)

// lint finds what the type checker would let through, to fail only when a run is judged.
func (c *compiler) lint() *ExprError {
	for _, e := range nodes(c.tree) {
		operand, name, ok := keyAccess(e)
		if ok && operand.AsIdent() == "facts" && !isBound(e, "facts") && !slices.Contains(c.scope.Facts, name) {
			nearest := suggest(name, c.scope.Facts)
			mistake := c.errorOn(operand, "the fact %q is not declared under facts%s", name, nearest)
			if nearest == "" {
				mistake.NewFact = name
			}
			return mistake
		}
		if e.AsCall().FunctionName() == fnJuryScore {
			if mistake := c.lintJuryScore(e); mistake != nil {
				return mistake
			}
		}
		if args := e.AsCall().Args(); len(args) > 0 {
			last := args[len(args)-1]
			if literal, ok := stringLiteral(last); ok {
				if err := checkLiteral(e.AsCall().FunctionName(), literal); err != nil {
					return c.errorOn(last, "%v", err)
				}
			}
		}
	}
	return nil
}

func (c *compiler) lintJuryScore(e ast.Expr) *ExprError {
	call := e.AsCall()
	if c.field != fieldSuccess {
		return c.errorOn(e, "%s is decided in code, so it cannot use jury_score", c.field)
	}
	if call.IsMemberFunction() || len(call.Args()) != 3 {
		return c.errorOn(e, "jury_score takes three arguments, as in jury_score('faithfulness', source, output)")
	}
	criterion, ok := stringLiteral(call.Args()[0])
	if !ok {
		return c.errorOn(call.Args()[0], "the criterion must be a name in quotes, such as 'faithfulness'")
	}
	if known := append([]string{Faithfulness}, c.scope.Criteria...); !slices.Contains(known, criterion) {
		return c.errorOn(call.Args()[0], "the pact defines no criterion %q%s", criterion, suggest(criterion, known))
	}
	return nil
}

// checkLiteral checks a quoted last argument that the function will have to parse.
func checkLiteral(function, literal string) error {
	switch {
	case function == overloads.TypeConvertDuration:
		if _, err := time.ParseDuration(literal); err != nil {
			return fmt.Errorf("%q is not a duration: %s", literal, durationHint(literal))
		}
	case function == overloads.TypeConvertTimestamp:
		if types.IsError(types.String(literal).ConvertToType(types.TimestampType)) {
			return fmt.Errorf("%q is not a timestamp: write it as '2026-04-06T10:00:00Z'", literal)
		}
	case function == overloads.Matches:
		if _, err := regexp.Compile(literal); err != nil {
			return fmt.Errorf("not an RE2 pattern: %s", printable(err.Error()))
		}
	case function == fnSchemaValid:
		return fmt.Errorf("write the name of the schema %q without quotes", literal)
	case clockFields[function] != nil:
		_, err := zone.Load(literal)
		return err
	}
	return nil
}

var daysOrWeeks = regexp.MustCompile(`^(\d{1,5}(?:\.\d+)?) ?(d|days?|w|weeks?)$`)

func durationHint(literal string) string {
	match := daysOrWeeks.FindStringSubmatch(literal)
	if match == nil {
		return "the units are h, m, s and ms, as in '1h30m'"
	}
	hours, _ := strconv.ParseFloat(match[1], 64) // the pattern admits only numbers
	hours *= 24
	if match[2][0] == 'w' {
		hours *= 7
	}
	return fmt.Sprintf("the largest unit is the hour, so write '%.10gh'", hours)
}
