package predicate

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"cel.dev/cel-go/cel"
	"cel.dev/cel-go/common"
	"github.com/agnivade/levenshtein"
)

var (
	undeclaredIssue = regexp.MustCompile(`^undeclared reference to '([^']*)'`)
	fieldIssue      = regexp.MustCompile(`^undefined field '([^']*)'`)
	overloadIssue   = regexp.MustCompile(`^found no matching overload for '([^']*)' applied to '(.*)'`)
)

// firstIssue rewords the first of cel-go's complaints; the later ones mostly follow from it.
func (c *compiler) firstIssue(env *cel.Env, issues *cel.Issues) *ExprError {
	issue := issues.Errors()[0]
	offset, _ := common.NewTextSource(c.source).LocationOffset(issue.Location)
	return c.errorAt(min(max(int(offset), 0), utf8.RuneCountInString(c.source)), "%s", reword(env, issue.Message))
}

func reword(env *cel.Env, message string) string {
	if match := undeclaredIssue.FindStringSubmatch(message); match != nil {
		if match[1] == "all" {
			return "all(list) belongs on one side of a comparison, as in all(sub_agents_used).composite_score >= 60"
		}
		known := slices.Collect(maps.Keys(env.Functions()))
		for _, variable := range env.Variables() {
			known = append(known, variable.Name())
		}
		for _, macro := range env.Macros() {
			known = append(known, macro.Function())
		}
		known = slices.DeleteFunc(known, func(name string) bool { return strings.Contains(name, "@") || name[0] < 'A' || name[0] == '_' })
		return fmt.Sprintf("unknown name %q%s", match[1], suggest(match[1], known))
	}
	if match := fieldIssue.FindStringSubmatch(message); match != nil {
		fields := slices.Sorted(maps.Keys(entryFields))
		return fmt.Sprintf("an entry has no field %q, only %s%s", match[1], strings.Join(fields, ", "), suggest(match[1], fields))
	}
	if match := overloadIssue.FindStringSubmatch(message); match != nil {
		return fmt.Sprintf("%s cannot be applied to %s", spelling(match[1]), match[2])
	}
	return printable(message)
}

// suggest names the nearest known name, if one is near enough to have been meant.
func suggest(name string, known []string) string {
	nearest, least := "", max(2, len(name)/2)+1
	for _, candidate := range slices.Sorted(slices.Values(known)) {
		if distance := levenshtein.ComputeDistance(strings.ToLower(name), strings.ToLower(candidate)); distance < least {
			nearest, least = candidate, distance
		}
	}
	if nearest == "" {
		return ""
	}
	return fmt.Sprintf(": did you mean %q?", nearest)
}
