package chain

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
)

const savedFormat = 1

// savedPact adds what a pact's own JSON leaves out.
type savedPact struct {
	Format    int       `json:"format"`
	Pact      Pact      `json:"pact"`
	Holders   []uint16  `json:"holders"`
	Versions  []Version `json:"versions"`
	LastEvent uint64    `json:"lastEvent"`
}

// Saved returns the pact in the form that ParseSavedPact reads.
func (p *Pact) Saved() ([]byte, error) {
	return json.Marshal(savedPact{Format: savedFormat, Pact: *p, Holders: p.Holders, Versions: p.Versions, LastEvent: p.lastEvent})
}

// ParseSavedPact reads a pact back, for when no node can be asked.
func ParseSavedPact(data []byte) (*Pact, error) {
	var saved savedPact
	if err := json.Unmarshal(data, &saved); err != nil {
		return nil, err
	}
	if saved.Format != savedFormat {
		return nil, fmt.Errorf("a saved pact has format %d, and this version of surety reads format %d", saved.Format, savedFormat)
	}
	p := &saved.Pact
	p.Holders, p.Versions, p.lastEvent = saved.Holders, saved.Versions, saved.LastEvent
	unknown := func(tenure uint16) bool { return int(tenure) >= len(p.Pledges) }
	if len(p.Versions) == 0 || len(p.Pledges) == 0 || slices.ContainsFunc(p.Holders, unknown) {
		return nil, errors.New("a saved pact is incomplete")
	}
	for i, c := range p.Cases {
		p.Cases[i].Terms = p.VersionAt(c.IncidentTime).Terms
	}
	return p, nil
}
