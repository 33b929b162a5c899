//go:build e2e

package e2e

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"slices"

	"github.com/google/go-cmp/cmp"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/functiondeletionorder/function-deletion-order/test/e2e/history"
)

// lostCluster is what an Object says once its cluster or the way to it has gone.
const lostCluster = "forbidden|cannot get (provider config|credentials secret)"

// forLives is forEach for a check of a resource's history.
func forLives(ids []string, check func(*run, history.Life) error) step {
	return forEach(ids, func(_ context.Context, r *run, id string) error {
		l, err := r.life(id)
		if err != nil {
			return err
		}
		return check(r, l)
	})
}

// exist waits until the history has heard of resources.
func exist(ids ...string) step {
	return eventually(forLives(ids, func(*run, history.Life) error { return nil }))
}

// deleted waits until the deletion of resources has started.
func deleted(ids ...string) step {
	return eventually(forLives(ids, func(_ *run, l history.Life) error {
		if l.Deleted == 0 {
			return errors.New("has not been deleted")
		}
		return nil
	}))
}

// gone waits until resources have left the API server.
func gone(ids ...string) step {
	return eventually(forLives(ids, func(_ *run, l history.Life) error {
		if l.Gone == 0 {
			return errors.New("is still there")
		}
		return nil
	}))
}

// contested waits until each resource has been deleted, or spared: by a refusal
// to delete it or an XR around it, or by the function holding it.
func contested(ids ...string) step {
	return eventually(forEach(ids, func(_ context.Context, r *run, id string) error {
		for at := id; at != ""; at = r.parents[at] {
			l, err := r.life(at)
			if err != nil {
				return err
			}
			u := l.Latest()
			if at == id && l.Deleted != 0 || u.GetAnnotations()[annotationRefused] != "" || conditionOf(u, conditionOrdered).reason == "Removing" {
				return nil
			}
		}
		return errors.New("nothing has tried to delete it")
	}))
}

// inOrder requires that each resource is gone before the next one's deletion starts.
func inOrder(ids ...string) step {
	return func(ctx context.Context, r *run) error {
		for i := range len(ids) - 1 {
			ok, err := r.goneBefore(ctx, ids[i], ids[i+1])
			if err != nil {
				return err
			}
			if !ok {
				return fmt.Errorf("%s was deleted before %s was gone", ids[i+1], ids[i])
			}
		}
		return nil
	}
}

// outOfOrder requires that the deletion of used starts while user exists.
func outOfOrder(user, used string) step {
	return func(ctx context.Context, r *run) error {
		ok, err := r.goneBefore(ctx, user, used)
		if ok {
			return fmt.Errorf("%s was gone before %s was deleted", user, used)
		}
		return err
	}
}

func (r *run) goneBefore(ctx context.Context, user, used string) (bool, error) {
	if err := deleted(used)(ctx, r); err != nil {
		return false, err
	}
	// Each kind has its own watch, so the history may lag for one and not another.
	if _, err := r.live(ctx, user); err == nil {
		return false, nil
	}
	if err := gone(user)(ctx, r); err != nil {
		return false, err
	}
	a, errA := r.life(user)
	b, errB := r.life(used)
	return a.Gone < b.Deleted, errors.Join(errA, errB)
}

// nothingLeft waits until the run has nothing in either API server.
func nothingLeft(ctx context.Context, r *run) error {
	return steps(onlyLeft(), workloadsAre())(ctx, r)
}

// onlyLeft waits until all is gone from the home API server but these resources.
func onlyLeft(ids ...string) step {
	return eventually(func(_ context.Context, r *run) error { return r.checkLeft(ids) })
}

func (r *run) checkLeft(ids []string) error {
	for _, l := range r.lives() {
		if u := l.Latest(); l.Gone == 0 && !slices.Contains(ids, u.GetLabels()[labelID]) {
			return fmt.Errorf("%s %s is left", u.GetKind(), u.GetName())
		}
	}
	return nil
}

// workloadsAre requires that the target cluster has just these Objects' workloads.
func workloadsAre(ids ...string) step {
	return func(ctx context.Context, r *run) error {
		var want []string
		for _, id := range ids {
			want = append(want, r.name(id))
		}
		got, err := r.workloads(ctx)
		if diff := cmp.Diff(want, got); err == nil && diff != "" {
			return fmt.Errorf("in the target cluster: -want, +got:\n%s", diff)
		}
		return err
	}
}

// stranded waits until a resource's deletion fails for a cause that will not pass.
func stranded(id, cause string) step {
	failure := regexp.MustCompile(cause)
	return steps(deleted(id), eventually(func(ctx context.Context, r *run) error {
		l, err := r.life(id)
		if err != nil {
			return err
		}
		got := fmt.Sprint(conditionOf(l.Latest(), "Synced"), env.cloud.NodesError(ctx, r.name(id)))
		if l.Gone != 0 || !failure.MatchString(got) {
			return fmt.Errorf("%s is not stranded by %q: %s", id, cause, got)
		}
		return nil
	}))
}

// says waits until a resource's condition matches every one of some expressions.
func says(id, conditionType string, patterns ...string) step {
	return await([]string{id}, func(u *unstructured.Unstructured) error {
		got := conditionOf(u, conditionType).String()
		for _, p := range patterns {
			if ok, err := regexp.MatchString(p, got); !ok || err != nil {
				return fmt.Errorf("%s is %q, which does not match %q", conditionType, got, p)
			}
		}
		return nil
	})
}

// survive requires that resources have not been deleted, even by a replay.
func survive(ids ...string) step {
	return steps(outwaitReplays, forEach(ids, func(ctx context.Context, r *run, id string) error {
		u, err := r.live(ctx, id)
		if err == nil && u.GetDeletionTimestamp() != nil {
			return errors.New("is being deleted")
		}
		return err
	}))
}

// versionsSince returns the version that was current at a moment, and later ones.
func versionsSince(l history.Life, m history.Moment) []*unstructured.Unstructured {
	next := slices.IndexFunc(l.Versions, func(u *unstructured.Unstructured) bool { return history.MomentOf(u) > m })
	if next < 0 {
		next = len(l.Versions)
	}
	return l.Versions[max(next-1, 0):]
}

// unchanged requires that resources kept their spec and generation from when the
// run settled until their deletion.
func unchanged(ids ...string) step {
	return forLives(ids, func(r *run, l history.Life) error {
		versions := versionsSince(l, r.settled)
		for _, u := range versions {
			if l.Deleted != 0 && history.MomentOf(u) >= l.Deleted {
				break
			}
			if diff := cmp.Diff(versions[0].Object["spec"], u.Object["spec"]); diff != "" || u.GetGeneration() != versions[0].GetGeneration() {
				return fmt.Errorf("generation went from %d to %d; spec: -was, +is:\n%s", versions[0].GetGeneration(), u.GetGeneration(), diff)
			}
		}
		return nil
	})
}
