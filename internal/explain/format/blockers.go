package format

import (
	"fmt"
	"slices"

	"github.com/functiondeletionorder/function-deletion-order/internal/explain/report"
	"github.com/functiondeletionorder/function-deletion-order/internal/text"
)

// Past these, the text only counts. The JSON has all.
const (
	maxBlockers    = 3
	maxWaiters     = 10
	maxErrorLength = 800
)

func headline(c report.Cause) string {
	return map[report.Cause]string{
		report.CredentialsGone: "Its credentials are already gone.",
		report.Deadlock:        "It is deadlocked.",
		report.Paused:          "It is paused.",
		report.HeldByUsage:     "It is held by a Usage.",
		report.HeldByFinalizer: "It is still in use.",
		report.StillDeleting:   "It is still deleting.",
		report.Free:            "It is free, and only waiting for the next try.",
	}[c]
}

func (p *page) blockers(all []report.Blocker) {
	shown := min(len(all), maxBlockers)
	for _, b := range all[:shown] {
		p.blocker(b)
	}
	if shown == len(all) {
		return
	}
	p.gap()
	p.say(0, alarm, text.Count(len(all)-shown, "more root blocker")+" (see one with --resource)")
	var causes []report.Cause
	byCause := map[report.Cause][]report.Ref{}
	for _, b := range all[shown:] {
		if byCause[b.Cause] == nil {
			causes = append(causes, b.Cause)
		}
		byCause[b.Cause] = append(byCause[b.Cause], b.Ref)
	}
	for _, c := range causes {
		p.wrap(2, 4, span{plain, text.List(byCause[c], report.Ref.Short) + ":"}, span{bold, headline(c)})
	}
}

func (p *page) blocker(b report.Blocker) {
	p.gap()
	heading := []span{{alarm, "Root blocker:"}, {bold, b.Short()}}
	if b.Key != "" {
		heading = append(heading, span{plain, "(" + b.String() + ")"})
	}
	if b.XR.Name != "" {
		heading = append(heading, span{plain, "in " + local(b.XR, b.Namespace)})
	}
	p.wrap(0, 4, heading...)
	p.wrap(2, 2, span{bold, headline(b.Cause)}, span{plain, b.Detail})
	if b.Since != "" {
		p.say(2, plain, "Its deletion started at "+b.Since+".")
	}
	if b.LastError != "" {
		message := []rune(b.LastError)
		if len(message) > maxErrorLength {
			// The cause is at the end of a wrapped error.
			message = slices.Concat(message[:maxErrorLength/2], []rune(" [...] "), message[len(message)-maxErrorLength/2:])
		}
		p.wrap(2, 4, span{plain, "Its last error:"}, span{red, string(message)})
	}
	if len(b.Waiting) > 0 {
		p.gap()
		p.say(2, bold, "Waiting for it")
	}
	for _, w := range b.Waiting[:min(len(b.Waiting), maxWaiters)] {
		p.wrap(4, 6, span{plain, w.Short() + " waits for " + w.For.Short()})
	}
	if more := len(b.Waiting) - maxWaiters; more > 0 {
		p.say(4, plain, fmt.Sprintf("and %d more", more))
	}
	p.gap()
	p.say(2, bold, "What to do")
	p.advice(4, b.Advice)
}
