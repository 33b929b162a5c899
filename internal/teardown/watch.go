package teardown

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/functiondeletionorder/function-deletion-order/internal/explain/format"
	"github.com/functiondeletionorder/function-deletion-order/internal/explain/report"
	"github.com/functiondeletionorder/function-deletion-order/internal/text"
)

const (
	// The cluster is asked often while things move, and less as a wait grows long.
	minPoll = 300 * time.Millisecond
	maxPoll = 5 * time.Second
	// maxDiagnosis is the longest between two looks at a stuck teardown.
	maxDiagnosis = 2 * time.Minute
	// lastLook is how long the root blocker is looked for once time is up.
	lastLook = 10 * time.Second
)

var errTimeout = errors.New("timed out")

// A watch sends a plan's delete, and follows the teardown to its end.
type watch struct {
	*plan

	console             *console
	timeout, stuckAfter time.Duration

	progress  *progress
	display   *display
	expediter *expediter
	// nextPoll is when to ask the cluster next, and diagnosed when the root blocker was last looked for.
	nextPoll, diagnosed time.Time
	// blocked sums up the blockers that were last shown, so that they are not shown again.
	blocked string
	// failing is set while the cluster does not answer.
	failing bool
}

func (w *watch) run(ctx context.Context) error {
	w.progress = newProgress(w.plan, time.Now())
	w.display = &display{console: w.console, progress: w.progress}
	w.expediter = newExpediter(w.plan, w.progress.entries)
	if w.cascade != orphan {
		defer w.expediter.start(ctx)()
	}

	if !w.underWay() {
		if err := w.send(ctx); err != nil {
			return err
		}
	}
	w.display.start(time.Now())
	following := ctx
	if w.timeout > 0 {
		var cancel context.CancelFunc
		following, cancel = context.WithTimeoutCause(ctx, w.timeout, errTimeout)
		defer cancel()
	}
	ended := w.follow(following)
	w.display.stop(time.Now())

	const again = "The deletion goes on. Run this again to go on watching and expediting it"
	switch {
	case ended:
		return w.conclude()
	case ctx.Err() != nil:
		return unfinished("interrupted with %s left. %s", w.left(), again)
	}
	ctx, cancel := context.WithTimeout(ctx, lastLook)
	defer cancel()
	if blockers, err := w.findBlockers(ctx); err == nil && len(blockers) > 0 {
		fmt.Fprintln(w.console.out)
		_ = w.console.Text(w.console.out, report.Report{Live: true, Blockers: blockers})
	}
	return unfinished("timed out after %s with %s left. %s", w.timeout, w.left(), again)
}

// follow returns true once nothing more can be expected to go, and false if the context ends first.
func (w *watch) follow(ctx context.Context) bool {
	tick := time.NewTicker(minPoll)
	defer tick.Stop()
	for {
		if !time.Now().Before(w.nextPoll) && w.poll(ctx) {
			return true
		}
		w.diagnose(ctx)
		w.display.draw(time.Now())
		select {
		case <-ctx.Done():
			return false
		case note := <-w.expediter.notes:
			w.display.note(func(p *format.Page) {
				p.Wrap(0, 2, format.Span{Style: format.Yellow, Text: "Note:"}, format.Span{Text: note})
			})
		case <-tick.C:
		}
	}
}

// poll says whether the teardown has ended.
func (w *watch) poll(ctx context.Context) bool {
	start := time.Now()
	asked := w.progress.where(func(e *entry) bool { return e.state != gone })
	// Usages are as many as the resources, and matter only at the end.
	if slices.ContainsFunc(asked, func(e *entry) bool { return e.pending() && !e.isUsage() }) {
		asked = slices.DeleteFunc(asked, (*entry).isUsage)
	}
	answers := w.cluster.Poll(ctx, refsOf(asked), w.rootName())
	if ctx.Err() != nil {
		return false
	}
	now := time.Now()
	changed := w.progress.update(answers, now)
	w.display.changed(changed, now)
	w.expediter.consider(w.progress.waitingUnder(changed))
	w.nextPoll = start.Add(max(3*now.Sub(start), min(now.Sub(w.progress.moved)/10, maxPoll)))

	i := slices.IndexFunc(asked, func(e *entry) bool { return answers[e.ref.ID].Err != nil && !answers[e.ref.ID].Forbidden() })
	if i >= 0 && !w.failing {
		w.display.note(func(p *format.Page) {
			p.Say(0, format.Yellow, fmt.Sprintf("Cannot read %s, and will keep trying: %v", asked[i].label, answers[asked[i].ref.ID].Err))
		})
	}
	w.failing = i >= 0

	if slices.ContainsFunc(w.progress.entries, (*entry).pending) {
		return false
	}
	if w.cascade == orphan {
		return true
	}
	// What was known is gone, but the XR may have composed more before it heard of its deletion.
	swept, _ := w.cluster.Sweep(ctx, w.sweptNamespace())
	adopted := w.progress.adopt(swept, now)
	w.expediter.cover(adopted)
	w.expediter.consider(adopted)
	w.display.changed(adopted, now)
	return len(adopted) == 0 && ctx.Err() == nil
}

