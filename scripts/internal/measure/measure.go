// Package measure holds what the benchmarks share.
package measure

import (
	"fmt"
	"math"
	"os"
	"runtime"
	"slices"
	"strings"
	"time"
)

// Percentile returns the time of nearest rank.
func Percentile(times []time.Duration, percent int) time.Duration {
	return slices.Sorted(slices.Values(times))[(len(times)*percent+99)/100-1]
}

// Round keeps two decimals.
func Round(x float64) float64 { return math.Round(100*x) / 100 }

// PeakMB is this process's peak resident set on Linux, and elsewhere all that Go has asked the system
// for. A parent's count of its child's would include what the two shared before exec.
func PeakMB() float64 {
	status, _ := os.ReadFile("/proc/self/status")
	_, line, _ := strings.Cut(string(status), "VmHWM:")
	var kib float64
	if _, err := fmt.Sscan(line, &kib); err == nil {
		return 1024 * kib / 1e6
	}
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return float64(stats.Sys) / 1e6
}
