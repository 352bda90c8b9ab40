package secreturl_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/internal/secreturl"
)

func TestNoPartThatCanHoldAKeyIsShown(t *testing.T) {
	const text = "https://SECRET-user:SECRET-pass@SECRET-host.base.example.invalid:8443/v2/SECRET%2Bpath?key=SECRET%2Bquery"
	u, ok := secreturl.Parse(text)
	require.True(t, ok)
	assert.Equal(t, text, u.Reveal())
	assert.Equal(t, "example.invalid:8443", u.String())
	assert.NotContains(t, fmt.Sprintf("%#v", u), "SECRET")
	assert.Equal(t, "lookup example.invalid: v2 is gone", u.Redact("lookup SECRET-host.base.example.invalid: v2 is gone"))
	assert.NotContains(t, u.Redact(text+" SECRET-user SECRET-pass SECRET-host SECRET+path SECRET%2Bpath SECRET+query"), "SECRET")
}
