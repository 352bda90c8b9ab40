// Package parallel spreads work that is all computation over the cores.
package parallel

import (
	"cmp"
	"runtime"
	"sync"
)

// leastShare is the fewest items that are worth a goroutine.
const leastShare = 16

// Each calls do with the numbers below count, and returns the error of the lowest that failed.
// After a failure, some higher ones may not be done.
func Each(count int, do func(i int) error) error {
	failures := make([]error, max(1, min(runtime.GOMAXPROCS(0), count/leastShare)))
	share := func(n int) {
		for i := n * count / len(failures); i < (n+1)*count/len(failures) && failures[n] == nil; i++ {
			failures[n] = do(i)
		}
	}
	var others sync.WaitGroup
	for n := 1; n < len(failures); n++ {
		others.Go(func() { share(n) })
	}
	share(0)
	others.Wait()
	return cmp.Or(failures...)
}
