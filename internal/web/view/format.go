package view

import (
	"html/template"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/textfile"
	"github.com/surety/surety/internal/units"
)

var functions = template.FuncMap{
	"figure": figure, "count": Count, "sentence": Capital, "join": strings.Join, "short": chain.Short,
	"pactPath": PactPath, "casePath": CasePath,
	"stamp":  func(t time.Time) string { return t.UTC().Format(time.RFC3339) },
	"day":    func(t time.Time) string { return t.UTC().Format("2 Jan 2006") },
	"minute": minute,
}

// minute prints a time. It drops the seconds, so a deadline never looks later than it is.
func minute(t time.Time) string { return t.UTC().Format("2 Jan 2006, 15:04 UTC") }

// Count prints a number of things: "4,200 entries".
func Count(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return units.Grouped(n) + " " + many
}

func figure(amount units.USDC) string { return strings.TrimSuffix(amount.String(), " USDC") }

// Capital begins a text with a capital letter.
func Capital(text string) string {
	first, width := utf8.DecodeRuneInString(text)
	if width == 0 {
		return ""
	}
	return string(unicode.ToUpper(first)) + text[width:]
}

// reveal spells out the characters that could hide or reorder a reader's text, as a terminal shows them.
func reveal(page template.HTML) template.HTML {
	var shown strings.Builder
	for _, r := range strings.ReplaceAll(string(page), "\r\n", "\n") {
		if r == '\n' || r == '\t' || unicode.IsGraphic(r) {
			shown.WriteRune(r)
		} else {
			shown.WriteString(textfile.Printable(string(r)))
		}
	}
	return template.HTML(shown.String()) //nolint:gosec // it adds only backslashes, letters and digits
}

// revealAroundForms is reveal for a page with forms, whose values must come back unchanged. No text
// can pass for their tags, since it has been escaped.
func revealAroundForms(page template.HTML) (shown template.HTML) {
	for part := range strings.SplitAfterSeq(string(page), "</form>") {
		text, _, _ := strings.Cut(part, "<form ")
		shown += reveal(template.HTML(text)) + template.HTML(part[len(text):]) //nolint:gosec // both are pieces of the page
	}
	return shown
}
