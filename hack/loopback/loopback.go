// Package loopback finds addresses for programs that cannot report their own.
package loopback

import (
	"context"
	"fmt"
	"net"
)

// FreeAddresses returns n distinct loopback addresses on which nothing listens.
func FreeAddresses(ctx context.Context, n int) ([]string, error) {
	addresses := make([]string, n)
	for i := range addresses {
		l, err := new(net.ListenConfig).Listen(ctx, "tcp", "127.0.0.1:0")
		if err != nil {
			return nil, fmt.Errorf("cannot find a free port: %w", err)
		}
		defer l.Close() // Held to the end, so that no port is given twice.
		addresses[i] = l.Addr().String()
	}
	return addresses, nil
}
