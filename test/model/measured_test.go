package model

import "testing"

// TestMeasuredWithoutFunction holds the model to what Crossplane v2.4.3 was seen to do without this function.
func TestMeasuredWithoutFunction(t *testing.T) {
	all := []string{"cluster", "config", "object"}
	stranded := outcome{Stranded: true}
	cases := map[string]fixedCase{
		"NoUsagesBackground": {"Everything is deleted at once.", script{parts: flat(unordered), acts: acts(deleting(background, rootXR))}, stranded},
		"NoUsagesForeground": {"Foreground deletion does not order siblings.", script{parts: flat(unordered), acts: acts(deleting(foreground, rootXR))}, stranded},
		"NoUsagesRemoval":    {"Nor does the composer.", script{parts: flat(unordered), acts: acts(removing(all...))}, stranded},
		"UsagesBackground":   {"Usages need no foreground deletion.", script{parts: flat(handWritten), acts: acts(deleting(background, rootXR))}, outcome{}},
		"UsagesForeground":   {"A deleted Usage waits for its user.", script{parts: flat(handWritten), acts: acts(deleting(foreground, rootXR))}, outcome{}},
		"UsagesRemoval":      {"The Usages leave along with the chain.", script{parts: flat(handWritten), acts: acts(removing(all...))}, stranded},
		"UsagesRemovalInStages": {
			"Waiting for each level to be gone is clean.",
			script{parts: flat(handWritten), acts: acts(removing("object"), finishing, removing("config"), removing("cluster"))},
			outcome{},
		},
		"ReplayAfterRefusal": {
			"Dropping the last Usage replays a refused delete, and the live cluster is deleted and made anew.",
			script{parts: flat(handWritten), acts: acts(refusal, removing("object"), finishing, removing("config"))},
			outcome{Killed: true, Left: []string{"cluster"}},
		},
		"UsageBetweenNestedXRs": {"The using XR vanishes before its children.", script{parts: nested(handWritten, unordered), acts: acts(deleting(background, rootXR))}, stranded},
		"SeparateXRsBackground": {"The ProviderConfig's own finalizer waits for the Object.", script{parts: separate(unordered), acts: acts(deleting(background, rootXR, "apps"))}, outcome{}},
		"SeparateXRsForeground": {"That finalizer does not outlast a foreground delete.", script{parts: separate(unordered), acts: acts(deleting(foreground, rootXR, "apps"))}, stranded},
	}
	checkFixed(t, false, cases)
}
