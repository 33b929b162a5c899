//go:build e2e

// Package history records every version of the objects that it watches.
package history

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"sync"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	toolscache "k8s.io/client-go/tools/cache"
	"sigs.k8s.io/controller-runtime/pkg/cache"

	"github.com/functiondeletionorder/function-deletion-order/test/e2e/controlplane"
)

// A Moment is a resource version. One etcd numbers the writes to every kind in
// one sequence, so moments order events without a clock. Zero is never.
type Moment int64

// MomentOf returns when a version of an object was written, or a list was read.
func MomentOf(u interface{ GetResourceVersion() string }) Moment {
	n, _ := strconv.ParseInt(u.GetResourceVersion(), 10, 64)
	return Moment(n)
}

// A Life is what has happened to one object.
type Life struct {
	// Versions are oldest first, and must not be changed.
	Versions []*unstructured.Unstructured
	// Deleted is when its deletion started.
	Deleted Moment
	// Gone is when it left the API server.
	Gone Moment
}

// Latest returns the last version that was seen.
func (l Life) Latest() *unstructured.Unstructured {
	return l.Versions[len(l.Versions)-1]
}

// A History holds lives, filed under a key.
type History struct {
	keyOf func(*unstructured.Unstructured) string

	mu    sync.RWMutex
	lives map[string][]Life
	index map[types.UID]int
}

// Record watches kinds through c, and files each object under keyOf(object).
func Record(ctx context.Context, c cache.Informers, keyOf func(*unstructured.Unstructured) string, kinds ...schema.GroupVersionKind) (*History, error) {
	h := &History{keyOf: keyOf, lives: map[string][]Life{}, index: map[types.UID]int{}}
	for _, gvk := range kinds {
		informer, err := c.GetInformer(ctx, controlplane.Empty(gvk))
		if err != nil {
			return nil, fmt.Errorf("cannot watch %s: %w", gvk, err)
		}
		if _, err := informer.AddEventHandler(toolscache.ResourceEventHandlerFuncs{
			AddFunc:    func(o any) { h.add(o, false) },
			UpdateFunc: func(_, o any) { h.add(o, false) },
			DeleteFunc: func(o any) { h.add(o, true) },
		}); err != nil {
			return nil, err
		}
	}
	return h, nil
}

// Lives returns what is filed under a key, in the order first seen.
func (h *History) Lives(key string) []Life {
	h.mu.RLock()
	defer h.mu.RUnlock()
	return slices.Clone(h.lives[key])
}

func (h *History) add(o any, gone bool) {
	u, ok := o.(*unstructured.Unstructured)
	if !ok {
		// Only a watch that has lost events sends anything else.
		panic(fmt.Sprintf("the history has a gap: %v", o))
	}
	key := h.keyOf(u)

	h.mu.Lock()
	defer h.mu.Unlock()
	i, seen := h.index[u.GetUID()]
	if !seen {
		i = len(h.lives[key])
		h.index[u.GetUID()] = i
		h.lives[key] = append(h.lives[key], Life{})
	}
	l := &h.lives[key][i]
	if seen && MomentOf(u) == MomentOf(l.Latest()) && !gone {
		return // An informer's resync.
	}
	l.Versions = append(l.Versions, u)
	if l.Deleted == 0 && (gone || u.GetDeletionTimestamp() != nil) {
		l.Deleted = MomentOf(u)
	}
	if gone {
		l.Gone = MomentOf(u)
	}
}
