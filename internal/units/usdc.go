// Package units reads and prints amounts, durations and percentages, exactly: no value passes
// through a floating-point number.
package units

import (
	"fmt"
	"math/big"
	"regexp"
	"strconv"
	"strings"
)

// USDC is an amount in millionths, the token's smallest unit. In JSON it is its Decimal string.
type USDC int64

// OneUSDC is a whole token.
const OneUSDC USDC = 1_000_000

const usdcDecimals = 6

var (
	// One separator before exactly three digits groups thousands in some countries and starts
	// the decimals in others.
	twoReadings  = regexp.MustCompile(`^([1-9]\d{0,2})[.,](\d{3})$`)
	unit         = regexp.MustCompile(`^(\$|usdc) ?| ?usdc$`)
	exponent     = regexp.MustCompile(`^[\d.]+[eE][+-]?\d+$`)
	decimalComma = regexp.MustCompile(`^(\d+|[1-9]\d{0,2}(?:[. ]\d{3})+),(\d+)$`)
	amount       = regexp.MustCompile(`^(0|[1-9]\d*|[1-9]\d{0,2}(?:(?:,\d{3})+|(?:_\d{3})+|(?: \d{3})+))(?:\.(\d+))?$`)
	separators   = strings.NewReplacer(",", "", "_", "", " ", "", ".", "")
)

// ParseUSDC reads an amount of zero or more, such as "10000 USDC", "$0.25" or "10,000.00 USDC".
// It refuses a spelling that could mean two amounts.
func ParseUSDC(text string) (USDC, error) {
	a, err := parseSigned(text)
	if err == nil && a < 0 {
		return 0, fmt.Errorf("amount %.40q is negative", text)
	}
	return a, err
}

func parseSigned(text string) (USDC, error) {
	number := unit.ReplaceAllString(squeeze(strings.ToLower(text)), "")
	sign := ""
	if rest, negative := strings.CutPrefix(number, "-"); negative {
		sign, number = "-", rest
	}
	if m := twoReadings.FindStringSubmatch(number); m != nil {
		return 0, fmt.Errorf("%.40q could mean two amounts: write %s%s for the larger, or %s for the smaller",
			text, m[1], m[2], withDecimals(m[1], m[2]))
	}
	m := amount.FindStringSubmatch(number)
	if m == nil {
		return 0, notAnAmount(text, number)
	}
	digits, exact := scale(separators.Replace(m[1]), m[2], usdcDecimals)
	if !exact {
		return 0, fmt.Errorf("amount %.40q has more than USDC's %d decimals", text, usdcDecimals)
	}
	n, err := strconv.ParseInt(sign+digits, 10, 64)
	if err != nil {
		return 0, fmt.Errorf("amount %.40q is too large", text)
	}
	return USDC(n), nil
}

func notAnAmount(text, number string) error {
	if exponent.MatchString(number) {
		return fmt.Errorf("amount %.40q has an exponent: write every digit, as in 1000 or 0.001", text)
	}
	if m := decimalComma.FindStringSubmatch(number); m != nil {
		return fmt.Errorf("amount %.40q has a comma that does not group thousands: for decimals write %.40s",
			text, withDecimals(separators.Replace(m[1]), m[2]))
	}
	return fmt.Errorf("%.40q is not an amount: write it as 10000 USDC, 10,000.00 USDC or 0.25 USDC", text)
}

// Decimal prints the amount with two to six decimals and no unit: "5000.00", "-0.125".
func (a USDC) Decimal() string { return a.format("") }

// String prints the amount for people: "5,000.00 USDC".
func (a USDC) String() string { return a.format(",") + " USDC" }

func (a USDC) format(separator string) string {
	sign, size := "", uint64(a)
	if a < 0 {
		sign, size = "-", -size
	}
	whole := group(strconv.FormatUint(size/uint64(OneUSDC), 10), separator)
	return sign + withDecimals(whole, fmt.Sprintf("%06d", size%uint64(OneUSDC)))
}

// withDecimals keeps at least two decimals, and a fourth where three would have two readings.
func withDecimals(whole, fraction string) string {
	fraction = strings.TrimRight(fraction, "0")
	number := whole + "." + fraction + strings.Repeat("0", max(0, 2-len(fraction)))
	if twoReadings.MatchString(number) {
		number += "0"
	}
	return number
}

// MarshalText returns the Decimal form.
func (a USDC) MarshalText() ([]byte, error) { return []byte(a.Decimal()), nil }

// UnmarshalText reads what ParseUSDC does, and negative amounts too.
func (a *USDC) UnmarshalText(text []byte) error {
	parsed, err := parseSigned(string(text))
	if err != nil {
		return err
	}
	*a = parsed
	return nil
}

// Big returns the amount in the token's units, as contracts take it.
func (a USDC) Big() *big.Int { return big.NewInt(int64(a)) }

// scale moves the decimal point right, and reports whether that left a whole number.
func scale(whole, fraction string, places int) (digits string, exact bool) {
	fraction = strings.TrimRight(fraction, "0")
	if len(fraction) > places {
		return "", false
	}
	return whole + fraction + strings.Repeat("0", places-len(fraction)), true
}

// squeeze turns each run of spaces, no-break ones too, into one.
func squeeze(text string) string { return strings.Join(strings.Fields(text), " ") }
