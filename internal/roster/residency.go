package roster

import (
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/evidence"
)

// residency takes each key's region from the latest version that gives it one, since a seat that
// was dropped still hears cases under the older terms.
func (r Roster) residency() evidence.Residency {
	regions := map[common.Address]string{}
	place := func(key common.Address, region string) {
		if region != "" {
			regions[key] = region
		}
	}
	for _, bundle := range r.Bundles {
		for _, mirror := range bundle.Evidence.Mirrors {
			place(mirror.Key.Address, mirror.Region)
		}
		for _, seat := range slices.Concat(bundle.Jury.Seats, bundle.Jury.Appeal.Seats) {
			place(seat.Key.Address, seat.Region)
		}
		place(bundle.Evidence.Key.Address, bundle.Evidence.Region)
	}
	return evidence.Residency{Allowed: r.Latest().Evidence.Residency, Regions: regions}
}
