package access

import (
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/surety/surety/internal/ratelimit"
)

func TestStrangersAtOneAddressDoNotStarveAMember(t *testing.T) {
	s := newSite(t)
	s.guard.Limit(ratelimit.Limits{PerMember: 3, PerAddress: 2})
	path := "/v1/pacts/" + pact.Hex() + "/me"
	statuses := func(name string, count int) (got []int) {
		header := "Authorization: Bearer " + s.signIn(pact, s.challenge(), name)
		for range count {
			got = append(got, s.api.Get(path, header).Code)
		}
		return got
	}
	const ok, forbidden, limited = http.StatusOK, http.StatusForbidden, http.StatusTooManyRequests
	assert.Equal(t, []int{forbidden, forbidden, limited}, statuses("stranger", 3))
	assert.Equal(t, []int{limited}, statuses("another stranger", 1), "a new key is no new allowance")
	refusal := s.api.Get(path)
	assert.Equal(t, "1", refusal.Header().Get("Retry-After"))
	assert.Contains(t, refusal.Body.String(), `"code":"crowded"`)

	assert.Equal(t, []int{ok, ok, ok, limited}, statuses("seat", 4))
	assert.Equal(t, []int{limited}, statuses("seat", 1), "nor is a new token")
	s.now = s.now.Add(time.Second)
	assert.Equal(t, []int{ok}, statuses("seat", 1))
}
