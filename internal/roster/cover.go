package roster

import (
	"time"

	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/pact"
)

// CoverAt returns the cover of the version that a time selects. Its end is not final until it has passed.
func CoverAt(p *chain.Pact, t time.Time) pact.Cover {
	version := p.VersionAt(t)
	cover := pact.Cover{Start: version.Start, End: p.End}
	if next := int(version.Version); next < len(p.Versions) {
		cover.End = p.Versions[next].Start
	}
	return cover
}
