// Package manual reads the project's Markdown pages for the tests that check them, and writes the
// reference to the HTTP routes.
package manual

import (
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/stretchr/testify/require"
	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/text"

	"github.com/surety/surety/test/programs"
)

// Page is one Markdown file.
type Page struct {
	Path    string // from the top of the checkout, with slashes
	Anchors []string
	Links   []Excerpt // their destinations, images' too
	Spans   []Excerpt // code within a line
	Blocks  []Block
}

// Excerpt is a piece of a page.
type Excerpt struct {
	Text  string
	Place string // such as docs/cases.md:12
}

// Block is a block of code.
type Block struct {
	Excerpt
	Language string // empty if the block names none, or is indented
	Section  string // the heading above it
}

// Pages returns every page of the checkout that is the project's own.
func Pages(t testing.TB) (pages []Page) {
	t.Helper()
	err := fs.WalkDir(os.DirFS(programs.Path(t, ".")), ".", func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && path != "." && (entry.Name()[0] == '.' || slices.Contains([]string{"node_modules", "build"}, entry.Name())):
			return fs.SkipDir
		case filepath.Ext(path) == ".md":
			pages = append(pages, Read(t, path))
		}
		return nil
	})
	require.NoError(t, err)
	require.NotEmpty(t, pages)
	return pages
}

// Read returns a page of the checkout, such as "docs/cases.md".
func Read(t testing.TB, path string) Page {
	t.Helper()
	source, err := os.ReadFile(programs.Path(t, path))
	require.NoError(t, err)
	return Parse(path, source)
}

// Parse reads Markdown as GitHub does.
func Parse(path string, source []byte) Page {
	p, section := Page{Path: path}, ""
	excerpt := func(node ast.Node, content []byte) Excerpt {
		return Excerpt{string(content), fmt.Sprintf("%s:%d", path, 1+bytes.Count(source[:max(0, node.Pos())], []byte("\n")))}
	}
	root := goldmark.New(goldmark.WithExtensions(extension.Table)).Parser().Parse(text.NewReader(source))
	walk(root, func(node ast.Node) {
		switch node := node.(type) {
		case *ast.Heading:
			section = string(plain(node, source))
			p.addAnchor(section)
		case *ast.Link:
			p.Links = append(p.Links, excerpt(node, node.Destination))
		case *ast.Image:
			p.Links = append(p.Links, excerpt(node, node.Destination))
		case *ast.CodeSpan:
			p.Spans = append(p.Spans, excerpt(node, plain(node, source)))
		case *ast.CodeBlock:
			p.Blocks = append(p.Blocks, Block{excerpt(node, node.Lines().Value(source)), "", section})
		case *ast.FencedCodeBlock:
			p.Blocks = append(p.Blocks, Block{excerpt(node, node.Lines().Value(source)), string(node.Language(source)), section})
		}
	})
	return p
}

func walk(root ast.Node, visit func(ast.Node)) {
	visit(root)
	for child := root.FirstChild(); child != nil; child = child.NextSibling() {
		walk(child, visit)
	}
}

func plain(node ast.Node, source []byte) (content []byte) {
	walk(node, func(node ast.Node) {
		if leaf, ok := node.(*ast.Text); ok {
			content = append(content, leaf.Value(source)...)
		}
	})
	return content
}

// addAnchor numbers a heading that has come before.
func (p *Page) addAnchor(heading string) {
	anchor := Anchor(heading)
	for n := 1; slices.Contains(p.Anchors, anchor); n++ {
		anchor = fmt.Sprintf("%s-%d", Anchor(heading), n)
	}
	p.Anchors = append(p.Anchors, anchor)
}

// Anchor returns what follows # in a link to a heading.
func Anchor(heading string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == ' ':
			return '-'
		case r == '-', r == '_', unicode.IsLetter(r), unicode.IsDigit(r):
			return unicode.ToLower(r)
		}
		return -1
	}, heading)
}

// Row returns a line of a table, whose cells are Markdown.
func Row(cells ...string) string {
	line := "|"
	for _, cell := range cells {
		line += " " + strings.NewReplacer("|", `\|`, "\n", " ").Replace(cell) + " |"
	}
	return line + "\n"
}

// Head returns a blank line, and the two that begin a table.
func Head(titles ...string) string {
	return "\n" + Row(titles...) + strings.Repeat("|---", len(titles)) + "|\n"
}
