package evidence

import (
	"slices"
	"strings"

	"github.com/functiondeletionorder/function-deletion-order/internal/catalog"
	"github.com/functiondeletionorder/function-deletion-order/internal/index"
	"github.com/functiondeletionorder/function-deletion-order/internal/object"
	"github.com/functiondeletionorder/function-deletion-order/internal/words"
)

// A requester finds the controllers that subjects ask for by a class, a driver
// or an annotation, or by wanting a load balancer, a volume or a DNS record.
type requester struct {
	result

	ix *index.Index
	in *installed
	// renamed has the classes that charts' values give other names.
	renamed  grouped[string, installation]
	serving  grouped[catalog.Facility, *catalog.Entry]
	defaults grouped[catalog.Facility, *index.Subject]
	switches grouped[string, *catalog.Entry]
	unknown  map[unknownClass]subjects
}

type unknownClass struct {
	name    string
	cluster index.Cluster
}

func requests(ix *index.Index, in *installed) result {
	if len(in.all) == 0 {
		return result{}
	}
	q := &requester{ix: ix, in: in, unknown: map[unknownClass]subjects{}}
	for _, i := range in.all {
		for _, e := range i.entries {
			if i.Form == index.Chart {
				for _, name := range i.Install.Texts(e.ClassValues...) {
					q.renamed.add(name, installation{i.Subject, i.name, []*catalog.Entry{e}})
				}
			}
		}
	}
	for e := range in.running.all() {
		for _, f := range e.Serves {
			q.serving.add(f, e)
		}
		for _, key := range e.Switches {
			q.switches.add(key, e)
		}
	}
	for _, class := range ix.With(catalog.Class) {
		for facility, key := range map[catalog.Facility]string{catalog.Storage: "storageclass", catalog.Ingress: "ingressclass"} {
			if class.Desired.Annotation(key+".kubernetes.io/is-default-class") == "true" {
				q.defaults.add(facility, class)
			}
		}
	}
	for s := range q.users(ix) {
		if !s.Managed && !catalog.IsData(s.GroupKind) {
			q.read(s)
		}
	}
	return q.result
}

func (q *requester) read(s *index.Subject) {
	for _, f := range s.DesiredFields() {
		q.readField(s, f)
	}
	meta := s.Desired.Object("metadata")
	annotations := object.Root(s.Path("metadata.annotations"), nil)
	for key, v := range meta.Object("annotations") {
		q.readField(s, &object.Field{Parent: annotations, Key: key, Text: v.GetStringValue()})
	}
	for _, finalizer := range catalog.Finalizers(s.Reported()) {
		q.ask(s, catalog.OfAnnotation(finalizer), object.Root(s.Path("metadata.finalizers"), nil))
	}
	spec := object.Root(s.Path("spec"), s.Desired.Object("spec"))
	// A resource that names a class for what it creates has already asked for that.
	for _, facility := range s.Known.Creates {
		if facility != catalog.Storage || !slices.ContainsFunc(s.Fields, func(f *object.Field) bool { return strings.HasPrefix(f.Key, "storageClass") }) {
			q.want(s, facility, spec)
		}
	}
	switch {
	case s.Form == index.Chart:
		q.readChart(s)
	case s.IsCore("PersistentVolumeClaim") && spec.Map["storageClassName"] == nil && spec.Map["volumeName"] == nil:
		q.want(s, catalog.Storage, spec)
	case s.BuiltIn && s.Is(catalog.Routes) && spec.Map["ingressClassName"] == nil && s.Desired.Annotation("kubernetes.io/ingress.class") == "":
		q.want(s, catalog.Ingress, spec)
	}
}

func (q *requester) readField(s *index.Subject, f *object.Field) {
	switch {
	case f.Text == "":
		q.readMap(s, f)
	case namesClass(f):
		q.class(s, f.Text, f)
	case f.Text == "LoadBalancer" && words.EndsInAny(f.Key, "type") && f.Parent.Map["loadBalancerClass"] == nil:
		q.want(s, catalog.LoadBalancer, f)
	case strings.Contains(f.Key, "/"):
		q.ask(s, catalog.OfAnnotation(f.Key), f)
	case isHostName(s, f):
		q.want(s, catalog.DNS, f)
	}
}

func (q *requester) readMap(s *index.Subject, f *object.Field) {
	isClaim := strings.HasPrefix(f.Key, "volumeClaimTemplate") || (s.Form == index.Chart && words.EndsInAny(f.Key, "persistence", "persistentVolume") && f.Map.Bool("enabled"))
	switch {
	case isClaim && f.Map.Get("spec", "storageClassName") == nil && f.Map.String("storageClass")+f.Map.String("storageClassName")+f.Map.String("existingClaim") == "":
		q.want(s, catalog.Storage, f)
	// Many charts take whole manifests as values.
	case s.Form == index.Chart && f.Map["metadata"] != nil && f.Map["kind"] != nil:
		q.ask(s, catalog.KindOf(f.Map.Ref().GroupKind).Controllers, f)
	// Helm cannot uninstall a release that has a ServiceMonitor, say, once that kind is no longer served.
	case s.Form == index.Chart && f.Map.Bool("enabled"):
		for _, e := range q.switches.lists[f.Key] {
			if !slices.Contains(s.Install.Entries, e) {
				q.add(use{by: s.Alone(), of: q.in.of(s, e), need: Controller, why: "this chart has resources that " + e.Title + " defines", field: f, guess: true})
			}
		}
	}
}

