package model

import (
	"maps"
	"testing"
)

func nodes(id string) *part {
	return &part{id: id, kind: nodeGroup, home: rootXR, links: []link{{"cluster", byField}}}
}

// onSubnet returns the chain, with a subnet that a node group refers to.
func onSubnet() []*part {
	group := nodes("nodes")
	group.links = append(group.links, link{"subnet", byField})
	return flat(enforce, group, &part{id: "subnet", kind: subnet, home: rootXR})
}

func releasing(id string) func(*world) { return editing(func(p *part) { p.released = true }, id) }

// halfway takes a few steps of what is under way, and then loses the reconcile.
func halfway(act func(*world)) func(*world) {
	return func(w *world) {
		act(w)
		for range 5 {
			w.run(w.rand.IntN(15))
			w.restart(w.live(rootXR))
		}
	}
}

// changingKindHalfway loses the reconcile just as Crossplane forgets the widget, and then removes its key.
func changingKindHalfway(w *world) {
	old := w.live("widget")
	editing(func(p *part) { p.kind = gadget }, "widget")(w)
	w.runWhile(old.listed)
	w.restart(w.live(rootXR))
	removing("widget")(w)
}

// deletingAtWorst adds a part, and deletes the XR as soon as it has seen that part.
func deletingAtWorst(id string) func(*world) {
	return func(w *world) {
		editing(func(p *part) { p.removed = false }, id)(w)
		w.showNested(w.live(rootXR))
		deleting(background, rootXR)(w)
	}
}

func byPipeline(w *world) {
	w.live(rootXR).xr.pipelineDeletes = true
	deleting(background, rootXR)(w)
}

