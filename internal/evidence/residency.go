package evidence

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/ethereum/go-ethereum/common"
)

// AnyRegion is the region of a server in a simulation, which is wherever a pact says.
const AnyRegion = "*"

// The categories of payload beside Input, Output and Meta. Each may follow a role's name and a dot.
const (
	categoryFacts = "facts"
	categoryNotes = "notes"
)

// Residency says where a pact's payloads may be. Regions are in lower case.
type Residency struct {
	Allowed map[string][]string       // the regions of each category that is limited
	Regions map[common.Address]string // of the host, and of those seats and mirrors that name one
}

// Clearance says which payloads someone may have. The zero value allows all.
type Clearance struct{ barred []string }

// In returns the clearance of a place. One with no region gets only what may be anywhere.
func (r Residency) In(region string) (c Clearance) {
	for _, category := range slices.Sorted(maps.Keys(r.Allowed)) {
		if region != AnyRegion && !slices.Contains(r.Allowed[category], region) {
			c.barred = append(c.barred, category)
		}
	}
	return c
}

// ClearanceOf returns what a reader may be given. It goes by the region that the pact names for the
// key. With none, a party gets everything, since it must be able to claim and to defend itself.
func (c Channel) ClearanceOf(reader common.Address) Clearance {
	region, named := c.Residency.Regions[reader]
	if !named && (reader == c.HostKey || slices.ContainsFunc(c.Writers, func(w Writer) bool { return w.Owner == reader })) {
		return Clearance{}
	}
	if region == AnyRegion {
		region = "" // it means nothing in a pact
	}
	return c.Residency.In(region)
}

// MayKeep returns what a server may store: what it may be given, and may be where it says that it is.
func (c Channel) MayKeep(server common.Address, declared string) Clearance {
	barred := slices.Concat(c.ClearanceOf(server).barred, c.Residency.In(declared).barred)
	slices.Sort(barred)
	return Clearance{slices.Compact(barred)}
}

// CheckRegion reports that a server is not where the pact says. It need not declare its region
// unless the pact limits some category.
func (c Channel) CheckRegion(server common.Address, declared string) error {
	switch named := c.Residency.Regions[server]; {
	case named == "" || declared == named || declared == AnyRegion:
	case declared != "":
		return fmt.Errorf("%w: the pact puts this server in %q, and it runs in %q", ErrResidency, named, declared)
	case len(c.Residency.Allowed) > 0:
		return fmt.Errorf("%w: the pact puts this server in %q, and it was started with no --region", ErrResidency, named)
	}
	return nil
}

// CheckHostRegion is CheckRegion for the host, which must also be able to keep everything.
func (c Channel) CheckHostRegion(declared string) error {
	if err := c.CheckRegion(c.HostKey, declared); err != nil {
		return err
	}
	if here := c.Residency.In(declared); !here.Whole() {
		return fmt.Errorf("%w: a host keeps every payload, and %s may not be in %q", ErrResidency, here, declared)
	}
	return nil
}

// Whole reports whether every payload is allowed.
func (c Clearance) Whole() bool { return len(c.barred) == 0 }

// String lists the categories that are barred.
func (c Clearance) String() string { return strings.Join(c.barred, ", ") }

// Covers reports whether it allows all that the other does.
func (c Clearance) Covers(other Clearance) bool {
	return !slices.ContainsFunc(c.barred, func(category string) bool { return !slices.Contains(other.barred, category) })
}

// Allows reports whether it allows the named payload of an entry of the kind and role.
func (c Clearance) Allows(kind Kind, role, payload string) bool {
	var category string
	switch kind {
	case KindGate, KindSample:
		return c.Whole() // they may quote any other payload
	case KindTrust:
		return true // it is public, and a seat that lacked it would slash the operator
	case KindWork:
		category = payload
	case KindFact:
		category = categoryFacts
	default:
		category = categoryNotes
	}
	return !slices.Contains(c.barred, category) && !slices.Contains(c.barred, role+"."+category)
}

// Redact returns the entry less the payloads that are barred.
func (c Clearance) Redact(entry Entry) Entry {
	if !c.Whole() {
		entry.Payloads = maps.Clone(entry.Payloads)
		maps.DeleteFunc(entry.Payloads, func(name string, _ Payload) bool { return !c.Allows(entry.Header.Kind, entry.Header.Role, name) })
	}
	return entry
}
