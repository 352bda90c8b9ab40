package manual

import (
	"net/url"
	"os"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/test/programs"
)

// target returns the file of the checkout that a link leads to, or "" for a link to another site.
func target(t *testing.T, page Page, link Excerpt) (file, anchor string) {
	to, err := url.Parse(link.Text)
	require.NoError(t, err, link.Place)
	switch {
	case to.Scheme != "":
		return "", ""
	case to.Path == "":
		return page.Path, to.Fragment
	}
	return path.Join(path.Dir(page.Path), to.Path), to.Fragment
}

func TestLinksResolve(t *testing.T) {
	pages, anchors := Pages(t), map[string][]string{}
	for _, page := range pages {
		anchors[page.Path] = page.Anchors
	}
	for _, page := range pages {
		for _, link := range page.Links {
			file, anchor := target(t, page, link)
			if file == "" {
				continue
			}
			if _, err := os.Stat(programs.Path(t, file)); err != nil || strings.HasPrefix(file, "..") {
				t.Errorf("%s: the checkout has no %s", link.Place, file)
			} else if anchor != "" && !slices.Contains(anchors[file], anchor) {
				t.Errorf("%s: %s has no heading for #%s", link.Place, file, anchor)
			}
		}
	}
}

func TestTheIndexListsEveryPage(t *testing.T) {
	index := Read(t, "docs/README.md")
	listed := []string{index.Path}
	for _, link := range index.Links {
		file, _ := target(t, index, link)
		listed = append(listed, file)
	}
	for _, page := range Pages(t) {
		if strings.HasPrefix(page.Path, "docs/") && !slices.Contains(listed, page.Path) {
			t.Errorf("%s has no link to %s", index.Path, page.Path)
		}
	}
}

func TestParse(t *testing.T) {
	page := Parse("a.md", []byte(strings.ReplaceAll(`# A pact's ´term´, and cases

| [b](b.md#c) | ´[no](link)´ |
|---|---|

## Limits

´´´console
$ surety bond post 5 \
    --name "a b" > out
surety prints this
´´´

## Limits

    # no heading
    id=$(go run ./cmd/surety case list | head -1) && ./surety status
    echo surety status
`, "´", "`")))

	assert.Equal(t, []string{"a-pacts-term-and-cases", "limits", "limits-1"}, page.Anchors)
	assert.Equal(t, []Excerpt{{"b.md#c", "a.md:3"}}, page.Links)
	require.Len(t, page.Blocks, 2)
	for i, want := range [][][]string{{{"bond", "post", "5", "--name", `"a b"`}}, {{"case", "list"}, {"status"}}} {
		calls, err := page.Blocks[i].Calls()
		require.NoError(t, err)
		assert.Equal(t, want, calls)
	}
}
