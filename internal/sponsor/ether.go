package sponsor

import (
	"fmt"
	"math/big"
	"regexp"
	"strings"
)

const etherDecimals = 18

var etherPattern = regexp.MustCompile(`^(\d{0,9})(?:\.(\d{1,18}))? ?(?i:eth)?$`)

// ParseEther reads a positive amount such as "0.01" or "0.01 ETH", and returns it in wei.
func ParseEther(text string) (*big.Int, error) {
	if parts := etherPattern.FindStringSubmatch(strings.TrimSpace(text)); parts != nil {
		digits := parts[1] + parts[2] + strings.Repeat("0", etherDecimals-len(parts[2]))
		if wei, _ := new(big.Int).SetString(digits, 10); wei.Sign() > 0 {
			return wei, nil
		}
	}
	return nil, fmt.Errorf("%.24q is not a positive amount of ETH, such as 0.01", text)
}
