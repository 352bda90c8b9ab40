// Package times reads dates and times as people and their tools spell them.
package times

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"time"
)

// Example is a spelling to show in an error.
const Example = "2026-04-06T10:00:00Z"

// The layouts apply to text in upper case, with its separators made plain by tidyDate.
var (
	dayLayouts   = []string{"2006-1-2", "2006/1/2", "2006.1.2", "20060102", "2 Jan 2006", "2 January 2006", "2-Jan-2006", "Jan 2 2006", "January 2 2006"}
	clockLayouts = []string{" 15:04:05", " 15:04", " 3:04:05 PM", " 3:04 PM", " 3 PM", " 150405", ""}
	zoneLayouts  = []string{"Z07:00", "Z0700", "Z07"}

	weekday      = regexp.MustCompile(`^(MON|TUE|WED|THU|FRI|SAT|SUN)[A-Z]*,? `)
	dayThenClock = regexp.MustCompile(`(\d)T(\d)`)
	commaSpace   = regexp.MustCompile(`,? +(AT )?`)
	ornament     = regexp.MustCompile(`\b(\d\d?)(?:ST|ND|RD|TH)\b|\b([A-Z]{3})\.`) // 6TH, APR.
	halfOfDay    = regexp.MustCompile(`(\d) ?([AP])\.?M\b\.?`)
	trailingZone = regexp.MustCompile(`(\d|M) ?(?:Z|UTC|GMT|(?:UTC|GMT)?([+-]\d\d(?::?\d\d)?)(?: UTC)?)$`)
	yearLast     = regexp.MustCompile(`^(\d\d?)[-/.](\d\d?)[-/.](\d{4})\b`)
	unixTime     = regexp.MustCompile(`^(\d{10})(?:\.(\d{1,9})|((?:\d{3}){1,3}))?$`)
)

// Parse reads any spelling that can mean only one time. With no zone, that time is in UTC.
func Parse(text string) (time.Time, error) {
	t, _, err := ParseZoned(strings.TrimSpace(text))
	return t.UTC(), err
}

// ParseZoned is Parse, and reports whether the text gave a zone.
func ParseZoned(text string) (t time.Time, zoned bool, err error) {
	if match := unixTime.FindStringSubmatch(text); match != nil {
		seconds, _ := strconv.ParseInt(match[1], 10, 64)
		nanoseconds, _ := strconv.ParseInt((match[2] + match[3] + "000000000")[:9], 10, 64)
		return time.Unix(seconds, nanoseconds), true, nil
	}
	if t, err := time.Parse(time.RFC3339, text); err == nil {
		return t, true, nil
	}
	tidy, ok := yearFirst(tidyDate(text))
	if !ok {
		return t, false, fmt.Errorf("%.40q could have its day or its month first: write it like %s", text, Example)
	}
	for _, day := range dayLayouts {
		for _, clock := range clockLayouts {
			if t, err := time.Parse(day+clock, tidy); err == nil {
				return t, false, nil
			}
			for _, zone := range zoneLayouts {
				if t, err := time.Parse(day+clock+zone, tidy); err == nil {
					return t, true, nil
				}
			}
		}
	}
	return t, false, fmt.Errorf("%.40q is not a date and time: write it like %s", text, Example)
}

func tidyDate(text string) string {
	text = strings.Join(strings.Fields(strings.ToUpper(text)), " ")
	text = weekday.ReplaceAllString(text, "")
	text = dayThenClock.ReplaceAllString(text, "$1 $2")
	text = commaSpace.ReplaceAllString(text, " ")
	text = ornament.ReplaceAllString(text, "$1$2")
	text = halfOfDay.ReplaceAllString(text, "$1 ${2}M")
	match := trailingZone.FindStringSubmatch(text)
	if match == nil {
		return text
	}
	if match[2] == "" {
		match[2] = "Z"
	}
	return strings.TrimSuffix(text, match[0]) + match[1] + match[2]
}

// yearFirst reorders a date such as 25/12/2026. It fails where both orders give a date.
func yearFirst(text string) (string, bool) {
	match := yearLast.FindStringSubmatch(text)
	if match == nil {
		return text, true
	}
	day, _ := strconv.Atoi(match[1])
	month, _ := strconv.Atoi(match[2])
	if month > 12 {
		day, month = month, day
	}
	return fmt.Sprintf("%s-%d-%d%s", match[3], month, day, text[len(match[0]):]), day > 12 || day == month
}
