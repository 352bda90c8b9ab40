package jury

import (
	"cmp"
	"slices"
)

// readings are a model's claims on one piece of an output, against one part of the source after another.
// It may cut the piece differently each time, so they are compared word by word.
type readings struct {
	words words
	each  [][]placed
	// doubted marks the words that were in a failing claim in every reading. Support anywhere clears a word,
	// even if another part contradicts it: a writer may follow either side of a source that disagrees with itself.
	doubted []bool
}

// placed is a claim at one of its places in the piece, counted in words.
type placed struct {
	Claim
	Span
}

func newReadings(output string) *readings {
	w := wordsOf(output)
	return &readings{words: w, doubted: slices.Repeat([]bool{true}, len(w.texts))}
}

func (r *readings) add(claims []Claim) {
	var reading []placed
	failing := make([]bool, len(r.doubted))
	for _, claim := range claims {
		for _, span := range r.words.find(claim.Text) {
			reading = append(reading, placed{claim, span})
		}
	}
	// A short claim may also occur inside a long one, and there the long one's verdict counts.
	slices.SortStableFunc(reading, func(a, b placed) int { return cmp.Compare(b.To-b.From, a.To-a.From) })
	var kept []placed
	for _, p := range reading {
		inside := func(other placed) bool { return other.From <= p.From && p.To <= other.To && other.Span != p.Span }
		if slices.ContainsFunc(kept, inside) {
			continue
		}
		kept = append(kept, p)
		for i := p.From; i < p.To && p.Verdict != Supported; i++ {
			failing[i] = true
		}
	}
	for i := range r.doubted {
		r.doubted[i] = r.doubted[i] && failing[i]
	}
	r.each = append(r.each, kept)
}

func (r *readings) doubts(p placed) bool { return slices.Contains(r.doubted[p.From:p.To], true) }

// combine returns the cut that is kindest to the writer: as many supported claims as do not overlap, from any
// reading, and those claims of the last reading that hold a word which none supported.
func (r *readings) combine() []Claim {
	supported := slices.DeleteFunc(slices.Concat(r.each...), func(p placed) bool { return p.Verdict != Supported })
	slices.SortStableFunc(supported, func(a, b placed) int { return cmp.Compare(a.To, b.To) })
	var chosen []placed
	for _, p := range supported {
		if len(chosen) == 0 || chosen[len(chosen)-1].To <= p.From {
			chosen = append(chosen, p)
		}
	}
	for _, p := range r.each[len(r.each)-1] {
		if p.Verdict != Supported && r.doubts(p) {
			chosen = append(chosen, p)
		}
	}
	slices.SortStableFunc(chosen, func(a, b placed) int { return cmp.Compare(a.From, b.From) })
	claims := make([]Claim, len(chosen))
	for i, p := range chosen {
		claims[i] = p.Claim
	}
	return claims
}
