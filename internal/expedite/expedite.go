// Package expedite does what Kubernetes is already trying to do in a teardown,
// sooner. The garbage collector doubles its wait each time that a Usage refuses
// a delete, and Crossplane looks at a deleted Usage only twice a minute.
//
// Usages say which resources to look at. What to do about one is decided from
// the API server's answers alone, so a restart or a second replica is safe.
package expedite

import (
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	kerrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/client-go/util/workqueue"

	"github.com/crossplane/crossplane-runtime/v2/pkg/logging"

	"github.com/functiondeletionorder/function-deletion-order/internal/kube"
	"github.com/functiondeletionorder/function-deletion-order/internal/object"
)

const (
	workers        = 8
	requestTimeout = 30 * time.Second
	firstRetry     = 20 * time.Millisecond
	lastRetry      = 30 * time.Second
)

// Options narrow what an Expediter does. The zero value is the whole cluster.
type Options struct {
	// Log gets each action at debug level, and what an operator must put right
	// at info level, once.
	Log logging.Logger
	// Namespace is where to watch, for a user who may not watch every namespace.
	Namespace string
	// Only says which resources to expedite, in place of those with the
	// function's Usages. It is called concurrently.
	Only func(object.ID) bool
}

// An Expediter hastens teardowns.
type Expediter struct {
	options Options
	log     logging.Logger
	api     *api
	usages  *usages
	waiting *waitList
	queue   workqueue.TypedRateLimitingInterface[object.Ref]
	metrics *metrics
	ready   chan struct{}
}

// New returns an Expediter, which does nothing until it is run.
func New(c *kube.Cluster, o Options) *Expediter {
	if o.Log == nil {
		o.Log = logging.NewNopLogger()
	}
	e := &Expediter{
		options: o,
		log:     o.Log,
		api:     &api{Cluster: c, log: o.Log},
		usages:  newUsages(),
		queue:   workqueue.NewTypedRateLimitingQueue(workqueue.NewTypedItemExponentialFailureRateLimiter[object.Ref](firstRetry, lastRetry)),
		ready:   make(chan struct{}),
	}
	e.waiting = newWaitList(e.watchResources)
	e.metrics = newMetrics(e.waiting, e.usages)
	return e
}

// Run works until ctx ends. It outlasts every error.
func (e *Expediter) Run(ctx context.Context) {
	var running, tried sync.WaitGroup
	defer e.waiting.clear()
	defer running.Wait()
	defer e.queue.ShutDown()

	for _, t := range usageTypes() {
		tried.Add(1)
		running.Go(func() { e.watchUsages(ctx, t, sync.OnceFunc(tried.Done)) })
	}
	tried.Wait()
	close(e.ready)

	for range workers {
		running.Go(func() {
			for e.work(ctx) {
				continue
			}
		})
	}
	<-ctx.Done()
}

// Ready is closed once Run has tried to watch the Usages. A teardown that starts
// after that is seen from its start.
func (e *Expediter) Ready() <-chan struct{} { return e.ready }

// Consider has a resource looked at although no Usage leads to it, such as one
// that came free while nothing was running.
func (e *Expediter) Consider(ref object.Ref) {
	if ref.Complete() {
		e.queue.Add(ref)
	}
}

func (e *Expediter) work(ctx context.Context) bool {
	ref, stopped := e.queue.Get()
	if stopped || ctx.Err() != nil {
		return false
	}
	defer e.queue.Done(ref)

	err := e.reconcile(ctx, ref)
	// What we cannot see or may not touch is left to Kubernetes.
	if err == nil || errors.Is(err, errNotServed) || kerrors.IsForbidden(err) {
		e.queue.Forget(ref)
		return true
	}
	if !errors.Is(err, errNotYet) && !errors.Is(err, errGone) && !kerrors.IsConflict(err) {
		e.metrics.errors.Inc()
	}
	e.log.Debug("Will look again", append(describe(ref), "cause", err.Error())...)
	e.queue.AddRateLimited(ref)
	return true
}

// concerns says whether a Usage is a reason to look at its ends.
func (e *Expediter) concerns(u *record) bool {
	if e.options.Only == nil {
		return u.ours
	}
	// A reference alone does not say whether its kind has a namespace.
	return slices.ContainsFunc([]object.ID{u.of.ID, u.by.ID, u.of.In(""), u.by.In("")}, e.options.Only)
}

// usageChanged queues the resources that a change to a Usage may have freed.
// A steady Usage queues nothing.
func (e *Expediter) usageChanged(u *record, c change) {
	if !e.concerns(u) {
		// Someone else's Usage may be the last to hold a resource that we wait for.
		if c == removed && (e.waiting.has(u.of) || e.usages.anyBy(u.of.ID, e.concerns)) {
			e.Consider(u.of)
		}
		return
	}
	if c != removed && !u.deleting() && !u.detached {
		return
	}
	// A ProviderConfig may have a hundred Usages. One look does for all but the last.
	if holders, _ := e.usages.of(u.of.ID); len(holders) > 1 && e.waiting.has(u.of) {
		e.queue.AddAfter(u.of, time.Second)
	} else {
		e.Consider(u.of)
	}
	// At the start, the using resource may have come free while nothing was running.
	if c == listed || c == updated && u.deleting() {
		e.Consider(u.by)
	}
}

func describe(ref object.Ref) []any {
	return []any{"apiVersion", ref.APIVersion, "kind", ref.Kind, "namespace", ref.Namespace, "name", ref.Name}
}
