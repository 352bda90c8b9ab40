package export

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/casefile"
	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/roster"
	"github.com/surety/surety/internal/store"
)

// Result is how a check came out.
type Result string

// The results.
const (
	Holds     Result = "holds"
	Fails     Result = "fails"
	Unchecked Result = "unchecked" // the file lacks what it takes, or no file could show it
)

// Check is one finding about a file.
type Check struct {
	Result Result `json:"result"`
	About  string `json:"about"`
	Says   string `json:"says"`
}

// Checks are all the findings about a file.
type Checks []Check

// Count returns how many had a result.
func (c Checks) Count(result Result) (n int) {
	for _, check := range c {
		if check.Result == result {
			n++
		}
	}
	return n
}

type verifier struct {
	File
	bundle    *pact.Bundle // the version that the case is under
	terms     bindings.Terms
	predicate bindings.Predicate
	channel   evidence.Channel
	checks    Checks

	dir     string
	mirrors map[string]*store.Store // by the entries whose payloads they leave out
	hasLog  bool                    // the log is whole, and sound
}

// Verify checks a parsed file against itself. An error is this machine's, and says nothing about the case.
func Verify(ctx context.Context, f File) (_ Checks, err error) {
	v := &verifier{File: f, mirrors: map[string]*store.Store{}}
	if err := v.readTerms(); err != nil {
		return Checks{{Fails, "terms", err.Error()}}, nil //nolint:nilerr // it is a finding about the file
	}
	if v.dir, err = os.MkdirTemp("", "surety-verify-"); err != nil {
		return nil, err
	}
	defer func() {
		for _, mirror := range v.mirrors {
			err = errors.Join(err, mirror.Close())
		}
		err = errors.Join(err, os.RemoveAll(v.dir))
	}()

	v.checkExporter()
	if err := v.checkLog(ctx); err != nil {
		return nil, err
	}
	if err := v.checkPeriod(ctx); err != nil {
		return nil, err
	}
	v.checkSubmissions()
	for _, p := range f.Proceedings {
		for _, ruling := range p.Rulings {
			if err := v.checkRuling(ctx, p, ruling); err != nil {
				return nil, err
			}
		}
		v.checkPayments(p)
	}
	return v.checks, ctx.Err()
}

func (v *verifier) add(result Result, about, format string, args ...any) {
	v.checks = append(v.checks, Check{result, about, fmt.Sprintf(format, args...)})
}

// readTerms reads what every other check rests on.
func (v *verifier) readTerms() error {
	if err := v.checkShape(); err != nil {
		return err
	}
	state := &chain.Pact{Pledges: v.Tenures, End: v.Tenures[bindings.PromisorTenure].End}
	var bundles []*pact.Bundle
	for i, text := range v.Bundles {
		bundle, err := pact.ParseBundle(fmt.Sprintf("bundle %d", i+1), []byte(text))
		if err != nil {
			return err
		}
		if bundle.ID() != v.Filing.Pact || bundle.Domain() != v.domain() {
			return fmt.Errorf("bundle %d is of another pact or escrow", i+1)
		}
		if int(bundle.Number()) <= len(state.Versions) || bundle.Number() > v.Versions {
			return fmt.Errorf("bundle %d is out of place as version %d", i+1, bundle.Number())
		}
		state.Versions = append(state.Versions, make([]chain.Version, int(bundle.Number())-len(state.Versions))...)
		state.Versions[bundle.Number()-1].Terms = bundle.Terms()
		if bundles = append(bundles, bundle); bundle.Number() == v.Filing.Version {
			v.bundle, v.terms = bundle, bundle.Terms()
		}
	}
	if v.bundle == nil {
		return fmt.Errorf("the case is under version %d, whose bundle is not in the file", v.Filing.Version)
	}
	i := slices.IndexFunc(v.terms.Predicates, func(p bindings.Predicate) bool { return p.Id == v.Filing.Predicate })
	if i < 0 {
		return fmt.Errorf("version %d has no predicate %q", v.Filing.Version, v.Filing.Predicate)
	}
	if v.Tenures[bindings.PromisorTenure].Ref() != v.terms.Promisor {
		return errors.New("the first tenure is not the promisor's")
	}
	v.predicate, v.channel = v.terms.Predicates[i], roster.Of(bundles, state).Channel

	v.add(Holds, "terms", "the case is on %s in version %d of %q", v.Filing.Predicate, v.Filing.Version, v.bundle.Name)
	if lacking := int(v.Versions) - len(bundles); lacking > 0 {
		v.add(Unchecked, "terms", "the exporter lacked %d of the pact's %d versions", lacking, v.Versions)
	}
	return nil
}

func (v *verifier) checkShape() error {
	if v.Filing.ID != bindings.CaseID(v.Filing.Pact, v.Filing.Predicate, v.Filing.Incident) {
		return errors.New("the case's id does not follow from its pact, predicate and incident")
	}
	if len(v.Tenures) == 0 || len(v.Proceedings) == 0 {
		return errors.New("the file has no tenure, or no claim")
	}
	for i, tenure := range v.Tenures {
		if int(tenure.Tenure) != i {
			return fmt.Errorf("tenure %d is out of place", tenure.Tenure)
		}
	}
	for i, p := range v.Proceedings {
		if int(p.Kind) != i {
			return fmt.Errorf("the %s is out of place", p.Kind)
		}
	}
	if claim := v.Proceedings[0].Closed; len(v.Proceedings) > 1 && (claim == nil || claim.Paid <= 0) {
		return errors.New("there is a clawback of a claim that paid nothing")
	}
	return nil
}

// checkExporter matters because anyone can sign a changed file afresh.
func (v *verifier) checkExporter() {
	i := slices.IndexFunc(v.channel.Writers, func(w evidence.Writer) bool { return w.Owner == v.Exporter })
	switch {
	case i >= 0:
		v.add(Holds, "file", "unchanged since %s, the %s, signed it", v.Exporter, v.channel.Writers[i].Role)
	case slices.Contains(v.channel.Readers, v.Exporter):
		v.add(Holds, "file", "unchanged since %s, a seat or an auditor, signed it", v.Exporter)
	default:
		v.add(Fails, "file", "it is signed by %s, who is not a party, seat or auditor of the pact", v.Exporter)
	}
}

func (v *verifier) checkSubmissions() {
	for _, s := range v.Submissions {
		switch about := "submission " + chain.Short(s.Hash); {
		case s.Missing != "" && s.Text == "":
			v.add(Unchecked, about, "it could not be had: %s", s.Missing)
		case casefile.Document{Text: s.Text}.Hash() != s.Hash:
			v.add(Fails, about, "its text does not have the hash that was noted")
		default:
			v.add(Holds, about, "its text has the hash that %s noted", s.Party)
		}
	}
}
