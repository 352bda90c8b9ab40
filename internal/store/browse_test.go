package store

import (
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	fixture "github.com/surety/surety/internal/evidence/evidencetest"
)

func TestBrowsingRuns(t *testing.T) {
	onBoth(t, func(t *testing.T, db backend) {
		author := fixture.NewAuthor(t)
		a := author.Work("sender", "a", `"a"`)
		author.Work("sender", "b", `"b"`)
		c := author.Work("sender", "c", `"c"`)
		s, _ := db.host(t, author.Entries)

		claimed, later := []common.Hash{a, c}, fixture.Start.Add(time.Hour)
		for name, test := range map[string]struct {
			filter RunFilter
			total  int
			page   []string
		}{
			"all":             {RunFilter{}, 3, []string{"c", "b"}},
			"failing":         {RunFilter{Failing: true}, 0, nil},
			"claimed":         {RunFilter{Failing: true, OrIncidents: claimed}, 2, []string{"c", "a"}},
			"claimed in time": {RunFilter{Failing: true, OrIncidents: claimed, Since: fixture.Start, Until: later}, 2, []string{"c", "a"}},
			"claimed later":   {RunFilter{Failing: true, OrIncidents: claimed, Since: later, Until: later.Add(time.Hour)}, 0, nil},
		} {
			runs, total, err := s.BrowseRuns(t.Context(), channel.Pact, test.filter, 0, 2)
			require.NoError(t, err, name)
			var page []string
			for _, run := range runs {
				page = append(page, run.Name)
			}
			assert.Equal(t, test.total, total, name)
			assert.Equal(t, test.page, page, name)
		}
	})
}
