package roster_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/roster"
)

func TestAVersionsCoverEndsWhereTheNextBegins(t *testing.T) {
	at := func(second int64) time.Time { return time.Unix(second, 0) }
	p := &chain.Pact{End: at(90)}
	for i, start := range []int64{10, 40, 40} { // the second version was replaced within a second
		p.Versions = append(p.Versions, chain.Version{Terms: bindings.Terms{Version: uint8(i + 1)}, Start: at(start)})
	}
	assert.Equal(t, pact.Cover{Start: at(10), End: at(40)}, roster.CoverAt(p, at(40).Add(-1)))
	assert.Equal(t, pact.Cover{Start: at(40), End: at(90)}, roster.CoverAt(p, at(40)))
}
