// Package view holds the console's pages: their models, templates, drawings and style. It does no
// I/O and reads no clock.
package view

import (
	"time"

	"github.com/ethereum/go-ethereum/common"
)

// Page is a body, and what surrounds it.
type Page struct {
	Title   string // by default, the body's
	Viewer  Party  // zero if nobody is signed in
	CSRF    string
	Dev     *Dev   // nil except under `surety dev`
	Notice  string // what the last action did
	Actions []Action
	Body    Body
}

// Body is the main part of a page.
type Body interface {
	// Template names the template that shows it, in any file of the templates folder. That template
	// is given the Page, and begins with {{template "heading" .}} or an h1 of its own.
	Template() string
	// Heading is its h1, and by default the page's title.
	Heading() string
}

// Action is a link to something that the viewer may do.
type Action struct{ Label, Href string }

// Dev is the state of a local network. A template named "dev", if there is one, is given the Page
// and shown above it.
type Dev struct {
	Now      time.Time
	Accounts []Party
	Back     string // the path to return to
}

// Party is an address, and what it is called if anything.
type Party struct {
	Address common.Address
	Name    string
}

// IsZero reports whether it is nobody.
func (p Party) IsZero() bool { return p.Address == common.Address{} }

func (p Party) String() string {
	if p.Name != "" {
		return p.Name
	}
	hex := p.Address.Hex()
	return hex[:6] + "…" + hex[len(hex)-4:]
}
