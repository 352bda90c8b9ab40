package api

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"reflect"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// promises lists a package's exports, so that a compatible change only adds lines.
type promises struct {
	pkg     *types.Package
	lines   []string
	foreign map[string]bool // the paths of the other packages that the lines name
}

func promisesOf(pkg *types.Package) (lines []string, foreign map[string]bool) {
	p := promises{pkg: pkg, foreign: map[string]bool{}}
	for _, name := range pkg.Scope().Names() {
		if !token.IsExported(name) || unpromised.MatchString(name) {
			continue
		}
		switch object := pkg.Scope().Lookup(name).(type) {
		case *types.Const:
			p.addf("%s const %s = %s", name, p.text(object.Type()), object.Val().ExactString())
		case *types.Var:
			p.addf("%s var %s", name, p.text(object.Type()))
		case *types.TypeName:
			p.addType(name, object.Type())
		default:
			p.addf("%s %s", name, p.text(object.Type()))
		}
	}
	return p.lines, p.foreign
}

func (p *promises) addf(format string, args ...any) {
	p.lines = append(p.lines, fmt.Sprintf(format, args...))
}

func (p *promises) addType(name string, t types.Type) {
	named, ok := t.(*types.Named)
	if !ok {
		p.addf("%s type = %s", name, p.text(types.Unalias(t)))
		return
	}
	switch underlying := t.Underlying().(type) {
	case *types.Struct:
		p.addf("%s type struct", name)
		p.addFields(name, underlying)
	case *types.Interface: // on one line, since a new method would break those who implement it
		var methods []string
		for method := range underlying.Methods() {
			methods = append(methods, method.Name()+" "+p.text(method.Type()))
		}
		p.addf("%s type interface { %s }", name, strings.Join(methods, "; "))
	default:
		p.addf("%s type %s", name, p.text(underlying))
	}
	for method := range named.Methods() {
		if method.Exported() {
			p.addf("%s.%s (%s) %s", name, method.Name(), p.text(method.Signature().Recv().Type()), p.text(method.Type()))
		}
	}
}

func (p *promises) addFields(name string, s *types.Struct) {
	for i := range s.NumFields() {
		field := s.Field(i)
		if !field.Exported() {
			continue
		}
		line := "field " + p.text(field.Type())
		if field.Embedded() {
			line = "embedded " + line
		}
		if key, _, _ := strings.Cut(reflect.StructTag(s.Tag(i)).Get("json"), ","); key != "" {
			line += " json:" + key
		}
		p.addf("%s.%s %s", name, field.Name(), line)
	}
}

func (p *promises) text(t types.Type) string {
	if signature, ok := t.(*types.Signature); ok {
		t = types.NewSignatureType(nil, nil, nil, unnamed(signature.Params()), unnamed(signature.Results()), signature.Variadic())
	}
	return types.TypeString(t, func(other *types.Package) string {
		if other == p.pkg {
			return ""
		}
		p.foreign[other.Path()] = true
		return other.Name()
	})
}

// unnamed drops the names of parameters, on which no caller depends.
func unnamed(tuple *types.Tuple) *types.Tuple {
	var variables []*types.Var
	for v := range tuple.Variables() {
		variables = append(variables, types.NewParam(token.NoPos, nil, "", v.Type()))
	}
	return types.NewTuple(variables...)
}

func TestOnlyABreakingChangeLosesALine(t *testing.T) {
	const before = "package p; const Limit = 1; type Kind int; type Source interface{ Get(key string) }; " +
		"type Config struct{ Size int `json:\"size\"`; hidden int }; func (Config) Check(strict bool) error; func Open(name string)"
	listed := func(source string) []string {
		files := token.NewFileSet()
		file, err := parser.ParseFile(files, "p.go", source, 0)
		require.NoError(t, err)
		pkg, err := (&types.Config{IgnoreFuncBodies: true}).Check("p", files, []*ast.File{file}, nil)
		require.NoError(t, err)
		lines, _ := promisesOf(pkg)
		return lines
	}
	for _, c := range []struct {
		from, to string
		breaks   bool
	}{
		{"hidden int", "Added int", false},
		{"strict bool", "lax bool", false},
		{"func Open", "func (Kind) String() string; func Open", false},
		{"func Open", "func open", true},
		{"name string", "name string, size int", true},
		{"Limit = 1", "Limit = 2", true},
		{"Kind int", "Kind string", true},
		{"Size int", "Size int64", true},
		{`"size"`, `"length"`, true},
		{"(Config)", "(*Config)", true},
		{"Get(key string)", "Get(key string); Put()", true},
	} {
		lost := without(listed(before), listed(strings.Replace(before, c.from, c.to, 1)))
		assert.Equal(t, c.breaks, len(lost) > 0, "%s became %s", c.from, c.to)
	}
}
