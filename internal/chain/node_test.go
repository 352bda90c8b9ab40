package chain_test

import (
	"net"
	"net/url"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/internal/chain"
)

func TestPlainHidesAKeyThatAResolverQuotes(t *testing.T) {
	const host = "k3y-0123456789.node.example"
	cause := &net.DNSError{Err: "no such host", Name: host}
	err := chain.Plain(&url.Error{Op: "Post", URL: "https://" + host, Err: cause})
	require.EqualError(t, err, "the node at node.example does not answer: lookup node.example: no such host")
	assert.ErrorIs(t, err, cause)
}
