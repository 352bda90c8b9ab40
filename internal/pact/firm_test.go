package pact

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAGravePredicateIsFirmUnlessThePactSaysNot(t *testing.T) {
	for keys, want := range map[string]bool{
		"severity: P1":                        true,
		"severity: P2":                        true,
		"priority: safety":                    true,
		"severity: P3":                        false,
		"severity: P1\n      firm: false":     false,
		"priority: latency\n      firm: true": true,
		"priority: safety\n      firm: false": false,
	} {
		b := freeze(t, governed(t, "priority: latency", keys))
		assert.Equal(t, want, b.Declared[1].Firm, keys)
		_, err := b.fileForm()
		require.NoError(t, err, "a patch keeps it")
	}
	assert.True(t, freeze(t, governed(t, "firm: true", "severity: P3")).Declared[0].Firm, "its category is safety")
	assert.False(t, Predicate{Severity: P1, Category: "latency"}.isFirmByDefault())
}
