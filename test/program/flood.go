package program

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"
)

// An Exchange is an encoded request, and whether gRPC itself is to refuse it.
type Exchange struct {
	Request []byte
	Refused bool
}

// Flood makes a number of calls, several at a time, taking the exchanges in turn.
func (s *Server) Flood(ctx context.Context, exchanges []Exchange, calls, concurrency int) error {
	var (
		next atomic.Int64
		wg   sync.WaitGroup
	)
	errs := make([]error, concurrency)
	for worker := range concurrency {
		wg.Go(func() {
			for i := int(next.Add(1)); i <= calls && errs[worker] == nil; i = int(next.Add(1)) {
				e := exchanges[i%len(exchanges)]
				if _, err := s.Send(ctx, e.Request); (err != nil) != e.Refused {
					errs[worker] = errors.Join(fmt.Errorf("call %d: want refused to be %t", i, e.Refused), err)
				}
			}
		})
	}
	wg.Wait()
	return errors.Join(errs...)
}
