package memory

import (
	"testing"

	"github.com/KimMachineGun/automemlimit/memlimit"
)

func TestLimit(t *testing.T) {
	cases := map[string]struct {
		container uint64
		err       error
		want      int64
	}{
		"NoContainer":    {err: memlimit.ErrNoLimit, want: 192 << 20},
		"SmallContainer": {container: 128 << 20, want: 96 << 20},
		"LargeContainer": {container: 4 << 30, want: 192 << 20},
	}
	for name, tc := range cases {
		t.Run(name, func(t *testing.T) {
			if got := limit(tc.container, tc.err); got != tc.want {
				t.Errorf("limit(%d) = %d, want %d", tc.container, got, tc.want)
			}
		})
	}
}
