package units

import (
	"fmt"
	"math"
	"math/big"
	"regexp"
	"slices"
	"strings"
	"time"
)

// Seconds is a duration as the contracts hold it. In JSON it is a number.
type Seconds uint32

// Common durations. A day is always 24 hours.
const (
	Second Seconds = 1
	Minute         = 60 * Second
	Hour           = 60 * Minute
	Day            = 24 * Hour
)

type timeUnit struct {
	size  Seconds
	names []string // the compact form, the word, then other spellings
}

// timeUnits is in falling order. Weeks are read but never printed.
var timeUnits = []timeUnit{
	{7 * Day, []string{"w", "week", "weeks"}},
	{Day, []string{"d", "day", "days"}},
	{Hour, []string{"h", "hour", "hours", "hr", "hrs"}},
	{Minute, []string{"m", "minute", "minutes", "min", "mins"}},
	{Second, []string{"s", "second", "seconds", "sec", "secs"}},
}

var durationPart = regexp.MustCompile(`^(\d{1,20}(?:\.\d{1,9})?) ?([a-zA-Z]+),? ?`)

// ParseSeconds reads a duration such as "90d", "1d12h", "1.5h" or "2 days": whole seconds, up to
// about 136 years. Only zero may go without a unit.
func ParseSeconds(text string) (Seconds, error) {
	rest := squeeze(text)
	if rest == "0" {
		return 0, nil
	}
	total := new(big.Rat)
	for allowed := timeUnits; ; {
		m := durationPart.FindStringSubmatch(rest)
		if m == nil {
			return 0, notADuration(text)
		}
		if m[2] == "M" {
			return 0, fmt.Errorf("%.40q could mean minutes or months: write m for minutes, or count the days", text)
		}
		i := slices.IndexFunc(allowed, func(u timeUnit) bool { return slices.Contains(u.names, strings.ToLower(m[2])) })
		count, ok := new(big.Rat).SetString(m[1])
		if i < 0 || !ok {
			return 0, notADuration(text)
		}
		total.Add(total, count.Mul(count, big.NewRat(int64(allowed[i].size), 1)))
		allowed = allowed[i+1:]
		if rest = rest[len(m[0]):]; rest == "" {
			break
		}
	}
	switch {
	case !total.IsInt():
		return 0, fmt.Errorf("duration %.40q is not a whole number of seconds", text)
	case total.Cmp(big.NewRat(math.MaxUint32, 1)) > 0:
		return 0, fmt.Errorf("duration %.40q is longer than the limit of 136 years", text)
	}
	return Seconds(total.Num().Uint64()), nil
}

func notADuration(text string) error {
	return fmt.Errorf("%.40q is not a duration: use w, d, h, m and s, largest first, as in 90d or 1d12h", text)
}

// ParseDuration is ParseSeconds for callers that want a time.Duration.
func ParseDuration(text string) (time.Duration, error) {
	s, err := ParseSeconds(text)
	return s.Duration(), err
}

// Duration converts s to the standard type.
func (s Seconds) Duration() time.Duration { return time.Duration(s) * time.Second }

// String prints s in words: "1 day 12 hours".
func (s Seconds) String() string { return Words(s.Duration()) }

// Words prints the whole seconds of d in words: "1 day 12 hours".
func Words(d time.Duration) string {
	return formatDuration(d, " ", func(count int64, u timeUnit) string {
		if count == 1 {
			return "1 " + u.names[1]
		}
		return fmt.Sprintf("%d %s", count, u.names[2])
	})
}

// Compact prints the whole seconds of d as a pact file would: "1d12h".
func Compact(d time.Duration) string {
	return formatDuration(d, "", func(count int64, u timeUnit) string { return fmt.Sprintf("%d%s", count, u.names[0]) })
}

func formatDuration(d time.Duration, separator string, part func(count int64, u timeUnit) string) string {
	sign, left := "", int64(d/time.Second)
	if left < 0 {
		sign, left = "-", -left
	}
	var parts []string
	for _, u := range timeUnits[1:] {
		if count := left / int64(u.size); count > 0 || (u.size == Second && parts == nil) {
			parts = append(parts, part(count, u))
		}
		left %= int64(u.size)
	}
	return sign + strings.Join(parts, separator)
}
