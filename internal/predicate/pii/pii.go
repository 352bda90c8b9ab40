// Package pii finds personal identifiers by their form and their checksums.
//
// A finding can cost an agent money, so each pattern would rather miss an identifier than
// mistake an order number or a price for one.
package pii

import (
	"regexp"
	"slices"
	"strings"

	"github.com/surety/surety/internal/predicate/text"
)

type detector struct {
	kind    string
	pattern *regexp.Regexp // its first group is the candidate
	valid   func(candidate string) bool
}

// standalone matches a pattern that is not part of a longer word, code or decimal number.
func standalone(pattern string) *regexp.Regexp {
	return regexp.MustCompile(`(?:^|[^\w.-]|(?:^|\D)\.|(?:^|\W)[-_])(` + pattern + `)(?:$|[^\w.-]|\.(?:$|\D)|[-_](?:$|\W))`)
}

// detectors are sorted by kind.
var detectors = []detector{
	{"br_cpf", standalone(`\d{3}\.\d{3}\.\d{3}-\d{2}`), validCPF},
	{"card", standalone(`\d{15,16}|\d{4}(?:[ -]\d{4}){3}|\d{4}[ -]\d{6}[ -]\d{4,5}`), validCard},
	{"cn_resident_id", standalone(`[1-8]\d{5}(?:19|20)\d\d(?:0[1-9]|1[0-2])[0-3]\d{4}[\dXx]`), validResidentID},
	{"email", regexp.MustCompile(`([\pL\d_%+-]@(?:[\pL\d-]+\.)+\pL{2,})`), validEmail},
	{"es_dni", standalone(`[\dXYZ]\d{7}-?[A-Z]`), validDNI},
	{"iban", regexp.MustCompile(`\b([A-Z]{2}\d{2}(?: ?[A-Z\d]{4}){2,7}(?: ?[A-Z\d]{1,3})?)\b`), validIBAN},
	{"phone", standalone(`\+[1-9]\d{0,2}(?:[ -]?\(\d{1,4}\))?(?:[ -]?\d){6,14}` +
		`|(?:\+?1[ .-]?)?(?:\([2-9]\d\d\) ?\d{3}[ .-]|[2-9]\d\d-\d{3}-|[2-9]\d\d\.\d{3}\.)\d{4}`), validPhone},
	{"us_ssn", standalone(`\d{3}-\d{2}-\d{4}`), validSSN},
}

// Kinds returns the kinds of identifier found in any of the texts, sorted.
func Kinds(texts []string) []string {
	var suspects []string
	for _, s := range texts {
		if s = text.Normalize(s); strings.ContainsAny(s, "@0123456789") {
			suspects = append(suspects, s)
		}
	}
	kinds := []string{}
	for _, d := range detectors {
		if slices.ContainsFunc(suspects, d.finds) {
			kinds = append(kinds, d.kind)
		}
	}
	return kinds
}

func (d detector) finds(s string) bool {
	for {
		match := d.pattern.FindStringSubmatchIndex(s)
		if match == nil {
			return false
		}
		start, end := match[2], match[3]
		if d.valid(s[start:end]) {
			return true
		}
		// A true identifier may begin at a later group of a false candidate.
		if gap := strings.IndexByte(s[start:end], ' '); gap >= 0 {
			end = start + gap
		}
		s = s[end:]
	}
}
