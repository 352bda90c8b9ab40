package yamldoc

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"github.com/surety/surety/internal/textfile"
)

// Position is a place in a file. Both numbers count from 1, the column in characters.
type Position struct {
	Line   int `json:"line,omitempty"`
	Column int `json:"column,omitempty"`
}

// Problem is something wrong at one place in a file.
type Problem struct {
	File string `json:"file,omitempty"`
	Position
	Message string `json:"message"`
}

// String prints "file:line:column: message", safely for a terminal, without the parts that are unknown.
func (p Problem) String() string {
	place := p.File
	if p.Line > 0 {
		place += fmt.Sprintf(":%d:%d", p.Line, p.Column)
	}
	if place != "" {
		place += ": "
	}
	return textfile.Printable(place + p.Message)
}

// Problems is an error that lists problems, one a line.
type Problems []Problem

const problemsShown = 50

func (ps Problems) Error() string {
	var lines []string
	for _, p := range ps[:min(len(ps), problemsShown)] {
		lines = append(lines, p.String())
	}
	if more := len(ps) - problemsShown; more > 0 {
		lines = append(lines, fmt.Sprintf("and %d more", more))
	}
	return strings.Join(lines, "\n")
}

// Compare orders positions as they come in the file.
func (p Position) Compare(q Position) int {
	return cmp.Or(cmp.Compare(p.Line, q.Line), cmp.Compare(p.Column, q.Column))
}

// Suggest returns the end of a message about a word that is not among the known ones: the
// nearest of them or, when none is near, all of them.
func Suggest(word string, known []string) string {
	if len(known) == 0 {
		return "there are none"
	}
	fold := func(s string) string { return strings.ToLower(fmt.Sprintf("%.64s", s)) }
	distance := func(k string) int { return levenshtein.ComputeDistance(fold(word), fold(k)) }
	nearest := slices.MinFunc(known, func(a, b string) int { return distance(a) - distance(b) })
	if distance(nearest) <= len(nearest)/2 {
		return fmt.Sprintf("did you mean %q?", nearest)
	}
	return "expected one of " + strings.Join(known, ", ")
}
