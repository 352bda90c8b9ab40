package evidence

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/gowebpki/jcs"
)

const entryFormat = 1

// Kind says what an entry records.
type Kind string

// The kinds of entry.
const (
	KindWork   Kind = "work"   // one step of a run
	KindFact   Kind = "fact"   // a snapshot of outside data
	KindClose  Kind = "close"  // the end of a run
	KindGrant  Kind = "grant"  // a role's owner authorises a logging key
	KindRevoke Kind = "revoke" // a role's owner withdraws one, for good
)

// ChangesKey reports whether entries of the kind come from a role's owner, not a logging key.
func (k Kind) ChangesKey() bool { return k == KindGrant || k == KindRevoke }

// Header is the signed part of an entry. It holds no content, only salted hashes of it.
type Header struct {
	Format int         `json:"format"`
	Pact   common.Hash `json:"pact"`
	Kind   Kind        `json:"kind"`
	Role   string      `json:"role"`
	Tenure uint16      `json:"tenure"`

	Key common.Address `json:"key,omitzero" required:"false" doc:"The logging key that is granted or revoked."`

	Seq      int64                  `json:"seq,omitempty" doc:"Counts this key's entries for this tenure, from 1."`
	Ref      common.Hash            `json:"ref,omitzero" required:"false" doc:"An opaque mark by which the writer can find the entry again."`
	Run      string                 `json:"run,omitempty"`
	Name     string                 `json:"name,omitempty" doc:"The name of the fact."`
	Consumes []common.Hash          `json:"consumes,omitempty"`
	Started  time.Time              `json:"started,omitzero" required:"false"`
	Ended    time.Time              `json:"ended,omitzero" required:"false"`
	Facts    map[string]common.Hash `json:"facts,omitempty" doc:"The id of each fact entry in force, by name."`
	Hashes   map[string]common.Hash `json:"hashes,omitempty" doc:"The salted hash of each payload, by name."`
}

// canonical returns the header in RFC 8785 form, with its times in UTC.
func (h Header) canonical() ([]byte, error) {
	h.Started, h.Ended = h.Started.UTC(), h.Ended.UTC()
	encoded, err := json.Marshal(h)
	if err == nil {
		encoded, err = jcs.Transform(encoded)
	}
	if err != nil {
		return nil, fmt.Errorf("%w: %w", ErrMalformed, err)
	}
	return encoded, nil
}

// fieldsOf lists what each kind may hold beside format, pact, kind, role and tenure. A key
// change holds nothing that its owner's typed signature does not cover.
var fieldsOf = map[Kind][]string{
	KindWork:   {"seq", "ref", "started", "ended", "run", "consumes", "facts", "hashes"},
	KindFact:   {"seq", "ref", "started", "ended", "name", "hashes"},
	KindClose:  {"seq", "ref", "started", "ended", "run"},
	KindGrant:  {"key"},
	KindRevoke: {"key"},
}

// check applies the rules that need nothing but the header.
func (h Header) check() error {
	if h.Format != entryFormat {
		return fmt.Errorf("%w: it is in format %d, and this version of Surety reads format %d", ErrFormat, h.Format, entryFormat)
	}
	if err := h.checkFields(); err != nil {
		return err
	}
	if err := CheckName(h.Role); err != nil {
		return fmt.Errorf("role: %w", err)
	}
	if h.Kind.ChangesKey() {
		if h.Key == (common.Address{}) {
			return fmt.Errorf("%w: it names no key", ErrMalformed)
		}
		return nil
	}
	if h.Seq < 1 || h.Seq > maxSeq {
		return fmt.Errorf("%w: the sequence number %d is out of range", ErrMalformed, h.Seq)
	}
	if err := h.checkTimes(); err != nil {
		return err
	}
	if h.Kind == KindFact {
		return h.checkFact()
	}
	return h.checkRunEntry()
}

func (h Header) checkFields() error {
	allowed, known := fieldsOf[h.Kind]
	if !known {
		return fmt.Errorf("%w: unknown kind %.40q", ErrMalformed, h.Kind)
	}
	for _, field := range []struct {
		name string
		set  bool
	}{
		{"key", h.Key != common.Address{}}, {"seq", h.Seq != 0}, {"ref", h.Ref != common.Hash{}},
		{"run", h.Run != ""}, {"name", h.Name != ""}, {"consumes", len(h.Consumes) > 0},
		{"started", !h.Started.IsZero()}, {"ended", !h.Ended.IsZero()},
		{"facts", len(h.Facts) > 0}, {"hashes", len(h.Hashes) > 0},
	} {
		if field.set && !slices.Contains(allowed, field.name) {
			return fmt.Errorf("%w: a %s entry takes no %s", ErrMalformed, h.Kind, field.name)
		}
	}
	return nil
}

func (h Header) checkTimes() error {
	if err := CheckTime(h.Ended); err != nil {
		return fmt.Errorf("ended: %w", err)
	}
	if err := CheckTime(h.Started); err != nil {
		return fmt.Errorf("started: %w", err)
	}
	if h.Ended.Before(h.Started) {
		return fmt.Errorf("%w: it ended %s before it started", ErrMalformed, h.Started.Sub(h.Ended))
	}
	return nil
}

func (h Header) checkFact() error {
	if err := CheckName(h.Name); err != nil {
		return fmt.Errorf("fact: %w", err)
	}
	if _, ok := h.Hashes[Value]; !ok || len(h.Hashes) != 1 {
		return fmt.Errorf("%w: a fact has one payload, its value", ErrMalformed)
	}
	return nil
}

func (h Header) checkRunEntry() error {
	if err := CheckName(h.Run); err != nil {
		return fmt.Errorf("run: %w", err)
	}
	if len(h.Consumes) > MaxConsumes {
		return fmt.Errorf("%w: it consumes %d entries, and the limit is %d", ErrTooLarge, len(h.Consumes), MaxConsumes)
	}
	if len(h.Facts) > MaxFacts {
		return fmt.Errorf("%w: it names %d facts, and the limit is %d", ErrTooLarge, len(h.Facts), MaxFacts)
	}
	seen := make(map[common.Hash]bool, len(h.Consumes))
	for _, id := range h.Consumes {
		if seen[id] {
			return fmt.Errorf("%w: it consumes %s twice", ErrMalformed, id)
		}
		seen[id] = true
	}
	for _, name := range slices.Sorted(maps.Keys(h.Hashes)) {
		if name != Input && name != Output && name != Meta {
			return fmt.Errorf("%w: work has no payload named %.40q", ErrMalformed, name)
		}
	}
	return nil
}
