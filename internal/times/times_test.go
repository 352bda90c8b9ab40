package times

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestSpellingsOfOneTime(t *testing.T) {
	want := time.Date(2026, 4, 16, 14, 30, 0, 0, time.UTC)
	for text, wantZoned := range map[string]bool{
		"2026-04-16T14:30:00.000Z": true, "2026-04-16t14:30:00z": true, "2026-04-16 14:30Z": true,
		"2026-04-16T16:30:00+02:00": true, "2026-04-16 09:30:00 -0500": true, "2026-04-16 16:30:00+02": true,
		"2026-04-16 14:30:00 UTC": true, "2026-04-16 14:30:00 +0000 UTC": true, "20260416T143000Z": true,
		"Thu, 16 Apr 2026 14:30:00 GMT": true, "Thu Apr 16 2026 16:30:00 GMT+0200": true, "April 16, 2026, 2:30 pm UTC": true,
		"1776349800": true, "1776349800.0": true, "1776349800000": true, "1776349800000000000": true,
		"2026-04-16T14:30:00": false, "2026-04-16 14:30:00,000": false, "2026/4/16 14:30": false,
		"16/04/2026 14:30": false, "4/16/2026 2:30:00 PM": false, "16.04.2026 14:30": false, "16-Apr-2026 14:30": false,
		"April 16th, 2026 2:30pm": false, "16 Apr. 2026 at 2:30 p.m. UTC": true, "16 April 2026 8 PM +05:30": true,
	} {
		got, zoned, err := ParseZoned(text)
		require.NoError(t, err)
		assert.Equal(t, want, got.UTC(), text)
		assert.Equal(t, wantZoned, zoned, text)
	}
}

func TestUnclearTimesAreRefused(t *testing.T) {
	for _, text := range []string{"", "01/02/2026", "16/04/26", "13/13/2026", "2026-02-30", "2026-04-16 14:30 CST", "14:30", "46128.6", "yesterday"} {
		_, _, err := ParseZoned(text)
		assert.ErrorContains(t, err, "write it like", text)
	}
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{Example, "Thu, 16th Apr. 2026 at 2:30 pm GMT+02", "16/04/2026", "1776349800.5"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if at, err := Parse(text); err == nil && at.Year() > 0 && at.Year() < 10_000 {
			again, err := Parse(at.Format(time.RFC3339Nano))
			require.NoError(t, err)
			require.True(t, at.Equal(again))
		}
	})
}
