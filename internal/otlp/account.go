package otlp

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/surety/surety/internal/textfile"
)

// An account stays short, however many spans there are.
const (
	maxReasons  = 20
	maxExamples = 3
)

// Account says what became of some spans.
type Account struct {
	Spans   int       `json:"spans"`
	Taken   int       `json:"taken"`
	Skipped []Skipped `json:"skipped,omitempty"`
}

// Skipped counts the spans that were left out for one reason.
type Skipped struct {
	Reason   string   `json:"reason"`
	Count    int      `json:"count"`
	Examples []string `json:"examples"` // of their names
	// Faulty reports that they would be steps, but for something wrong with them.
	Faulty bool `json:"faulty"`
}

func (a *Account) skip(name string, why error) {
	reason := why.Error()
	hasReason := func(s Skipped) bool { return s.Reason == reason }
	faulty := !slices.ContainsFunc([]error{errNotWork, errNoOutput, errUnmapped, errUnchosen, errRepeated}, func(err error) bool { return errors.Is(why, err) })
	if faulty && len(a.Skipped) >= maxReasons && !slices.ContainsFunc(a.Skipped, hasReason) {
		reason = "other faults"
	}
	i := slices.IndexFunc(a.Skipped, hasReason)
	if i < 0 {
		i, a.Skipped = len(a.Skipped), append(a.Skipped, Skipped{Reason: reason, Faulty: faulty})
	}
	skipped := &a.Skipped[i]
	skipped.Count++
	if name = fmt.Sprintf("%.50s", name); len(skipped.Examples) < maxExamples && !slices.Contains(skipped.Examples, name) {
		skipped.Examples = append(skipped.Examples, name)
	}
}

// Remarkable returns the skips of which the spans' sender should hear. If nothing was taken, its
// instrumentation may be at fault.
func (a Account) Remarkable() []Skipped {
	return slices.DeleteFunc(slices.Clone(a.Skipped), func(s Skipped) bool {
		suspect := a.Taken == 0 && (s.Reason == errNoOutput.Error() || s.Reason == errUnchosen.Error())
		return !s.Faulty && !suspect
	})
}

func (s Skipped) String() string {
	return textfile.Printable(fmt.Sprintf("%d skipped: %s (such as %s)", s.Count, s.Reason, strings.Join(s.Examples, ", ")))
}
