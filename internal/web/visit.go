package web

import (
	"bytes"
	"cmp"
	"context"
	"crypto/subtle"
	"errors"
	"net/http"
	"net/url"
	"path"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/web/gather"
	"github.com/surety/surety/internal/web/view"
)

const (
	// maxFormBytes has room for the largest bundle in base64.
	maxFormBytes = 1 << 20
	// maxOpenFormBytes is for whoever is not signed in. It has room for a statement whose session ended.
	maxOpenFormBytes = 32 << 10

	visitTimeout = 2 * time.Minute
)

var (
	errSignedOut    = problem{http.StatusForbidden, "Your session has ended", "Sign in again, and start from the review."}
	errOtherSession = problem{http.StatusForbidden, "That page is out of date", "It was made for another session. Go back, and reload it."}
)

// visit is one request.
type visit struct {
	*Console
	session
	ctx context.Context
	w   http.ResponseWriter
	r   *http.Request
}

// open adds a route for anyone.
func (c *Console) open(pattern string, handle func(*visit) error) {
	c.mux.HandleFunc(pattern, func(w http.ResponseWriter, r *http.Request) {
		ctx, cancel := context.WithTimeout(r.Context(), visitTimeout)
		defer cancel()
		v := &visit{Console: c, ctx: ctx, w: w, r: r}
		v.readCookie(sessionCookie, &v.session)
		if err := handle(v); err != nil {
			v.fail(err)
		}
	})
}

// private adds a route for those who are signed in.
func (c *Console) private(pattern string, handle func(*visit) error) {
	c.open(pattern, signedIn(handle))
}

// signedIn asks for a session, and of a form for that session's token.
func signedIn(handle func(*visit) error) func(*visit) error {
	return func(v *visit) error {
		if !v.isSignedIn() && v.r.Method == http.MethodPost {
			_ = v.readForm(maxOpenFormBytes) // only so that the refusal can give back what was typed or sent
			return errSignedOut
		}
		if !v.isSignedIn() {
			return v.redirect(signInPath + "?" + url.Values{"back": {v.r.URL.RequestURI()}}.Encode())
		}
		if v.r.Method == http.MethodPost {
			if err := v.readForm(maxFormBytes); err != nil {
				return err
			}
			if subtle.ConstantTimeCompare([]byte(v.r.PostFormValue("csrf")), []byte(v.CSRF)) != 1 {
				return errOtherSession
			}
		}
		return inTurn(handle)(v)
	}
}

// readForm keeps all of a form in memory, so that no bundle reaches the disk.
func (v *visit) readForm(limit int64) error {
	v.r.Body = http.MaxBytesReader(v.w, v.r.Body, limit)
	err := v.r.ParseForm()
	if err == nil {
		err = v.r.ParseMultipartForm(limit)
	}
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return problem{http.StatusRequestEntityTooLarge, "That is too large", "The console takes a form of at most " + size(limit) + "."}
	}
	if err != nil && !errors.Is(err, http.ErrNotMultipart) {
		return problem{http.StatusBadRequest, "The form cannot be read", "Go back, reload the page, and try again."}
	}
	return nil
}

// id reads an id from the path.
func (v *visit) id(name string) (id common.Hash, err error) {
	if id.UnmarshalText([]byte(v.r.PathValue(name))) != nil {
		return id, gather.ErrNotFound
	}
	return id, nil
}

// back returns the page that a form asks to return to, if that is one of the console's.
func (v *visit) back() string {
	to, err := url.Parse(v.r.FormValue("back"))
	if err != nil || to.Scheme+to.Host != "" || strings.Contains(to.Path, `\`) || !strings.HasPrefix(path.Clean(to.Path), Path) {
		return Path
	}
	return (&url.URL{Path: path.Clean(to.Path), RawQuery: to.RawQuery}).RequestURI()
}

func (v *visit) redirect(to string) error {
	http.Redirect(v.w, v.r, to, http.StatusSeeOther)
	return nil
}

// tell goes to a page, which will say what was done.
func (v *visit) tell(to, notice string) error {
	return cmp.Or(v.setCookie(noticeCookie, notice), v.redirect(to))
}

func (v *visit) show(body view.Body, actions ...view.Action) error {
	return v.render(http.StatusOK, view.Page{Body: body, Actions: actions})
}

func (v *visit) render(status int, page view.Page) error {
	page.CSRF = v.CSRF
	if v.isSignedIn() {
		page.Viewer = v.party(v.Account)
	}
	if v.dev != nil {
		page.Dev = v.devBar()
	}
	if v.readCookie(noticeCookie, &page.Notice) {
		v.clearCookie(noticeCookie)
	}
	var html bytes.Buffer
	if err := view.Render(&html, page); err != nil {
		return err
	}
	v.w.Header().Set("Content-Type", "text/html; charset=utf-8")
	v.w.WriteHeader(status)
	_, _ = html.WriteTo(v.w) // fails only if the browser has gone
	return nil
}