// readChart finds what a chart asks for by default, as ingress-nginx does for a load balancer.
func (q *requester) readChart(s *index.Subject) {
	otherType := slices.ContainsFunc(s.Fields, func(f *object.Field) bool {
		return f.Key == "type" && f.Parent.Key == "service" && f.Text != "LoadBalancer" && !f.Under(func(key string) bool { return words.ContainsAny(key, "metrics", "webhook") })
	})
	for _, e := range s.Install.Entries {
		for _, facility := range e.Creates {
			if facility != catalog.LoadBalancer || !otherType {
				q.want(s, facility, object.Root("the chart's defaults", nil))
			}
		}
	}
}

func namesClass(f *object.Field) bool {
	key := f.Key
	if key == "name" {
		key = f.Parent.Key
	}
	return words.EndsInAny(key, "class", "className", "driver", "driverName", "provisioner", "controller", "controllerName") &&
		!strings.HasPrefix(key, "priority") && !strings.HasPrefix(key, "runtime")
}

func isHostName(s *index.Subject, f *object.Field) bool {
	return strings.HasPrefix(f.Key, "host") && strings.Contains(f.Text, ".") &&
		(s.Is(catalog.Routes) || (s.Form == index.Chart && f.Under(func(key string) bool { return words.EndsInAny(key, "ingress", "route") })))
}

// want asks for what names no class: it gets the default class, or else whoever takes on all such.
func (q *requester) want(s *index.Subject, facility catalog.Facility, f *object.Field) {
	classes := q.in.nearest(s, q.defaults.lists[facility])
	if len(classes) == 0 {
		q.ask(s, q.serving.lists[facility], f)
	}
	q.add(use{by: s.Alone(), of: classes, need: Controller, why: "the default {of} names the {by}'s controller", field: f})
	q.through(s, classes, f)
}

// class asks for the controller of a class, which a composed class names in turn.
func (q *requester) class(s *index.Subject, name string, f *object.Field) {
	if !s.Is(catalog.Class) {
		if classes := q.ix.Named(s, "", name, func(c *index.Subject) bool { return c.Is(catalog.Class) }); len(classes) > 0 {
			q.through(s, classes, f)
			return
		}
	}
	q.controller(s, name, f)
}

func (q *requester) through(s *index.Subject, classes subjects, f *object.Field) {
	for _, class := range classes {
		for _, own := range class.DesiredFields() {
			if own.Text != "" && namesClass(own) {
				q.controller(s, own.Text, f)
			}
		}
	}
}

func (q *requester) controller(s *index.Subject, name string, f *object.Field) {
	before := len(q.uses)
	for _, i := range q.renamed.lists[name] {
		q.askOf(s, i.entries[0], q.in.nearest(s, i.Alone()), f)
	}
	known := catalog.OfClass(name)
	if len(q.uses) == before {
		q.ask(s, known, f)
	}
	// In any other resource, a driver may as well be a database's.
	isClass := (s.BuiltIn && s.Form != index.Chart) || s.Is(catalog.Class) || words.ContainsAny(f.Key, "storageclass", "ingress", "gatewayclass")
	if known != nil || q.renamed.lists[name] != nil || !isClass {
		return
	}
	key := unknownClass{name, s.Cluster}
	if _, ok := q.unknown[key]; !ok {
		// A driver's own pods are told its name.
		q.unknown[key] = q.in.where(s, func(i installation) bool {
			return strings.ContainsAny(name, "./") && slices.ContainsFunc(i.Fields, func(own *object.Field) bool {
				return strings.HasSuffix(own.Text, name) && !words.ContainsAny(own.Key, "class")
			})
		})
		if q.unknown[key] == nil {
			q.unknown[key] = q.in.resembling(s, name)
		}
	}
	q.add(use{by: s.Alone(), of: q.in.few(s, q.unknown[key]), need: Controller, why: "the {of} is likely to run the controller of the {by}'s class", field: f, guess: true, keep: keepingFor(s, s.Is(catalog.Volume))})
}

func (q *requester) ask(s *index.Subject, entries []*catalog.Entry, f *object.Field) {
	for _, e := range entries {
		q.askOf(s, e, q.in.of(s, e), f)
	}
}

func (q *requester) askOf(s *index.Subject, e *catalog.Entry, of subjects, f *object.Field) {
	// A controller's own chart names its class too.
	if len(of) == 0 || (s.Form == index.Chart && slices.Contains(s.Install.Entries, e)) {
		return
	}
	q.add(use{by: s.Alone(), of: of, need: Controller, why: cleansUp(e, s), field: f, keep: keepingFor(s, e.CleansUp != "")})
	if g, ok := leak(s, e); ok {
		g.Candidates = append(g.Candidates, of[0].Resource)
		q.gaps = append(q.gaps, g)
	}
}

func keepingFor(s *index.Subject, cleanUp bool) keeping {
	switch {
	case s.BuiltIn && s.Is(catalog.Class):
		return whileNeeded
	case cleanUp:
		return always
	}
	return byRule
}

// leak reports a subject that is gone before its clean-up has ended, so that its Usage lets the controller go too soon.
func leak(s *index.Subject, e *catalog.Entry) (Gap, bool) {
	g := Gap{Resource: s.Resource, Subject: "CleanUp/" + e.Name, Remedy: e.NoFinalizer}
	switch {
	case e.CleansUp == "" || s.Is(catalog.Class):
		return Gap{}, false
	case e.NoFinalizer != "":
	case s.Form == index.Chart && s.Holder.Known.Installs.Wait != nil && !s.Holder.Known.Installs.Wait.IsSet(s.Holder.Desired):
		g.Remedy = "give it " + s.Holder.Known.Installs.Wait.String() + ": true"
	default:
		return Gap{}, false
	}
	g.Problem = "is gone before " + e.Title + " has deleted its " + e.CleansUp
	return g, true
}
