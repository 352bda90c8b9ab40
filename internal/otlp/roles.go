package otlp

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// Rule gives a role the spans that match a pattern.
type Rule struct {
	Role    string
	pattern *regexp.Regexp
}

// ParseRule reads ROLE=PATTERN. The pattern is for the whole of a span's name, its agent's or its
// service's, and * in it stands for any text.
func ParseRule(text string) (Rule, error) {
	role, pattern, _ := strings.Cut(strings.ToValidUTF8(text, "?"), "=")
	role, pattern = strings.TrimSpace(role), strings.TrimSpace(pattern)
	if role == "" || pattern == "" {
		return Rule{}, fmt.Errorf("want ROLE=PATTERN, such as researcher='research-*', not %.80q", text)
	}
	compiled, err := regexp.Compile("(?is)^" + strings.ReplaceAll(regexp.QuoteMeta(pattern), `\*`, ".*") + "$")
	return Rule{Role: role, pattern: compiled}, err
}

// roleOf returns the role that the span names, or that of the first rule that it matches.
func roleOf(span Span, rules []Rule) string {
	if role := span.attributes.text("surety.role"); role != "" {
		return role
	}
	if len(rules) == 0 {
		return span.resource.text("surety.role")
	}
	names := []string{span.name, span.attributes.text(agentKeys...), span.attributes.text("gen_ai.agent.id"), span.resource.text("service.name")}
	for _, rule := range rules {
		if slices.ContainsFunc(names, rule.pattern.MatchString) {
			return rule.Role
		}
	}
	return ""
}
