package client

import (
	"context"
	"fmt"
	"net/http"
	"net/url"

	"github.com/surety/surety/internal/brief"
	"github.com/surety/surety/internal/evidence"
)

// Brief returns what the pact asks of the writer's role, and where its work stands. It is the
// host's word.
func (w *Writer) Brief(ctx context.Context) (brief.Brief, error) {
	return w.asKey.brief(ctx, w.grantee.Role, w.grantee.Tenure, url.Values{})
}

// Brief returns any tenure's brief, to a reader.
func (c *Client) Brief(ctx context.Context, of evidence.Writer) (brief.Brief, error) {
	return c.brief(ctx, of.Role, of.Tenure, url.Values{})
}

func (c *Client) brief(ctx context.Context, role string, tenure uint16, query url.Values) (b brief.Brief, err error) {
	query.Set("role", role)
	query.Set("tenure", fmt.Sprint(tenure))
	err = c.Do(ctx, http.MethodGet, "/brief?"+query.Encode(), nil, &b)
	return b, err
}
