package gate

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"slices"

	"github.com/surety/surety/internal/evidence"
)

// waiverIndex finds the waivers that bear on a subject without trying them all: a run may have one for
// each of its deliveries. Its zero value holds none.
type waiverIndex struct {
	waivers []waiver
	places  map[workKey][]int
	keys    map[*evidence.Step]workKey
}

// workKey is the same for any two steps that are the sameWork.
type workKey [sha256.Size]byte

func (x *waiverIndex) add(w waiver) {
	if x.places == nil {
		x.places, x.keys = map[workKey][]int{}, map[*evidence.Step]workKey{}
	}
	key := x.keyOf(w.allowed)
	x.places[key], x.waivers = append(x.places[key], len(x.waivers)), append(x.waivers, w)
}

// about returns the waivers that might cover a step of the subject's lineage, in the order of their adding.
func (x *waiverIndex) about(subject *evidence.Step) (waivers []waiver) {
	if len(x.waivers) == 0 {
		return nil
	}
	var places []int
	for _, step := range subject.Lineage() {
		places = append(places, x.places[x.keyOf(step)]...)
	}
	slices.Sort(places)
	for _, place := range slices.Compact(places) {
		waivers = append(waivers, x.waivers[place])
	}
	return waivers
}

func (x *waiverIndex) keyOf(step *evidence.Step) workKey {
	key, known := x.keys[step]
	if !known {
		var work bytes.Buffer
		fmt.Fprint(&work, step.Tenure)
		for _, parent := range step.Consumes {
			work.Write(parent.ID[:])
		}
		for _, payload := range []json.RawMessage{step.Input, step.Output, step.Meta} {
			_ = json.Compact(&work, payload) // an absent one adds nothing
		}
		key = sha256.Sum256(work.Bytes())
		x.keys[step] = key
	}
	return key
}
