package casefile_test

import (
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/internal/casefile"
)

func TestSubmissionLimits(t *testing.T) {
	_, err := casefile.Submission{Statement: strings.Repeat("é", casefile.MaxStatementRunes)}.Encode()
	require.NoError(t, err)
	_, err = casefile.Submission{Statement: strings.Repeat("é", casefile.MaxStatementRunes+1)}.Encode()
	require.ErrorContains(t, err, "2001 characters")
	_, err = casefile.Submission{}.Encode()
	require.ErrorContains(t, err, "neither")
	_, err = casefile.ParseSubmission(casefile.Document{Text: `{"format": 2, "novel": true}`})
	require.ErrorContains(t, err, "format 2")
}

func FuzzParseSubmission(f *testing.F) {
	seed, err := casefile.Submission{Case: common.Hash{1}, Statement: "<b>\u2028</b>"}.Encode()
	require.NoError(f, err)
	f.Add(seed.Text)
	f.Fuzz(func(t *testing.T, text string) {
		read, err := casefile.ParseSubmission(casefile.Document{Text: text})
		if err != nil {
			return
		}
		written, err := read.Encode()
		require.NoError(t, err)
		again, err := casefile.ParseSubmission(written)
		require.NoError(t, err)
		assert.Equal(t, read.Statement, again.Statement)
	})
}
