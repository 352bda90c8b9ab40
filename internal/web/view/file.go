package view

import (
	"crypto/sha256"
	"encoding/base64"
	"html/template"
	"io"
	"strings"

	"github.com/surety/surety/internal/units"
)

// File is a simulation's cases, as one page that needs no server.
type File struct {
	Name  string // the pact's
	Runs  int
	Notes []string // what was not judged, or not claimed
	Cases []Case
}

// Render writes the file, or nothing. It has no script, and its policy allows only its own style.
func (f File) Render(w io.Writer) error {
	style := strings.ReplaceAll(Stylesheet, "\r\n", "\n") // as a browser reads it, before hashing
	hash := sha256.Sum256([]byte(style))
	page := struct {
		File
		Policy          string
		Style           template.CSS
		Paid, Recovered units.USDC
	}{
		File: f, Style: template.CSS(style), //nolint:gosec // it is our own
		Policy: "default-src 'none'; style-src 'sha256-" + base64.StdEncoding.EncodeToString(hash[:]) + "'; base-uri 'none'; form-action 'none'",
	}
	page.Cases = nil
	for _, c := range f.Cases {
		c.PactName.Href, c.Run.Href = "", ""
		if page.Cases = append(page.Cases, c); !c.Flow.Pending {
			page.Paid += c.Flow.Bond.Amount
		}
		if !c.Flow.Pooled {
			page.Recovered += c.Flow.Recovered()
		}
	}
	whole, err := execute("file", page)
	if err == nil {
		_, err = io.WriteString(w, string(reveal(whole)))
	}
	return err
}
