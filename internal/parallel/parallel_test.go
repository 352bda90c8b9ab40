package parallel

import (
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestEachIsDoneOnceAndTheLowestFailureIsReported(t *testing.T) {
	for _, count := range []int{0, 1, 31, 32, 33, 1001} {
		done := make([]int, count)
		require.NoError(t, Each(count, func(i int) error { done[i]++; return nil }))
		assert.Equal(t, slices.Repeat([]int{1}, count), done)
	}
	assert.EqualError(t, Each(1000, func(i int) error {
		if i >= 499 {
			return fmt.Errorf("%d", i)
		}
		return nil
	}), "499")
}
