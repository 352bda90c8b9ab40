package ratelimit

import (
	"strconv"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAllowancesRefillInBoundedMemory(t *testing.T) {
	a, now := Limits{PerAddress: 2}.Addresses(), time.Unix(1e9, 0)
	assert.Equal(t, []bool{true, true, false, true}, []bool{a.Take("a", now), a.Take("a", now), a.Take("a", now), a.Take("b", now)})
	assert.True(t, a.Has("a", now.Add(time.Second)))
	for i := range 2 * remembered {
		a.Take(strconv.Itoa(i), now)
	}
	assert.Equal(t, remembered, a.buckets.Len())
	assert.True(t, Limits{PerAddress: Off}.Addresses().Take("a", now))
}

func TestOnlyAProxyIsBelieved(t *testing.T) {
	proxies, err := ParseProxies("127.0.0.1, 10.0.0.0/8")
	require.NoError(t, err)
	for _, test := range []struct{ remote, header, want string }{
		{"192.0.2.1:80", "198.51.100.1", "192.0.2.1"},
		{"127.0.0.1:80", "", "127.0.0.1"},
		{"127.0.0.1:80", "203.0.113.9, 198.51.100.1, 10.1.1.1", "198.51.100.1"},
		{"[::ffff:127.0.0.1]:80", "198.51.100.1:4000", "198.51.100.1"},
		{"127.0.0.1:80", "unknown", "127.0.0.1"},
		{"[2001:db8::1:2]:80", "", "2001:db8::/64"},
	} {
		assert.Equal(t, test.want, proxies.Source(test.remote, test.header), test)
	}
	_, err = ParseProxies("localhost")
	assert.ErrorContains(t, err, `"localhost" is no address`)
}
