package pact

import (
	"bytes"
	"encoding/json"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/predicate"
	"github.com/surety/surety/internal/yamldoc"
)

var identifier = regexp.MustCompile(`^[A-Za-z_]\w{0,63}$`)

// checkDefinitions checks the facts and criteria that expressions may name.
func (c *checker) checkDefinitions() {
	signers := append([]string{evidence.RoleCounterparty}, c.workers()...)
	if c.Kind == Joint {
		signers = append(signers, evidence.RoleOperator)
	}
	if c.atMost("facts", len(c.Facts), maxItems) {
		for _, name := range sortedKeys(c.Facts) {
			at := path("facts").key(name)
			c.name(at, name)
			if signer := c.Facts[name]; !slices.Contains(signers, signer) {
				c.errorf(at, "%.64q cannot sign a fact: %s", signer, yamldoc.Suggest(signer, signers))
			}
		}
	}
	if c.atMost("criteria", len(c.Criteria), maxItems) {
		for _, name := range sortedKeys(c.Criteria) {
			c.checkCriterion(path("criteria").key(name), name)
		}
	}
}

func (c *checker) checkCriterion(at path, name string) {
	criterion := c.Criteria[name]
	c.name(at, name)
	if strings.EqualFold(name, "faithfulness") {
		c.errorf(at, "is built in: give your own criterion another name")
	}
	c.required(at.key("description"), criterion.Description, maxText)
	c.labels(at.key("scale"), criterion.Scale)
	if len(criterion.Scale) < 2 {
		c.errorf(at.key("scale"), "list at least two grades, from worst to best")
	}
}

// usableScope checks the schemas, and returns the pact's scope with a stand-in for each broken
// one, so that its error is reported once and not at every use.
func (c *checker) usableScope() predicate.Scope {
	scope := c.Scope()
	scope.Schemas, scope.Issuer = map[string]json.RawMessage{}, c.issuer
	if !c.atMost("schemas", len(c.Schemas), maxItems) {
		return scope
	}
	for _, name := range sortedKeys(c.Schemas) {
		at, schema := path("schemas").key(name), c.Schemas[name]
		if !identifier.MatchString(name) {
			c.errorf(at, "expressions must be able to name a schema: use up to %d letters, digits and underscores", maxName)
			continue
		}
		scope.Schemas[name] = json.RawMessage("true")
		if number, found := inexactNumber(schema); found {
			c.errorf(at, "the number %.40s has more digits than a bundle can hold", number)
		} else if err := predicate.CheckSchema(schema); err != nil {
			c.errorf(at, "%v", err)
		} else {
			scope.Schemas[name] = schema
		}
	}
	return scope
}

// inexactNumber finds a number that canonical JSON, which holds doubles, would silently change.
func inexactNumber(data json.RawMessage) (json.Number, bool) {
	digits := func(number string) string {
		mantissa, _, _ := strings.Cut(strings.ToLower(number), "e")
		return strings.Trim(strings.Replace(mantissa, ".", "", 1), "-0")
	}
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.UseNumber()
	for token, err := decoder.Token(); err == nil; token, err = decoder.Token() {
		if number, ok := token.(json.Number); ok {
			f, err := number.Float64()
			if err != nil || digits(number.String()) != digits(strconv.FormatFloat(f, 'e', -1, 64)) {
				return number, true
			}
		}
	}
	return "", false
}
