//go:build unix

package main

import (
	"bytes"
	"fmt"
	"io"
	"maps"
	"slices"
	"time"
)

// shownFindings is how many of each kind are printed.
const shownFindings = 20

type report struct {
	faults                     map[string]int
	entries, claims, clawbacks int
	slowest                    map[string]time.Duration // by the chain's clock, for each kind of work

	lost, doubled, stuck findings
	untried              findings
}

func (r *report) passed() bool { return len(slices.Concat(r.lost, r.doubled, r.stuck, r.untried)) == 0 }

// requireEveryFault fails a run that proves too little.
func (r *report) requireEveryFault(least int) {
	for _, fault := range slices.Concat(shortMishaps, longMishaps) {
		r.faults[fault] += 0
	}
	for _, fault := range slices.Sorted(maps.Keys(r.faults)) {
		if r.faults[fault] == 0 {
			r.untried.add("%s", fault)
		}
	}
	if total(r.faults) < least {
		r.untried.add("fewer than %d faults struck", least)
	}
}

func (r *report) print(to io.Writer) error {
	var text bytes.Buffer
	for _, fault := range slices.Sorted(maps.Keys(r.faults)) {
		fmt.Fprintf(&text, "%6d  %s\n", r.faults[fault], fault)
	}
	fmt.Fprintf(&text, "\n%d acknowledged entries, %d claims and %d clawbacks.\n", r.entries, r.claims, r.clawbacks)
	for _, work := range slices.Sorted(maps.Keys(r.slowest)) {
		fmt.Fprintf(&text, "The slowest %s took %d of its %d blocks.\n", work, r.slowest[work]/blockTime, deadline/blockTime)
	}
	for _, kind := range []struct {
		name string
		findings
	}{{"LOST", r.lost}, {"DOUBLED", r.doubled}, {"STUCK", r.stuck}, {"UNTRIED", r.untried}} {
		for _, finding := range kind.findings[:min(len(kind.findings), shownFindings)] {
			fmt.Fprintf(&text, "%s: %s\n", kind.name, finding)
		}
	}
	fmt.Fprintf(&text, `{"faults":%d,"lost":%d,"doubled":%d,"stuck":%d}`+"\n", total(r.faults), len(r.lost), len(r.doubled), len(r.stuck))
	_, err := text.WriteTo(to)
	return err
}
