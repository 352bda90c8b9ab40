package bench

import "math"

// z is the normal quantile of a 95% interval.
const z = 1.959963984540054

// Rate is a share of cases, with its 95% interval. Count has a fraction only where it is an expectation.
type Rate struct {
	Count float64 `json:"count"`
	Of    int     `json:"of"`
	Low   float64 `json:"low"`
	High  float64 `json:"high"`
}

// Share is Count over Of.
func (r Rate) Share() float64 { return r.Count / float64(r.Of) }

// tally gathers a rate, group by group.
type tally struct {
	groups []Rate
	places map[string]int
}

func (t *tally) add(c Case, hit bool) {
	t.expect(c, indicator(hit))
}

func indicator(is bool) float64 {
	if is {
		return 1
	}
	return 0
}

func (t *tally) expect(c Case, chance float64) {
	if t.places == nil {
		t.places = map[string]int{}
	}
	at, known := t.places[c.Group]
	if !known {
		at, t.places[c.Group] = len(t.groups), len(t.groups)
		t.groups = append(t.groups, Rate{})
	}
	t.groups[at].Count += chance
	t.groups[at].Of++
}

// rate gives Wilson's interval, for as many independent cases as these are worth.
func (t *tally) rate() Rate {
	r := Rate{High: 1}
	for _, group := range t.groups {
		r.Count, r.Of = r.Count+group.Count, r.Of+group.Of
	}
	if r.Of > 0 {
		r.Low, r.High = wilson(r.Share(), float64(r.Of)/t.designEffect(r))
	}
	return r
}

// designEffect is the share's variance between groups, over what it would be for independent cases. It is at least 1.
func (t *tally) designEffect(total Rate) float64 {
	p, n, groups := total.Share(), float64(total.Of), float64(len(t.groups))
	if groups < 2 || p == 0 || p == 1 {
		return 1
	}
	squares := 0.0
	for _, group := range t.groups {
		residual := group.Count - p*float64(group.Of)
		squares += residual * residual
	}
	grouped := groups / (groups - 1) * squares / (n * n)
	return max(1, grouped/(p*(1-p)/(n-1)))
}

func wilson(p, n float64) (low, high float64) {
	centre, spread, scale := p+z*z/(2*n), z*math.Sqrt(p*(1-p)/n+z*z/(4*n*n)), 1+z*z/n
	return min(max((centre-spread)/scale, 0), p), max(min((centre+spread)/scale, 1), p)
}
