package zone

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestLoad(t *testing.T) {
	noon := time.Date(2026, time.July, 1, 12, 0, 0, 0, time.UTC)
	for name, want := range map[string]string{
		"UTC": "12:00", "Europe/Paris": "14:00", "America/New_York": "08:00", "+05:30": "17:30", "-00:30": "11:30",
	} {
		location, err := Load(name)
		require.NoError(t, err, name)
		assert.Equal(t, want, noon.In(location).Format("15:04"), name)
	}
}

func TestLoadRefusesWhatOnlyAMachineKnows(t *testing.T) {
	for _, name := range []string{"Local", "localtime", "", "Europe", "europe/paris", "../UTC"} {
		_, err := Load(name)
		assert.ErrorContains(t, err, "unknown time zone", name)
	}
}
