// Package trust is the trust oracle: it rates agents and pacts from the logs that a host holds and
// from the chain, and watches that each role's agent stays qualified. Package rating has the rules.
package trust

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"net/url"

	"github.com/surety/surety/internal/client"
	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/rating"
)

// Source is an issuer, and where its oracle answers.
type Source struct {
	rating.Issuer
	URL string
}

// SourceOf returns the issuer that a pact names. If it names none, the source is its evidence host,
// whose records bind nobody.
func SourceOf(b *pact.Bundle) (source Source, named bool) {
	issuer, named := rating.IssuerOf(b)
	if named {
		return Source{issuer, b.Trust.URL}, true
	}
	issuer.Address = b.Evidence.Key.Address
	return Source{issuer, b.Evidence.URL}, false
}

// Fetch returns an issuer's record of an agent or a pact, once it has checked the signature.
func Fetch(ctx context.Context, from Source, about rating.Subject) (rating.Record, error) {
	var text json.RawMessage
	if err := client.Public(ctx, http.MethodGet, from.URL, "/v1/trust/"+url.PathEscape(about.String()), nil, &text); err != nil {
		return rating.Record{}, fmt.Errorf("asking the trust oracle: %w", err)
	}
	record, err := rating.Parse(text)
	if err == nil {
		err = from.Verify(record, about)
	}
	if err != nil {
		return rating.Record{}, err
	}
	return record, nil
}

// Certify hands a signed grant to its issuer's oracle.
func Certify(ctx context.Context, to Source, grant rating.Grant) error {
	return client.Public(ctx, http.MethodPost, to.URL, "/v1/certifications", grant, nil)
}
