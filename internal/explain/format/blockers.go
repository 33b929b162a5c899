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
		report.CredentialsGone:   "Its credentials are already gone.",
		report.DeletionProtected: "Its deletion protection is on.",
		report.Deadlock:          "It is deadlocked.",
		report.Paused:            "It is paused.",
		report.HeldByUsage:       "It is held by a Usage.",
		report.HeldByFinalizer:   "It is still in use.",
		report.HeldByOwner:       "It has another owner.",
		report.LeftBehind:        "Crossplane has left it behind.",
		report.StillDeleting:     "It is still deleting.",
		report.Free:              "It is free, and only waiting for the next try.",
	}[c]
}

// Blockers writes the first few root blockers in full, and counts the rest.
func (p *Page) Blockers(all []report.Blocker) {
	shown := min(len(all), maxBlockers)
	for _, b := range all[:shown] {
		p.blocker(b)
	}
	if shown == len(all) {
		return
	}
	p.Gap()
	p.Say(0, Alarm, text.Count(len(all)-shown, "more root blocker")+" (see one with --resource)")
	var causes []report.Cause
	byCause := map[report.Cause][]report.Ref{}
	for _, b := range all[shown:] {
		if byCause[b.Cause] == nil {
			causes = append(causes, b.Cause)
		}
		byCause[b.Cause] = append(byCause[b.Cause], b.Ref)
	}
	for _, c := range causes {
		p.Wrap(2, 4, Span{Plain, text.List(byCause[c], report.Ref.Short) + ":"}, Span{Bold, headline(c)})
	}
}

func (p *Page) blocker(b report.Blocker) {
	p.Gap()
	heading := []Span{{Alarm, "Root blocker:"}, {Bold, b.Short()}}
	if b.Key != "" {
		heading = append(heading, Span{Plain, "(" + b.String() + ")"})
	}
	if b.XR.Name != "" {
		heading = append(heading, Span{Plain, "in " + local(b.XR, b.Namespace)})
	}
	p.Wrap(0, 4, heading...)
	p.Wrap(2, 2, Span{Bold, headline(b.Cause)}, Span{Plain, b.Detail})
	if b.Since != "" {
		p.Say(2, Plain, "Its deletion started at "+b.Since+".")
	}
	if b.LastError != "" {
		message := []rune(b.LastError)
		if len(message) > maxErrorLength {
			// The cause is at the end of a wrapped error.
			message = slices.Concat(message[:maxErrorLength/2], []rune(" [...] "), message[len(message)-maxErrorLength/2:])
		}
		p.Wrap(2, 4, Span{Plain, "Its last error:"}, Span{Red, string(message)})
	}
	if len(b.Waiting) > 0 {
		p.Gap()
		p.Say(2, Bold, "Waiting for it")
	}
	for _, w := range b.Waiting[:min(len(b.Waiting), maxWaiters)] {
		p.Wrap(4, 6, Span{Plain, w.Short() + " waits for " + w.For.Short()})
	}
	if more := len(b.Waiting) - maxWaiters; more > 0 {
		p.Say(4, Plain, fmt.Sprintf("and %d more", more))
	}
	p.Gap()
	p.Say(2, Bold, "What to do")
	p.Advice(4, b.Advice)
}
