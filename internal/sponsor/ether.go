package sponsor

import (
	"fmt"
	"math/big"
	"regexp"
	"strings"
)

const (
	etherDecimals = 18
	gweiDecimals  = 9
)

var amountPattern = regexp.MustCompile(`^(\d{0,9})(?:\.(\d+))? ?([A-Za-z]*)$`)

// ParseEther reads a positive amount such as "0.01" or "0.01 ETH", and returns it in wei.
func ParseEther(text string) (*big.Int, error) { return parseWei(text, "ETH", etherDecimals) }

// ParseGwei reads a positive amount such as "0.5" or "0.5 gwei", and returns it in wei.
func ParseGwei(text string) (*big.Int, error) { return parseWei(text, "gwei", gweiDecimals) }

func parseWei(text, unit string, decimals int) (*big.Int, error) {
	parts := amountPattern.FindStringSubmatch(strings.TrimSpace(text))
	if parts != nil && len(parts[2]) <= decimals && (parts[3] == "" || strings.EqualFold(parts[3], unit)) {
		digits := parts[1] + parts[2] + strings.Repeat("0", decimals-len(parts[2]))
		if wei, _ := new(big.Int).SetString(digits, 10); wei.Sign() > 0 {
			return wei, nil
		}
	}
	return nil, fmt.Errorf("%.24q is not a positive amount of %s, such as 0.01", text, unit)
}
