package pii

import (
	"path"
	"regexp"
	"slices"
	"strings"
)

func digitsOf(s string) []int {
	var digits []int
	for _, r := range s {
		if r >= '0' && r <= '9' {
			digits = append(digits, int(r-'0'))
		}
	}
	return digits
}

// cardIssuer keeps out timestamps and serial numbers, a tenth of which pass Luhn's check.
var cardIssuer = regexp.MustCompile(`^(?:(?:4\d|5[1-5]|2[2-7]|35|6[0245])\d{14}|3[47]\d{13}|3[068]\d{12})$`)

var separators = strings.NewReplacer(" ", "", "-", "")

func validCard(s string) bool {
	digits, sum := digitsOf(s), 0
	for i, digit := range digits {
		if (len(digits)-i)%2 == 0 {
			digit = digit*2%10 + digit*2/10
		}
		sum += digit
	}
	return sum%10 == 0 && cardIssuer.MatchString(separators.Replace(s))
}

// validEmail keeps out image files such as logo@2x.png.
func validEmail(s string) bool {
	return !slices.Contains([]string{".png", ".jpg", ".jpeg", ".gif", ".svg", ".webp"}, strings.ToLower(path.Ext(s)))
}

func validPhone(s string) bool { return len(digitsOf(s)) >= 10 }

func validSSN(s string) bool {
	area, group, serial := s[:3], s[4:6], s[7:]
	return area != "000" && area != "666" && area[0] != '9' && group != "00" && serial != "0000"
}

// ibanCountries lists countries by the length of their IBANs.
var ibanCountries = map[int]string{
	15: "NO", 16: "BE", 18: "DK FI FO GL NL", 19: "MK SI", 20: "AT BA EE KZ LT LU XK", 21: "CH HR LI LV",
	22: "BG BH CR DE GB GE IE ME RS VA", 23: "AE GI IL IQ", 24: "AD CZ ES MD PK RO SA SE SK TN VG", 25: "PT",
	26: "IS TR", 27: "FR GR IT MC MR SM", 28: "AL AZ BY CY DO GT HU LB PL SV", 29: "BR EG PS QA UA",
	30: "JO KW MU", 31: "MT SC",
}

// validIBAN also tries s without its last groups, which may be words such as "EUR".
func validIBAN(s string) bool {
	for groups := strings.Fields(s); len(groups) > 0; groups = groups[:len(groups)-1] {
		if iban := strings.Join(groups, ""); strings.Contains(ibanCountries[len(iban)], iban[:2]) {
			return mod97(iban[4:]+iban[:4]) == 1
		}
	}
	return false
}

func mod97(s string) int {
	remainder := 0
	for _, r := range s {
		if r >= 'A' {
			remainder = (remainder*100 + int(r-'A') + 10) % 97
		} else {
			remainder = (remainder*10 + int(r-'0')) % 97
		}
	}
	return remainder
}

func validCPF(s string) bool {
	digits := digitsOf(s)
	for _, check := range []int{9, 10} {
		sum := 0
		for i, digit := range digits[:check] {
			sum += digit * (check + 1 - i)
		}
		if sum*10%11%10 != digits[check] {
			return false
		}
	}
	return slices.Min(digits) != slices.Max(digits) // a repeated digit is a placeholder
}

// validResidentID checks ISO 7064 MOD 11-2.
func validResidentID(s string) bool {
	sum := 0
	for _, digit := range digitsOf(s[:17]) {
		sum = (sum + digit) * 2 % 11
	}
	return "10X98765432"[sum] == strings.ToUpper(s)[17]
}

// validDNI also accepts a foreigner's number, whose first letter stands for a digit.
func validDNI(s string) bool {
	number := max(strings.IndexByte("XYZ", s[0]), 0)
	for _, digit := range digitsOf(s) {
		number = number*10 + digit
	}
	return "TRWAGMYFPDXBNJZSQVHLCKE"[number%23] == s[len(s)-1]
}
