package predicate

import (
	"encoding/json"
	"sync"

	"cel.dev/cel-go/common/types/ref"

	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/rating/attest"
)

// reader holds what the subjects of one judging share, so that nothing is parsed twice.
type reader struct {
	jury    *jury
	entries map[*evidence.Step]*entry
	facts   map[memory]parsed
	cache   *factCache
	issuer  *attest.Issuer
}

// memory identifies bytes by where they are, which costs nothing however many there are.
type memory struct {
	start  *byte
	length int
}

type parsed struct {
	value ref.Val
	err   error
}

func newReader(cache *factCache, scores Scores) *reader {
	return &reader{jury: newJury(scores), entries: map[*evidence.Step]*entry{}, facts: map[memory]parsed{}, cache: cache}
}

func (p *Predicate) newReader(scores Scores) *reader {
	r := newReader(&p.facts, scores)
	r.issuer = p.issuer
	return r
}

func (r *reader) entry(step *evidence.Step) *entry {
	e, ok := r.entries[step]
	if !ok {
		e = &entry{opaque: opaque{entryType}, reader: r, step: step}
		r.entries[step] = e
	}
	return e
}

// fact parses a document that is not empty.
func (r *reader) fact(document json.RawMessage) parsed {
	place := memory{&document[0], len(document)}
	fact, ok := r.facts[place]
	if !ok {
		fact = r.cache.parse(document)
		r.facts[place] = fact
	}
	return fact
}

const maxCachedFacts = 64

// factCache keeps facts, and the indexes built on them, from one judging to the next: a gate
// and a search for an origin ask about one entry at a time.
type factCache struct {
	mu        sync.Mutex
	byContent map[string]parsed
}

func (c *factCache) parse(document json.RawMessage) parsed {
	c.mu.Lock()
	defer c.mu.Unlock()
	fact, ok := c.byContent[string(document)]
	if !ok {
		if c.byContent == nil || len(c.byContent) == maxCachedFacts {
			c.byContent = map[string]parsed{}
		}
		fact.value, fact.err = parseJSON(document)
		c.byContent[string(document)] = fact
	}
	return fact
}
