package architecture

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const module = "github.com/surety/surety/"

var repository = os.DirFS("../..")

type layer struct {
	name  string
	depth int
}

// layers maps the table's packages to their layers.
type layers map[string]layer

func readLayers(t *testing.T) layers {
	t.Helper()
	page, err := fs.ReadFile(repository, "docs/architecture.md")
	require.NoError(t, err)
	_, table, _ := strings.Cut(string(page), "| Layer | Packages | Job |\n|---|---|---|\n")
	table, _, _ = strings.Cut(table, "\n\n")
	require.NotEmpty(t, table)

	listed, current := layers{}, layer{}
	for row := range strings.Lines(table) {
		cells := strings.Split(row, "|")
		if name := strings.TrimSpace(cells[1]); name != "" {
			current = layer{name, current.depth + 1}
		}
		for _, quoted := range regexp.MustCompile("`(.+?)`").FindAllStringSubmatch(cells[2], -1) {
			listed[quoted[1]] = current
		}
	}
	return listed
}

// of gives a package that is not listed the layer of the one that holds it.
func (l layers) of(name string) (layer, bool) {
	found, ok := l[name]
	if !ok && path.Dir(name) != "." {
		return l.of(path.Dir(name))
	}
	return found, ok
}

func tableName(importPath string) string {
	return strings.TrimPrefix(strings.TrimPrefix(importPath, module), "internal/")
}

func isForTests(name string) bool {
	return name == "rpcfault" || strings.HasSuffix(name, "test") && name != "rating/attest"
}

type source struct {
	path, pkg string
	syntax    *ast.File
}

func (s source) imports() (paths []string) {
	for _, spec := range s.syntax.Imports {
		unquoted, _ := strconv.Unquote(spec.Path.Value)
		paths = append(paths, unquoted)
	}
	return paths
}

// productSources leaves out the tests, and the packages that only they use.
func productSources(t *testing.T) (sources []source) {
	t.Helper()
	for _, root := range []string{"bindings", "cmd", "internal", "jury", "relayer"} {
		require.NoError(t, fs.WalkDir(repository, root, func(name string, _ fs.DirEntry, err error) error {
			pkg := tableName(path.Dir(name))
			if err != nil || path.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go") || isForTests(pkg) {
				return err
			}
			text, err := fs.ReadFile(repository, name)
			require.NoError(t, err)
			syntax, err := parser.ParseFile(token.NewFileSet(), name, text, parser.SkipObjectResolution)
			sources = append(sources, source{name, pkg, syntax})
			return err
		}))
	}
	return sources
}

func TestImportsPointDown(t *testing.T) {
	listed, unseen := readLayers(t), readLayers(t)
	for _, file := range productSources(t) {
		delete(unseen, file.pkg)
		own, ok := listed.of(file.pkg)
		assert.True(t, ok, "the table lacks %s", file.pkg)
		for _, imported := range file.imports() {
			assert.False(t, strings.HasPrefix(imported, module) && isForTests(tableName(imported)), "%s imports %s", file.path, imported)
			if other, ok := listed.of(tableName(imported)); ok && strings.HasPrefix(imported, module) {
				assert.GreaterOrEqual(t, other.depth, own.depth, "%s imports %s", file.path, imported)
			}
		}
	}
	assert.Empty(t, unseen, "the table lists packages that do not exist")
}

func TestPureRulesDoNoIOAndReadNoClock(t *testing.T) {
	impure := []string{"os", "os/exec", "net", "net/http", "database/sql", "log/slog", "math/rand", "math/rand/v2"}
	clocks := []string{"Now", "Since", "Until", "Sleep", "After", "Local"}
	listed, checked := readLayers(t), 0
	for _, file := range productSources(t) {
		if own, _ := listed.of(file.pkg); own.name != "Pure rules" {
			continue
		}
		checked++
		for _, imported := range file.imports() {
			assert.NotContains(t, impure, imported, file.path)
		}
		for node := range ast.Preorder(file.syntax) {
			if selector, ok := node.(*ast.SelectorExpr); ok && slices.Contains(clocks, selector.Sel.Name) {
				owner, ok := selector.X.(*ast.Ident)
				assert.False(t, ok && owner.Name == "time", "%s uses time.%s", file.path, selector.Sel.Name)
			}
		}
	}
	assert.NotZero(t, checked)
}
