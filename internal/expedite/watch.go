package expedite

import (
	"context"
	"errors"
	"time"

	kerrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/apimachinery/pkg/watch"

	"github.com/functiondeletionorder/function-deletion-order/internal/object"
	"github.com/functiondeletionorder/function-deletion-order/internal/usage"
)

// An informer would hide whether its cache is current, on which a delete
// depends, and would hold a whole list in memory before trimming it.
const (
	pageSize = 250
	// retryInterval follows a failed watch, and probeInterval one of an API that
	// is not served or not allowed.
	retryInterval = time.Second
	probeInterval = 30 * time.Second
	watchSeconds  = 600
	slowestOpen   = 5 * time.Second
)

var errCut = errors.New("the connection was cut")

type watchFunc func(context.Context, metav1.ListOptions) (watch.Interface, error)

// stream hands on every event after a resource version, until an error. It
// calls connected as each watch starts and ends.
func stream(ctx context.Context, open watchFunc, version string, connected func(bool), handle func(watch.EventType, runtime.Object) error) error {
	for ctx.Err() == nil {
		asked := time.Now()
		w, err := open(ctx, metav1.ListOptions{ResourceVersion: version, AllowWatchBookmarks: true, TimeoutSeconds: new(int64(watchSeconds))})
		if err != nil {
			return err
		}
		// When connections are cut, client-go retries for ten seconds and then
		// returns an empty watch with no error.
		if time.Since(asked) > slowestOpen {
			w.Stop()
			return errCut
		}
		connected(true)
		version, err = drain(w, version, handle)
		connected(false)
		if err != nil {
			return err
		}
		if time.Since(asked) < retryInterval {
			return errCut
		}
	}
	return ctx.Err()
}

func drain(w watch.Interface, version string, handle func(watch.EventType, runtime.Object) error) (string, error) {
	defer w.Stop()
	for event := range w.ResultChan() {
		if event.Type == watch.Error {
			return "", kerrors.FromObject(event.Object)
		}
		m, err := meta.Accessor(event.Object)
		if err != nil {
			return "", err
		}
		version = m.GetResourceVersion()
		if event.Type == watch.Bookmark {
			continue
		}
		if err := handle(event.Type, event.Object); err != nil {
			return "", err
		}
	}
	return version, nil
}

func pause(ctx context.Context, d time.Duration) {
	select {
	case <-ctx.Done():
	case <-time.After(wait.Jitter(d, 0.2)):
	}
}

// watchUsages keeps the Usages of one type current until ctx ends. It calls
// tried whenever it has started to watch them or failed to.
func (e *Expediter) watchUsages(ctx context.Context, t usage.Type, tried func()) {
	defer tried()
	for failing := false; ctx.Err() == nil; {
		err := e.followUsages(ctx, t, "", func() { failing = false; tried() })
		if kerrors.IsForbidden(err) && t == usage.Namespaced && e.options.Namespace != "" {
			err = e.followUsages(ctx, t, e.options.Namespace, tried)
		}
		switch {
		case ctx.Err() != nil:
		case kerrors.IsNotFound(err):
			e.forgetUsages(t, nil)
			e.usages.setSight(t, complete)
			tried()
			e.awaitAPI(ctx, t)
		case kerrors.IsForbidden(err):
			e.usages.setSight(t, partial)
			e.forgetUsages(t, nil)
			tried()
			if e.options.Namespace == "" {
				e.api.forbidden(resourceOf(t).GroupResource(), err)
			}
			pause(ctx, probeInterval)
		default:
			e.usages.setSight(t, stale)
			tried()
			if !failing && !kerrors.IsResourceExpired(err) {
				e.log.Info("Cannot watch Usages, and will keep trying", "resource", resourceOf(t).GroupResource().String(), "cause", err.Error())
			}
			failing = true
			pause(ctx, retryInterval)
		}
	}
}

