package webhook

import (
	"bytes"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/home"
)

const keyInURL = "a-key-in-the-url"

var subscribedAt = time.Date(2027, 1, 1, 0, 0, 0, 0, time.UTC)

func subscribe(t *testing.T, receive http.HandlerFunc, events ...string) (*home.Home, Subscription, string) {
	server := httptest.NewServer(receive)
	t.Cleanup(server.Close)
	h, err := home.At(t.TempDir())
	require.NoError(t, err)
	view := chain.View{Client: &chain.Client{}, Block: chain.Block{Time: subscribedAt}}
	s, secret, err := BookOf(h).Add(view, common.Address{1}, server.URL+"/"+keyInURL, events)
	require.NoError(t, err)
	return h, s, secret
}

func TestTheSignatureIsTheStandardOne(t *testing.T) {
	signed := make(chan [2]string, 1)
	_, s, secret := subscribe(t, func(_ http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		signed <- [2]string{r.Header.Get("webhook-id") + "." + r.Header.Get("webhook-timestamp") + "." + string(body), r.Header.Get("webhook-signature")}
	})
	_, err := s.SendTest(t.Context())
	require.NoError(t, err)
	key, err := base64.StdEncoding.DecodeString(strings.TrimPrefix(secret, "whsec_"))
	require.NoError(t, err)
	got, mac := <-signed, hmac.New(sha256.New, key)
	mac.Write([]byte(got[0]))
	assert.Equal(t, "v1,"+base64.StdEncoding.EncodeToString(mac.Sum(nil)), got[1])
}

func TestARedirectIsNotFollowedAndNoSecretIsShown(t *testing.T) {
	var calls atomic.Int32
	h, s, secret := subscribe(t, func(w http.ResponseWriter, r *http.Request) {
		if calls.Add(1) > 1 {
			panic(http.ErrAbortHandler)
		}
		http.Redirect(w, r, "/elsewhere", http.StatusTemporaryRedirect)
	})
	_, redirected := s.SendTest(t.Context())
	require.ErrorContains(t, redirected, "redirects are not followed")
	assert.EqualValues(t, 1, calls.Load())
	_, dropped := s.SendTest(t.Context())
	require.ErrorContains(t, dropped, "does not answer")
	_, mistaken := BookOf(h).Get(secret)

	shown := fmt.Sprintf("%v %v %v %+v %#v", redirected, dropped, mistaken, s, s)
	assert.NotContains(t, shown, keyInURL)
	assert.NotContains(t, shown, secret)
	file, err := os.Stat(BookOf(h).path(s.ID))
	require.NoError(t, err)
	assert.Zero(t, file.Mode().Perm()&0o077)
}

func TestASubscriberChoosesEventsAndIsSparedThePast(t *testing.T) {
	h, s, _ := subscribe(t, nil, "case", "claim.filed")
	later, earlier := subscribedAt.Add(time.Second), subscribedAt.Add(-time.Second)
	assert.True(t, s.wants(Event{Type: CaseRuled, Timestamp: later}))
	assert.False(t, s.wants(Event{Type: BondLow, Timestamp: later}))
	assert.False(t, s.wants(Event{Type: ClaimFiled, Timestamp: earlier}))
	assert.True(t, s.wants(Event{Type: ClaimFiled, Timestamp: earlier, standing: true}))

	view := chain.View{Client: &chain.Client{}}
	_, _, err := BookOf(h).Add(view, s.Party, s.To.Reveal(), []string{"clam"})
	require.ErrorContains(t, err, `did you mean "claim"?`)
	_, _, err = BookOf(h).Add(view, s.Party, "hooks", nil)
	require.ErrorContains(t, err, "begins with https://")
}

func TestADeliveryIsRetriedAcrossARestartAndThenNeverRepeated(t *testing.T) {
	var up atomic.Bool
	var refused, taken, gone atomic.Int32
	h, s, secret := subscribe(t, func(w http.ResponseWriter, r *http.Request) {
		switch {
		case r.Header.Get("webhook-id") == "unwanted":
			gone.Add(1)
			w.WriteHeader(http.StatusGone)
		case up.Load():
			taken.Add(1)
		default:
			refused.Add(1)
			w.WriteHeader(http.StatusBadGateway)
		}
	})
	var logged bytes.Buffer
	log := slog.New(slog.NewTextHandler(&logged, nil))
	events := []Event{{ID: "wanted", standing: true}, {ID: "unwanted", standing: true}}
	during := func(until func(*outbox) bool) {
		o, err := openOutbox(t.Context(), h, log)
		require.NoError(t, err)
		require.NoError(t, o.resume(t.Context()))
		require.NoError(t, o.queue(t.Context(), s, events))
		require.Eventually(t, func() bool { return until(o) }, 2*time.Minute, 20*time.Millisecond)
		require.NoError(t, o.close())
	}
	settled := func(o *outbox, id string) bool {
		settled, err := o.store.IsEventSettled(t.Context(), s.ID, id)
		return err == nil && settled
	}

	during(func(o *outbox) bool { return refused.Load() >= 2 && settled(o, "unwanted") })
	up.Store(true)
	during(func(o *outbox) bool { return settled(o, "wanted") })
	events = append(events, Event{ID: "new", standing: true})
	during(func(o *outbox) bool { return settled(o, "new") })

	assert.Equal(t, []int32{2, 1}, []int32{taken.Load(), gone.Load()})
	assert.Contains(t, logged.String(), "502")
	assert.NotContains(t, logged.String(), keyInURL)
	assert.NotContains(t, logged.String(), secret)
}
