package evidence

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"
)

const entryFormat = 1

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
	Name     string                 `json:"name,omitempty" doc:"The name of a fact or a trigger, or the role of a trust record."`
	Consumes []common.Hash          `json:"consumes,omitempty"`
	Started  time.Time              `json:"started,omitzero" required:"false"`
	Ended    time.Time              `json:"ended,omitzero" required:"false"`
	Facts    map[string]common.Hash `json:"facts,omitempty" doc:"The id of each fact entry in force, by name."`
	Hashes   map[string]common.Hash `json:"hashes,omitempty" doc:"The salted hash of each payload, by name."`

	Drafter *Drafter `json:"drafter,omitempty" doc:"Who signed the draft on which a gate decided."`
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
	if !h.Kind.ByHost() && (h.Seq < 1 || h.Seq > maxSeq) {
		return fmt.Errorf("%w: the sequence number %d is out of range", ErrMalformed, h.Seq)
	}
	return cmp.Or(h.checkTimes(), h.checkNames(), h.checkLinks(), h.checkHashes())
}

func (h Header) checkFields() error {
	shape, known := shapes[h.Kind]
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
		{"drafter", h.Drafter != nil}, {"facts", len(h.Facts) > 0}, {"hashes", len(h.Hashes) > 0 && shape.payloads == nil},
	} {
		if field.set && !shape.has(field.name) {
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

func (h Header) checkNames() error {
	shape := shapes[h.Kind]
	if shape.has("name") {
		if err := CheckName(h.Name); err != nil {
			return fmt.Errorf("%s: %w", h.Kind, err)
		}
	}
	if shape.has("drafter") {
		if h.Drafter == nil {
			return fmt.Errorf("%w: a %s entry needs a drafter", ErrMalformed, h.Kind)
		}
		if err := CheckName(h.Drafter.Role); err != nil {
			return fmt.Errorf("role: %w", err)
		}
	}
	if shape.has("run") {
		if err := CheckName(h.Run); err != nil {
			return fmt.Errorf("run: %w", err)
		}
	}
	return nil
}

func (h Header) checkLinks() error {
	if h.Kind == KindSample && len(h.Consumes) != 1 {
		return fmt.Errorf("%w: a sample consumes one entry, the first of its run", ErrMalformed)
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
	return nil
}

func (h Header) checkHashes() error {
	allowed := shapes[h.Kind].payloads
	if _, ok := h.Hashes[Value]; !ok && slices.Contains(allowed, Value) {
		return fmt.Errorf("%w: a %s entry needs a value", ErrMalformed, h.Kind)
	}
	for _, name := range slices.Sorted(maps.Keys(h.Hashes)) {
		if !slices.Contains(allowed, name) {
			return fmt.Errorf("%w: a %s entry has no payload named %.40q", ErrMalformed, h.Kind, name)
		}
	}
	return nil
}
