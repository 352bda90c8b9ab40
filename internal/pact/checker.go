package pact

import (
	"errors"
	"fmt"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"github.com/surety/surety/internal/predicate"
	"github.com/surety/surety/internal/rating/attest"
	"github.com/surety/surety/internal/units"
	"github.com/surety/surety/internal/yamldoc"
)

// The limits of a pact. The first four are the contract's.
const (
	maxRoles      = 16
	maxPredicates = 64 // with the built-in ones
	maxSeats      = 9
	maxName       = 64 // bytes

	maxItems  = 64 // in any other list
	maxLine   = 256
	maxText   = 4096
	maxScore  = 100
	maxAmount = 100_000_000_000 * units.OneUSDC // so that the sum of a pact's pledges fits an int64
)

// source finds the place in a file that a path names.
type source struct {
	file string
	root *yamldoc.Node // nil for a pact with no file
}

// find returns the value at the path or, if that is absent, the nearest one around it.
func (s source) find(at path) *yamldoc.Node {
	if s.root == nil {
		return nil
	}
	n, _ := s.root.Find(s.steps(at)...)
	return n
}

// gives reports whether the file has a value at the path.
func (s source) gives(at path) bool {
	n, found := s.root.Find(s.steps(at)...)
	return found && !n.IsEmpty()
}

func (s source) steps(at path) []string {
	steps := at.steps()
	if _, ok := s.root.Find("predicates"); !ok && steps[0] == "predicates" {
		steps[0] = "conditions"
	}
	return steps
}

// checker applies every rule about what a pact may say. Drafts and bundles go through the same one.
type checker struct {
	*Pact
	source   source
	report   Report
	misspelt map[yamldoc.Position]bool
	compiled []*predicate.Predicate // one for each declared predicate

	conditions []Condition
	issuer     *attest.Issuer // only a bundle knows the deployment that records are about
}

func newChecker(p *Pact, s source) *checker {
	return &checker{Pact: p, source: s, report: emptyReport(), misspelt: map[yamldoc.Position]bool{}}
}

// emptyReport has lists that JSON shows as [] and not as null.
func emptyReport() Report {
	return Report{Errors: yamldoc.Problems{}, Gaps: []Gap{}, Warnings: yamldoc.Problems{}}
}

// failed reports a file that could not be read at all.
func failed(err error) Report {
	report := emptyReport()
	report.Errors, _ = errors.AsType[yamldoc.Problems](err) // the only error that yamldoc returns
	return report
}

// unreadable takes over the reader's problems. Nothing more is said about those places, since the
// checker sees only the defaults that stand in for them.
func (c *checker) unreadable(problems yamldoc.Problems) {
	c.report.Errors = append(c.report.Errors, problems...)
	for _, p := range problems {
		c.misspelt[p.Position] = true
	}
}

func (c *checker) run() Report {
	c.checkHeader()
	c.checkParties()
	c.checkTimes()
	c.checkBond()
	c.checkRoles()
	c.checkEvidence()
	c.checkJury()
	c.checkDefinitions()
	c.checkPredicates()
	c.checkPriority()
	c.checkConflicts()
	c.checkRenewal()
	c.checkTrust()
	c.checkDelegation()
	c.checkSubPacts()
	c.checkSubAgents()
	c.checkBudgets()
	c.checkRetention()
	c.checkResidency()
	c.checkSections()

	inOrder := func(a, b yamldoc.Problem) int { return a.Compare(b.Position) }
	slices.SortStableFunc(c.report.Errors, inOrder)
	slices.SortStableFunc(c.report.Warnings, inOrder)
	slices.SortStableFunc(c.report.Gaps, func(a, b Gap) int { return inOrder(a.Problem, b.Problem) })
	return c.report
}

func (c *checker) problem(at path, format string, args ...any) yamldoc.Problem {
	return yamldoc.Problem{
		File:     c.source.file,
		Position: c.source.find(at).Position(),
		Message:  fmt.Sprintf("%.200s: %s", at, fmt.Sprintf(format, args...)),
	}
}

func (c *checker) errorf(at path, format string, args ...any) {
	if p := c.problem(at, format, args...); !c.misspelt[p.Position] {
		c.report.Errors = append(c.report.Errors, p)
	}
}

func (c *checker) gapf(kind GapKind, at path, format string, args ...any) {
	c.addGap(Gap{c.problem(at, format, args...), kind, sectionOf[at.steps()[0]]})
}

func (c *checker) addGap(gap Gap) {
	if c.Kind != Joint {
		gap.Section = ""
	}
	if gap.Section != "" {
		gap.Message = fmt.Sprintf("%s: %s", gap.Section, gap.Message)
	}
	if !c.misspelt[gap.Position] {
		c.report.Gaps = append(c.report.Gaps, gap)
	}
}

func (c *checker) warnf(at path, format string, args ...any) {
	if p := c.problem(at, format, args...); !c.misspelt[p.Position] {
		c.report.Warnings = append(c.report.Warnings, p)
	}
}

// atMost reports whether a list is within its limit.
func (c *checker) atMost(at path, count, limit int) bool {
	if count > limit {
		c.errorf(at, "has %d items, and the limit is %d", count, limit)
	}
	return count <= limit
}

func (c *checker) short(at path, text string, limit int) bool {
	if len(text) > limit {
		c.errorf(at, "is %d bytes long, and the limit is %d", len(text), limit)
	}
	return len(text) <= limit
}

func (c *checker) required(at path, text string, limit int) bool {
	if strings.TrimSpace(text) == "" {
		c.errorf(at, "is missing")
		return false
	}
	return c.short(at, text, limit)
}

var namePattern = regexp.MustCompile(`^[\pL\pN_][\pL\pM\pN_.@+-]*( [\pL\pM\pN_.@+-]+)*$`)

func (c *checker) name(at path, name string) {
	if c.required(at, name, maxName) && !namePattern.MatchString(name) {
		c.errorf(at, "%q is not a name: begin with a letter or digit, and use only those, spaces and _ - . @ +", name)
	}
}

// labels checks a list of short texts, each given once.
func (c *checker) labels(at path, labels []string) {
	if !c.atMost(at, len(labels), maxItems) {
		return
	}
	for i, label := range labels {
		if c.required(at.index(i), label, maxName) && repeats(labels, i) {
			c.errorf(at.index(i), "%q is given twice", label)
		}
	}
}

// repeats reports whether the name at i came earlier, in any letter case.
func repeats(names []string, i int) bool { return names[i] != "" && containsFold(names[:i], names[i]) }

func containsFold(names []string, name string) bool {
	return slices.ContainsFunc(names, func(other string) bool { return strings.EqualFold(other, name) })
}

func (c *checker) money(at path, amount units.USDC) {
	if amount < 0 || amount > maxAmount {
		c.errorf(at, "must be from 0 to %s", maxAmount)
	}
}

// url never repeats the text, which may hold a secret.
func (c *checker) url(at path, text string) {
	if !c.short(at, text, maxLine) {
		return
	}
	switch u, err := url.Parse(text); {
	case err != nil || (u.Scheme != "http" && u.Scheme != "https") || u.Hostname() == "":
		c.errorf(at, "is not a URL such as https://example.com")
	case u.User != nil || strings.ContainsAny(text, "?#"):
		c.errorf(at, "must have no user, password, query or fragment: every party reads the pact")
	}
}

func oneOf[T ~string](c *checker, at path, value T, options []T) {
	if !slices.Contains(options, value) {
		c.errorf(at, "%s", unknownValue(value, options))
	}
}
