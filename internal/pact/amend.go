package pact

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/ethereum/go-ethereum/common"
)

// Amendment says which version of which pact a bundle is. It is zero in a pact's first bundle.
type Amendment struct {
	Pact    common.Hash `json:"pact"`
	Version uint8       `json:"version"` // from 2
}

// Number returns the version of the terms that the bundle is, as the escrow counts them from 1.
func (b *Bundle) Number() uint8 { return max(1, b.Amends.Version) }

// Draft returns a copy of the bundle's pact, to change and propose as its next version.
func (b *Bundle) Draft() (*Draft, error) {
	clone, err := b.clone()
	return &Draft{Pact: clone, source: source{file: b.Name}}, err
}

// CheckFollows reports why the bundle cannot amend a pact that has had the earlier ones. The escrow
// cannot see these rules: they keep every version's seats reading the one log in the same way.
func (b *Bundle) CheckFollows(earlier []*Bundle) error {
	for _, before := range earlier {
		switch {
		case b.Evidence.Key.Address != before.Evidence.Key.Address:
			return errors.New("an amendment cannot change evidence.key, under which the log is anchored")
		case b.Term.MaxRun != before.Term.MaxRun:
			return errors.New("an amendment cannot change term.maxRun, by which the log is divided into runs")
		case b.Conflicts.Arbiter.Address != before.Conflicts.Arbiter.Address:
			// A seat that holds only the earlier version could admit no entry of the new arbiter's.
			return errors.New("an amendment cannot change conflicts.arbiter, who writes to the log: the arbiter can grant a successor a logging key")
		case !maps.EqualFunc(b.Evidence.Residency, before.Evidence.Residency, slices.Equal):
			return errors.New("an amendment cannot change evidence.residency, under which the log is already held and read")
		case b.Evidence.Retention != 0 && int64(b.Evidence.Retention) < before.timeline().LastRelease:
			return fmt.Errorf("an amendment cannot make evidence.retention shorter than %s, for which a case under version %d can need the evidence",
				span(before.timeline().LastRelease), before.Number())
		}
		for _, name := range slices.Sorted(maps.Keys(b.Facts)) {
			if signer, declared := before.Facts[name]; declared && signer != b.Facts[name] {
				return fmt.Errorf("an amendment cannot change who signs fact %q, which is %s: give the new fact another name", name, signer)
			}
		}
	}
	return nil
}

// Changes returns the lines of an earlier version's explanation that the bundle's lacks, each after
// "- ", and then those that it adds, each after "+ ".
func (b *Bundle) Changes(before *Bundle) []string {
	was, now := before.termLines(), b.termLines()
	var changes []string
	for _, side := range []struct {
		mark        string
		lines, kept []string
	}{{"- ", was, now}, {"+ ", now, was}} {
		for _, line := range side.lines {
			if !slices.Contains(side.kept, line) {
				changes = append(changes, side.mark+line)
			}
		}
	}
	return changes
}

// termLines puts each detail after the name of its role or promise. Otherwise a change would not
// say whose it is, and one to a value that another role has would not show at all.
func (b *Bundle) termLines() (lines []string) {
	var owner string
	for line := range strings.Lines(b.explain(Report{}).Text()) {
		text := strings.TrimSpace(line)
		if !strings.HasPrefix(line, "    ") {
			owner = text[:strings.IndexAny(text+",", ",:(")]
		} else if label, value, padded := strings.Cut(text, "  "); padded {
			text = fmt.Sprintf("%s: %s %s", strings.TrimSpace(owner), label, strings.TrimSpace(value))
		} else {
			text = fmt.Sprintf("%s: %s", strings.TrimSpace(owner), text)
		}
		lines = append(lines, text)
	}
	return lines
}
