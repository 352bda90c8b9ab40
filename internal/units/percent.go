package units

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

// Bps is a share in basis points, hundredths of a percent.
type Bps uint16

// Whole is 100%.
const Whole Bps = 10_000

var percentage = regexp.MustCompile(`^(\d+)(?:\.(\d+))? ?%$`)

// ParsePercent reads a share from "0%" to "100%". It refuses a bare number, since 0.5 could be
// a half or half a percent.
func ParsePercent(text string) (Bps, error) {
	m := percentage.FindStringSubmatch(squeeze(text))
	if m == nil {
		return 0, fmt.Errorf("%.40q is not a percentage: write it with its sign, as in 50%% or 0.25%%", text)
	}
	digits, exact := scale(m[1], m[2], 2)
	if !exact {
		return 0, fmt.Errorf("percentage %.40q has more than 2 decimals", text)
	}
	n, err := strconv.ParseUint(digits, 10, 16)
	if err != nil || Bps(n) > Whole {
		return 0, fmt.Errorf("percentage %.40q is above 100%%", text)
	}
	return Bps(n), nil
}

// String prints the share as a percentage: "50%", "0.25%".
func (b Bps) String() string {
	number := fmt.Sprintf("%d.%02d", b/100, b%100)
	return strings.TrimSuffix(strings.TrimRight(number, "0"), ".") + "%"
}

// Of returns the share of an amount, rounded toward zero as the contracts round.
func (b Bps) Of(a USDC) USDC {
	const whole = USDC(Whole)
	return a/whole*USDC(b) + a%whole*USDC(b)/whole // in two parts, so that nothing overflows
}