// TestScenarios has the histories that the end-to-end tests play on a real control plane.
func TestScenarios(t *testing.T) {
	all := []string{"cluster", "config", "object"}
	left := func(ids ...string) outcome { return outcome{Left: ids} }
	onFlat := func(steps ...func(*world)) script { return script{parts: flat(enforce), acts: steps} }
	cases := map[string]fixedCase{
		"ChildLeaves":      {"What it used stays.", onFlat(removing("object")), left("cluster", "config")},
		"EdgeLeaves":       {"Both ends stay.", onFlat(editing(func(p *part) { p.links = []link{{"cluster", byRule}} }, "config")), left(all...)},
		"ChainLeaves":      {"Each is held until its user is gone.", onFlat(removing(all...)), left()},
		"UsedLeaves":       {"It is held while a staying resource uses it.", onFlat(removing("cluster")), left(all...)},
		"Restarted":        {"A staged removal resumes.", onFlat(halfway(removing(all...))), left()},
		"DeletedInOrder":   {"Under deletionPolicy: Pipeline, desired state ends empty.", onFlat(byPipeline), left()},
		"Rekeyed":          {"The live object survives a new key.", onFlat(editing(func(p *part) { p.rekeyings++ }, all...)), left(all...)},
		"RemovedViaReport": {"Report retires the Usages, and deletes nothing.", onFlat(refusal, ordered(report), ordered(unordered)), left(all...)},
		"NodeGroupLeaves": {
			"It goes although the Objects stay.",
			script{parts: flat(enforce, nodes("blue"), nodes("green")), acts: acts(removing("blue"))},
			left("cluster", "config", "green", "object"),
		},
		"ReferencedSubnetIsHeld": {
			"A staying node group names it.",
			script{parts: onSubnet(), acts: acts(removing("subnet"))},
			left("cluster", "config", "nodes", "object", "subnet"),
		},
		"ReleasedSubnetGoes": {
			"The annotation frees it.",
			script{parts: onSubnet(), acts: acts(removing("subnet"), releasing("subnet"))},
			left("cluster", "config", "nodes", "object"),
		},
		"KindChanges": {
			"Crossplane leaves the old object alone.",
			script{
				parts: flat(enforce, &part{id: "widget", kind: widget, home: rootXR, links: []link{{"cluster", byRule}}}),
				acts:  acts(editing(func(p *part) { p.kind = gadget }, "widget")),
			},
			left("cluster", "config", "object", "widget", "widget"),
		},
		"KindChangeIsInterrupted": {
			"What the old object used can still leave.",
			script{
				parts:  flat(enforce, &part{id: "widget", kind: widget, home: rootXR, links: []link{{"cluster", byRule}}}),
				replay: true,
				acts:   acts(changingKindHalfway, removing(all...)),
			},
			left("widget"),
		},
		"DeletedAsXRsComeToUseEachOther": {
			"The ProviderConfig uses the nested XR for its nodes, and then that XR gets an Object on the ProviderConfig.",
			script{
				parts: append(flat(enforce), xrPart("infra", rootXR, enforce),
					&part{id: "nodes", kind: nodeGroup, home: "infra", links: []link{{"cluster", byField}}},
					&part{id: "addon", kind: kubeObject, home: "infra", removed: true, links: []link{{"config", byField}}},
				),
				acts: acts(deletingAtWorst("addon")),
			},
			left(),
		},
		"RuleAgainstWhatLeaves": {
			"The Object leaves as a rule has its ProviderConfig use it. Only observed state shows the cycle, so that is not fatal.",
			onFlat(func(w *world) {
				removing("object")(w)
				editing(func(p *part) { p.links = append(p.links, link{"object", byRule}) }, "config")(w)
			}),
			left("cluster", "config"),
		},
		"OtherXRDeletedAfterRefusal": {
			"A Usage of what another XR composes never replays.",
			script{separate(enforce), true, acts(func(w *world) { w.admit(anOperator, w.live("config"), background) }, deleting(background, "apps"))},
			left("cluster", "config"),
		},
		"AdoptedAsUsedLeaves": {
			"A hand-written Usage gets our label before it retires, so that its end can be awaited.",
			script{
				parts: []*part{
					xrPart(rootXR, "", handWritten),
					{id: "object", kind: kubeObject, home: rootXR, links: []link{{"widget", byAnnotation}}},
					{id: "widget", kind: widget, home: rootXR},
				},
				acts: acts(
					func(w *world) { w.edit(func(b *blueprint) { b.replayByHand = false }) },
					func(w *world) {
						w.edit(func(b *blueprint) {
							b.part(rootXR).ordering, b.part("object").links, b.part("widget").removed = enforce, nil, true
						})
					},
				),
			},
			left("object"),
		},
		"Adopted": {
			"Usages that replay are swapped out after a refused delete, with no moment unprotected.",
			script{parts: flat(handWritten), acts: acts(refusal, ordered(enforce))},
			left(all...),
		},
	}
	for name, replay := range map[string]bool{"WithReplay": true, "WithoutReplay": false} {
		refused := func(act func(*world), want outcome) fixedCase {
			return fixedCase{"The cluster outlives a refused delete.", script{flat(enforce), replay, acts(refusal, act)}, want}
		}
		maps.Copy(cases, map[string]fixedCase{
			"RefusedThenUsersLeave" + name:  refused(removing("object", "config"), left("cluster")),
			"RefusedThenStepRemoved" + name: refused(ordered(unordered), left(all...)),
			"RefusedThenReport" + name:      refused(ordered(report), left(all...)),
			"RefusedThenReleased" + name:    refused(releasing("cluster"), left(all...)),
		})
	}
	for _, p := range []policy{background, foreground} {
		deleted := func(parts []*part, xrs ...string) fixedCase {
			return fixedCase{"The Object goes before its cluster.", script{parts: parts, acts: acts(deleting(p, xrs...))}, left()}
		}
		maps.Copy(cases, map[string]fixedCase{
			"Flat" + string(p):            deleted(flat(enforce), rootXR),
			"Nested" + string(p):          deleted(nested(enforce, enforce), rootXR),
			"NestedOuterOnly" + string(p): deleted(nested(enforce, unordered), rootXR),
			"Separate" + string(p):        deleted(separate(enforce), rootXR, "apps"),
		})
	}
	checkFixed(t, true, cases)
}
