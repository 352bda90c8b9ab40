package web

import (
	"errors"
	"fmt"
	"net/http"
	"strings"

	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/party"
	"github.com/surety/surety/internal/server/wire"
	"github.com/surety/surety/internal/web/gather"
	"github.com/surety/surety/internal/web/view"
)

// problem is an error as a page shows it.
type problem struct {
	status      int
	title, text string
}

func (p problem) Error() string { return p.text }

// inABrowser rewords the ways out that were written for a terminal.
var inABrowser = strings.NewReplacer(
	"check --account", "sign in with another account",
	"`surety status` tells", "the pact's page tells",
	"`surety bond show` lists", "the page of your bonds lists",
)

// isRefusal reports whether an error is a no, and not a failure.
func isRefusal(err error) bool {
	_, refused := errors.AsType[party.Refusal](err)
	return refused || chain.IsRevert(err) || errors.Is(err, wire.ErrProposal) || errors.Is(err, evidence.ErrUnauthorised)
}

// problemOf words an error that is the viewer's business. Any other may name the host's node or
// database, and goes only to its log.
func (v *visit) problemOf(err error) problem {
	if p, ok := errors.AsType[problem](err); ok {
		return p
	}
	if revert, ok := errors.AsType[*chain.Revert](err); ok {
		return problem{http.StatusUnprocessableEntity, "The escrow would refuse this", sentence(inABrowser.Replace(revert.Sentence(v.name)))}
	}
	switch {
	case isRefusal(err):
		return problem{http.StatusUnprocessableEntity, "That cannot be done", sentence(inABrowser.Replace(err.Error()))}
	case errors.Is(err, gather.ErrNotReader):
		return problem{http.StatusForbidden, "This is not yours to read", sentence(err.Error())}
	case errors.Is(err, gather.ErrNotFound), errors.Is(err, wire.ErrNotFound), errors.Is(err, wire.ErrNoPact):
		return problem{http.StatusNotFound, "There is no such page", "Check the link. This host shows only the pacts whose evidence it keeps."}
	}
	if v.r.Context().Err() == nil {
		v.host.Log.Error("a page of the console failed", "route", v.r.Pattern, "error", err)
	}
	return problem{http.StatusServiceUnavailable, "The host cannot answer now", "Its log has the cause. Try again soon, or use the command line, which reads the chain itself."}
}

// fail answers with a page, or with the sentence alone for the script.
func (v *visit) fail(err error) {
	p := v.problemOf(err)
	page := view.Page{Body: view.Problem{Title: p.title, Text: view.Prose(p.text)}, Actions: []view.Action{{Label: "Go to the overview", Href: Path}}}
	if v.r.Header.Get("Accept") == "text/plain" || v.render(p.status, page) != nil {
		http.Error(v.w, p.text, p.status)
	}
}

// sentence turns an error's text, or a step's, into one.
func sentence(text string) string {
	if word, _, _ := strings.Cut(text, " "); strings.ContainsAny(word, "-_/.:") {
		return text + "." // a name keeps its case
	}
	return view.Capital(text) + "."
}

func size(bytes int64) string { return fmt.Sprintf("%d KiB", bytes>>10) }
