package webhook

import (
	"bytes"
	"context"
	"crypto/rand"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strconv"
	"time"

	standard "github.com/standard-webhooks/standard-webhooks/libraries/go"

	"github.com/surety/surety/internal/secreturl"
	"github.com/surety/surety/internal/textfile"
)

const sendTimeout = 20 * time.Second

// errGone reports a receiver that answered 410, and so wants no retry.
var errGone = errors.New("410 Gone")

// newSecret returns a signing secret, as Standard Webhooks spells one: whsec_ and the key in base64.
func newSecret() string {
	var key [32]byte
	rand.Read(key[:])
	return "whsec_" + base64.StdEncoding.EncodeToString(key[:])
}

// send posts an event once, signed by the Standard Webhooks scheme: webhook-signature is "v1," and the
// base64 of the HMAC-SHA256 of "ID.TIMESTAMP.BODY". Its error holds no part of the URL but the domain.
func (s Subscription) send(ctx context.Context, event Event) error {
	to, id := s.To, event.ID
	body, err := json.Marshal(event)
	if err != nil {
		return err
	}
	signer, err := standard.NewWebhook(s.secret())
	if err != nil {
		return errors.New("the secret is not whsec_ and base64")
	}
	now := time.Now() // the wall clock, which the receiver checks against its own
	signature, err := signer.Sign(id, now, body)
	if err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(ctx, sendTimeout)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, to.Reveal(), bytes.NewReader(body))
	if err != nil {
		return hidden(to, err)
	}
	request.Header.Set("Content-Type", "application/json")
	request.Header.Set(standard.HeaderWebhookID, id)
	request.Header.Set(standard.HeaderWebhookTimestamp, strconv.FormatInt(now.Unix(), 10))
	request.Header.Set(standard.HeaderWebhookSignature, signature)

	response, err := secreturl.Client.Do(request)
	if err != nil {
		return hidden(to, err)
	}
	defer response.Body.Close()
	switch status := response.StatusCode; {
	case status == http.StatusGone:
		return fmt.Errorf("%s answered %w", to, errGone)
	case status/100 == 3:
		return fmt.Errorf("%s answered %d, and redirects are not followed", to, status)
	case status/100 != 2:
		return fmt.Errorf("%s answered %d %s", to, status, http.StatusText(status))
	}
	return nil
}

func hidden(to secreturl.URL, err error) error {
	if failed, ok := errors.AsType[*url.Error](err); ok {
		err = failed.Err
	}
	return fmt.Errorf("%s does not answer: %s", to, textfile.Printable(to.Redact(err.Error())))
}