func (w *watch) sweptNamespace() string {
	if w.target.Kind.Claim {
		return ""
	}
	return w.target.Namespace
}

// diagnose names the root blocker once nothing has moved for a while, and again only if that changes.
func (w *watch) diagnose(ctx context.Context) {
	still := time.Since(w.progress.moved)
	if still < w.stuckAfter || time.Since(w.diagnosed) < max(w.stuckAfter, min(still/2, maxDiagnosis)) || w.failing {
		return
	}
	w.diagnosed = time.Now()
	blockers, err := w.findBlockers(ctx)
	var summary strings.Builder
	fmt.Fprint(&summary, "blocked:")
	for i, b := range blockers {
		fmt.Fprint(&summary, b.ID(), b.Cause, b.LastError != "")
		// A database may take a quarter of an hour with nothing wrong. That is no time to say how to give up on it.
		if b.Cause == report.StillDeleting && b.LastError == "" {
			blockers[i].Advice = b.Advice[:min(len(b.Advice), 1)]
		}
	}
	if err != nil || summary.String() == w.blocked {
		return
	}
	w.blocked = summary.String()
	w.display.note(func(p *format.Page) {
		p.Say(0, format.Yellow, fmt.Sprintf("Nothing has moved for %s, with %s left.", duration(still), w.left()))
		p.Blockers(blockers)
	})
}

func (w *watch) findBlockers(ctx context.Context) ([]report.Blocker, error) {
	r, err := w.cluster.Reread(ctx, refsOf(w.progress.where((*entry).pending)), w.rootName())
	if err != nil {
		return nil, err
	}
	_, explained := explainResult(ctx, r)
	return explained.Blockers, nil
}

// left names what is not gone. It leaves out Usages unless only they are left.
func (w *watch) left() string {
	left := w.progress.where(func(e *entry) bool { return e.state != gone && !e.isUsage() })
	if len(left) == 0 {
		left = w.progress.where(func(e *entry) bool { return e.state != gone })
	}
	if len(left) == 0 {
		return "nothing that is known"
	}
	return labels(left)
}

func labels(entries []*entry) string {
	return text.List(entries, func(e *entry) string { return e.label })
}

// conclude succeeds only where everything has been seen to be gone.
func (w *watch) conclude() error {
	if kept := w.progress.in(stays); len(kept) > 0 {
		return unfinished("%s is gone, but nothing is going to delete %s: what has no owner, or another that lives, is kept", w.name(), labels(kept))
	}
	if unseen := w.progress.in(hidden); len(unseen) > 0 {
		return unfinished("the deletion of %s has started, but its end cannot be seen, since you may not read %s", w.name(), labels(unseen))
	}
	// An XR that was still there has said what it composed.
	if len(w.Unswept) > 0 && w.underWay() && w.xr == nil {
		return unfinished("all that was found of %s is gone, but there may be more. %s", w.name(), w.Unswept[0])
	}
	done := fmt.Sprintf("%s and all that it composed are gone, after %s.", w.name(), duration(time.Since(w.progress.started)))
	if w.cascade == orphan {
		done = w.name() + " is gone, and what it composed stays."
	}
	if replaced := w.progress.where(func(e *entry) bool { return e.replaced && !e.isUsage() }); len(replaced) > 0 {
		done += fmt.Sprintf(" Something has made %s again under the same name, and that is left alone.", labels(replaced))
	}
	return w.console.say(done)
}
