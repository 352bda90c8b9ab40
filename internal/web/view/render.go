package view

import (
	"bytes"
	"cmp"
	"embed"
	"html/template"
	"io"
	"sync"

	"github.com/surety/surety/internal/textfile"
)

// Stylesheet is to be served at /console/static/style.css.
//
//go:embed style.css
var Stylesheet string

//go:embed templates/*.html
var files embed.FS

var templates = sync.OnceValue(func() *template.Template {
	return template.Must(template.New("").Funcs(functions).ParseFS(files, "templates/*.html"))
})

// Render writes a whole page, or nothing.
func Render(w io.Writer, page Page) error {
	page.Title = textfile.Printable(cmp.Or(page.Title, page.Body.Heading()))
	frame := struct {
		Page
		DevBar, Main template.HTML
	}{Page: page}
	var err error
	if frame.Main, err = execute(page.Body.Template(), page); err != nil {
		return err
	}
	frame.Main = revealAroundForms(frame.Main)
	if page.Dev != nil && templates().Lookup("dev") != nil {
		if frame.DevBar, err = execute("dev", page); err != nil {
			return err
		}
	}
	whole, err := execute("layout", frame)
	if err == nil {
		_, err = io.WriteString(w, string(whole))
	}
	return err
}

func execute(name string, data any) (template.HTML, error) {
	var out bytes.Buffer
	err := templates().ExecuteTemplate(&out, name, data)
	return template.HTML(out.String()), err //nolint:gosec // html/template escaped it
}
