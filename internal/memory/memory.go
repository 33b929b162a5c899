// Package memory sets up the garbage collector for a server whose every call is garbage a moment later.
package memory

import (
	"context"
	"os"
	"runtime/debug"
	"runtime/metrics"
	"time"

	"github.com/KimMachineGun/automemlimit/memlimit"
)

const (
	// Little survives a call, so the default of 100 would collect several times in each.
	gcPercent = 800
	// softLimit keeps the process under 256 MiB, unless the calls in flight need more.
	softLimit = 192 << 20
	idleAfter = 5 * time.Second
)

// Tune applies the defaults that GOGC and GOMEMLIMIT do not override, and
// returns memory to the system whenever the process is idle, until ctx ends.
func Tune(ctx context.Context) {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(gcPercent)
	}
	if os.Getenv("GOMEMLIMIT") == "" {
		debug.SetMemoryLimit(limit(memlimit.FromCgroup()))
	}
	go releaseWhenIdle(ctx)
}

// limit leaves a quarter of the container's memory for the program's text and for bursts.
func limit(container uint64, err error) int64 {
	if err != nil {
		return softLimit
	}
	return int64(min(container/4*3, softLimit)) //nolint:gosec // It is at most softLimit.
}

func releaseWhenIdle(ctx context.Context) {
	const quiet = 1 << 20
	allocated := []metrics.Sample{{Name: "/gc/heap/allocs:bytes"}}
	var atTick, atRelease uint64
	for tick := time.Tick(idleAfter); ; {
		select {
		case <-ctx.Done():
			return
		case <-tick:
		}
		metrics.Read(allocated)
		now := allocated[0].Value.Uint64()
		if now-atTick < quiet && now-atRelease > 16*quiet {
			debug.FreeOSMemory()
			atRelease = now
		}
		atTick = now
	}
}
