package gather_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/internal/devnet"
	"github.com/surety/surety/internal/shelf"
	"github.com/surety/surety/internal/web/gather"
	"github.com/surety/surety/internal/web/view"
	"github.com/surety/surety/jury"
)

type world struct {
	testing.TB
	gather.Source
	net   *devnet.Net
	shelf *shelf.Shelf
}

func newWorld(t *testing.T, models jury.Config, accounts ...string) world {
	t.Parallel()
	pacts := shelf.In(t.TempDir())
	net, err := devnet.Start(t.Context(), devnet.Config{Dir: t.TempDir(), Shelf: pacts, Accounts: append(accounts, "stranger"), Jury: models})
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, net.Close()) })
	return world{TB: t, Source: gather.Source{Host: net.Host}, net: net, shelf: pacts}
}

func (w world) address(name string) common.Address { return w.net.Account(name).Address() }

// render also keeps the page to be looked at, under `go test -artifacts`.
func (w world) render(name string, body view.Body) string {
	var page strings.Builder
	require.NoError(w, view.Render(&page, view.Page{Body: body}))
	require.NoError(w, os.WriteFile(filepath.Join(w.ArtifactDir(), name+".html"), []byte(page.String()), 0o600))
	require.NotContains(w, page.String(), "ZgotmplZ", "the template refused a value")
	require.NotRegexp(w, `<[^>]* style=`, page.String(), "the policy allows no inline style")
	return page.String()
}

func marksOf(entries []view.Entry) map[string][]string {
	marks := map[string][]string{}
	for _, entry := range entries {
		for _, mark := range entry.Marks {
			marks[mark.Text] = append(marks[mark.Text], entry.Title)
		}
	}
	return marks
}
