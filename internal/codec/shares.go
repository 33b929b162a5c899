package codec

import (
	"runtime"
	"sync"
)

// minShare is the fewest resources for which waking another core pays.
const minShare = 48

// inShares divides items among the cores, and returns what work makes of each share, in order.
func inShares[T, R any](items []T, work func(share []T) R) []R {
	results := make([]R, max(1, min(runtime.GOMAXPROCS(0), len(items)/minShare)))
	do := func(i int) { results[i] = work(items[i*len(items)/len(results) : (i+1)*len(items)/len(results)]) }
	var others sync.WaitGroup
	for i := 1; i < len(results); i++ {
		others.Go(func() { do(i) })
	}
	do(0)
	others.Wait()
	return results
}
