package units

import (
	"encoding/json"
	"math"
	"math/big"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestParseUSDC(t *testing.T) {
	for text, want := range map[string]USDC{
		"$10,000.00": 10_000 * OneUSDC, "10,000.00 usdc": 10_000 * OneUSDC, "USDC 5": 5 * OneUSDC,
		"0": 0, "0.25 USDC": 250_000, "0.125": 125_000, "0.000001": 1, "1.5usdc": 1_500_000, "1.5000": 1_500_000,
		"10000 USDC": 10_000 * OneUSDC, "10,000.00": 10_000 * OneUSDC, "10_000": 10_000 * OneUSDC,
		" 10\u00a0000\u00a0USDC ": 10_000 * OneUSDC, "1,000,000": 1_000_000 * OneUSDC, "1500.125": 1_500_125_000,
	} {
		got, err := ParseUSDC(text)
		require.NoError(t, err)
		assert.Equal(t, want, got, text)
	}
}

func TestParseUSDCRefuses(t *testing.T) {
	for text, want := range map[string]string{
		"1,500": "write 1500 for the larger, or 1.50 for the smaller", "4.000 USDC": "two amounts",
		"$10,000": "write 10000 for the larger", "1.125": "or 1.1250 for", "1e3": "exponent", "1.500,25": "write 1500.25", "0,5": "write 0.50",
		"0.0000001": "6 decimals", "-1": "negative", "9223372036855": "too large",
		"": "not an amount", "5 ETH": "not an amount", "010": "not an amount", "1,00,000": "not an amount", "10k": "not an amount",
	} {
		_, err := ParseUSDC(text)
		assert.ErrorContains(t, err, want, text)
	}
}

func TestUSDCForms(t *testing.T) {
	assert.Equal(t, "5,000.00 USDC", (5000 * OneUSDC).String())
	data, err := json.Marshal([]USDC{-3875 * OneUSDC, 1, 1_125_000})
	require.NoError(t, err)
	assert.JSONEq(t, `["-3875.00", "0.000001", "1.1250"]`, string(data))
}

func TestParseDuration(t *testing.T) {
	for text, want := range map[string]time.Duration{
		"0": 0, "90d": 2160 * time.Hour, "1d12h": 36 * time.Hour, "2 Days": 48 * time.Hour,
		"30m": 30 * time.Minute, "1w": 168 * time.Hour, "1.5h": 90 * time.Minute, "1 hour, 1 second": 3601 * time.Second,
	} {
		got, err := ParseDuration(text)
		require.NoError(t, err)
		assert.Equal(t, want, got, text)
	}
	for text, want := range map[string]string{
		"": "not a duration", "90": "not a duration", "-1h": "not a duration", "3 months": "not a duration",
		"1h1h": "not a duration", "500ms": "not a duration", "3M": "minutes or months", "0.5s": "whole number", "50000d": "136 years",
	} {
		_, err := ParseDuration(text)
		require.ErrorContains(t, err, want, text)
	}
	assert.Equal(t, "1 day 12 hours", Words(36*time.Hour))
	assert.Equal(t, "-1d12h", Compact(-36*time.Hour))
}

func TestParsePercent(t *testing.T) {
	for text, want := range map[string]Bps{"50%": 5000, "0.25%": 25, "100 %": Whole, "0%": 0} {
		got, err := ParsePercent(text)
		require.NoError(t, err)
		assert.Equal(t, want, got, text)
	}
	for text, want := range map[string]string{"0.5": "with its sign", "-1%": "not a percentage", "0.125%": "2 decimals", "100.01%": "above", "700%": "above"} {
		_, err := ParsePercent(text)
		assert.ErrorContains(t, err, want, text)
	}
}

func FuzzPrintedValuesParseBack(f *testing.F) {
	for _, n := range []int64{0, 1, 10_000, 1_125_000, -999_999_000, 4_000_000_000, math.MaxInt64, math.MinInt64} {
		f.Add(n)
	}
	f.Fuzz(func(t *testing.T, n int64) {
		a, s, b := USDC(n), Seconds(n), Bps(uint64(n)%10_001)
		for _, text := range []string{a.String(), a.Decimal()} {
			var back USDC
			require.NoError(t, back.UnmarshalText([]byte(text)))
			require.Equal(t, a, back)
		}
		for _, text := range []string{s.String(), Compact(s.Duration())} {
			back, err := ParseSeconds(text)
			require.NoError(t, err)
			require.Equal(t, s, back)
		}
		back, err := ParsePercent(b.String())
		require.NoError(t, err)
		require.Equal(t, b, back)

		share := new(big.Int).Mul(a.Big(), big.NewInt(int64(b)))
		require.Equal(t, share.Quo(share, big.NewInt(10_000)).Int64(), int64(b.Of(a)))
	})
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{"1,000.5 USDC", "1d 2.5h", "12.5%"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		a, _ := ParseUSDC(text)
		d, _ := ParseDuration(text)
		b, _ := ParsePercent(text)
		require.True(t, a >= 0 && d >= 0 && b <= Whole)
	})
}
