package units

import "strconv"

// Grouped prints a count of zero or more as "12,345".
func Grouped(n int) string { return group(strconv.Itoa(n), ",") }

// group puts a separator between the thousands.
func group(digits, separator string) string {
	for i := len(digits) - 3; i > 0; i -= 3 {
		digits = digits[:i] + separator + digits[i:]
	}
	return digits
}