// awaitAPI returns once an API may be served, as after an upgrade of Crossplane.
func (e *Expediter) awaitAPI(ctx context.Context, t usage.Type) {
	for {
		pause(ctx, probeInterval)
		w, err := e.api.Metadata.Resource(resourceOf(t)).Watch(ctx, metav1.ListOptions{})
		if err == nil {
			w.Stop()
		}
		if !kerrors.IsNotFound(err) {
			return
		}
	}
}

// followUsages lists and then watches, until an error.
func (e *Expediter) followUsages(ctx context.Context, t usage.Type, namespace string, current func()) error {
	client := e.api.Dynamic.Resource(resourceOf(t)).Namespace(namespace)
	present := map[types.UID]bool{}
	var version string
	for page, more := (metav1.ListOptions{Limit: pageSize}), true; more; more = page.Continue != "" {
		listCtx, cancel := context.WithTimeout(ctx, requestTimeout)
		list, err := client.List(listCtx, page)
		cancel()
		if err != nil {
			return err
		}
		for i := range list.Items {
			present[list.Items[i].GetUID()] = true
			if err := e.noteUsage(t, &list.Items[i], listed); err != nil {
				return err
			}
		}
		version, page.Continue = list.GetResourceVersion(), list.GetContinue()
	}
	e.forgetUsages(t, present)

	connected := func(is bool) {
		switch {
		case !is:
			e.usages.setSight(t, stale)
			return
		case namespace != "":
			e.usages.setSight(t, partial)
		default:
			e.usages.setSight(t, complete)
		}
		current()
		// What was put off while the Usages were stale need not wait out its backoff.
		for _, ref := range e.waiting.refs() {
			e.Consider(ref)
		}
	}
	return stream(ctx, client.Watch, version, connected, func(event watch.EventType, o runtime.Object) error {
		u, ok := o.(*unstructured.Unstructured)
		if !ok {
			return nil
		}
		if event == watch.Deleted {
			return e.noteUsage(t, u, removed)
		}
		return e.noteUsage(t, u, updated)
	})
}

func (e *Expediter) noteUsage(t usage.Type, u *unstructured.Unstructured, c change) error {
	r, err := newRecord(t, u)
	if err != nil {
		return err
	}
	if c == removed {
		e.usages.remove(r.uid)
	} else if !e.usages.put(r) {
		return nil
	}
	e.usageChanged(r, c)
	return nil
}

// forgetUsages drops the Usages of a type that went while nothing was watching.
func (e *Expediter) forgetUsages(t usage.Type, present map[types.UID]bool) {
	for _, r := range e.usages.missing(t, present) {
		e.usages.remove(r.uid)
		e.usageChanged(r, removed)
	}
}

// watchResources queues each awaited resource of one kind when it changes or
// goes, until ctx ends. Without the right to watch, that comes down to polling.
func (e *Expediter) watchResources(ctx context.Context, kind target) {
	client := e.api.client(kind)
	for ctx.Err() == nil {
		list, err := client.List(ctx, metav1.ListOptions{Limit: 1})
		if err == nil || kerrors.IsForbidden(err) || kerrors.IsNotFound(err) {
			for _, ref := range e.waiting.refs() {
				if ref.APIVersion == kind.APIVersion && ref.Kind == kind.Kind {
					e.Consider(ref)
				}
			}
		}
		if err == nil {
			err = stream(ctx, client.Watch, list.ResourceVersion, func(bool) {}, func(event watch.EventType, o runtime.Object) error {
				e.resourceChanged(kind, event, o)
				return nil
			})
		}
		if kerrors.IsForbidden(err) {
			e.api.forbidden(kind.resource.GroupResource(), err)
		}
		pause(ctx, retryInterval)
	}
}

func (e *Expediter) resourceChanged(kind target, event watch.EventType, o runtime.Object) {
	m, ok := o.(*metav1.PartialObjectMetadata)
	// Once a resource is being deleted, only its going matters.
	if !ok || event == watch.Modified && m.DeletionTimestamp != nil {
		return
	}
	if ref := object.NewRef(kind.APIVersion, kind.Kind, m.Namespace, m.Name); e.waiting.has(ref) {
		e.Consider(ref)
	}
}
