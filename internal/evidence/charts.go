package evidence

import (
	"slices"
	"strings"
	"unicode"

	"github.com/functiondeletionorder/function-deletion-order/internal/kinds"
	"github.com/functiondeletionorder/function-deletion-order/internal/object"
)

// A release is what a chart's name and place tell of it.
type release struct {
	*thing

	chart, name string
	words       []string
	// gitOps is set for a chart that Flux or Argo CD installs. Those are custom resources themselves, so only likeness counts.
	gitOps bool
}

// charts finds what a Release's chart may provide, which no field shows: the
// controller of a custom resource, a service, CRDs, and Secrets.
func charts(s *scene) {
	releases := map[cluster][]release{}
	byNamespace := map[string][]release{}
	var all []release
	for _, t := range s.things {
		if t.form == chart {
			r := newRelease(t, s.subjects[t.resource.Index])
			releases[t.cluster] = append(releases[t.cluster], r)
			byNamespace[r.Namespace] = append(byNamespace[r.Namespace], r)
			all = append(all, r)
		} else if name := kinds.ChartInstalledBy(t.GroupKind, t.written); name != "" {
			releases[t.cluster] = append(releases[t.cluster], release{thing: t, words: chartWords(name), gitOps: true})
		}
	}
	if len(releases) == 0 {
		return
	}
	s.controllerCharts(releases)
	s.serviceCharts(all, byNamespace)
	s.crdCharts(all)
	s.identityCharts(byNamespace)
	s.secretCharts(byNamespace)
}

func newRelease(t, wrapper *thing) release {
	c := wrapper.written.Object("spec", "forProvider", "chart")
	key := t.resource.Key[strings.LastIndexByte(t.resource.Key, '/')+1:]
	return release{thing: t, chart: c.String("name"), name: wrapper.externalName(), words: chartWords(c.String("name"), c.String("repository"), c.String("url"), key, t.Namespace)}
}

func chartWords(texts ...string) []string {
	var words []string
	for _, text := range texts {
		for word := range strings.FieldsFuncSeq(strings.ToLower(text), func(c rune) bool { return !unicode.IsLetter(c) }) {
			if !kinds.IsGenericChartWord(word) {
				words = append(words, kinds.ChartWordOf(word))
			}
		}
	}
	return words
}

// resembles says whether one of the words is, or begins, one of the release's: envoyproxy and envoy, argoproj and argo.
func (r release) resembles(words []string) bool {
	return slices.ContainsFunc(words, func(a string) bool {
		return slices.ContainsFunc(r.words, func(b string) bool {
			return a == b || (min(len(a), len(b)) >= 4 && (strings.HasPrefix(a, b) || strings.HasPrefix(b, a)))
		})
	})
}

type apiOnCluster struct {
	cluster cluster
	group   string
	// likeness is set where only a Release that resembles the API counts.
	likeness bool
}

func (s *scene) controllerCharts(releases map[cluster][]release) {
	users := map[apiOnCluster][]*thing{}
	classes := map[apiOnCluster][]string{}
	var apis []apiOnCluster
	for t := range s.each() {
		if len(releases[t.cluster]) == 0 || t.Kind == "" || (t.form == bare && (t.managed || kinds.IsProviderConfig(t.GroupKind))) {
			continue
		}
		spec := t.written.Object("spec")
		class := chartWords(spec.String("controllerName"), spec.String("controller"), spec.String("gatewayClassName"), spec.String("ingressClassName"))
		if kinds.IsBuiltIn(t.Group) && len(class) == 0 {
			continue
		}
		api := apiOnCluster{t.cluster, t.Group, t.form == bare || t.managed || kinds.IsBuiltIn(t.Group) || kinds.IsProviderConfig(t.GroupKind)}
		if users[api] == nil {
			apis = append(apis, api)
		}
		users[api] = append(users[api], t)
		for _, word := range class {
			if !slices.Contains(classes[api], word) {
				classes[api] = append(classes[api], word)
			}
		}
	}
	for _, api := range apis {
		serving := api.servedBy(releases[api.cluster], classes[api])
		for _, t := range users[api] {
			for i := 0; i < len(serving) && s.err == nil; i++ {
				s.add(t.resource, serving[i].resource, "apiVersion")
			}
		}
	}
}

// servedBy returns the Releases that resemble an API. Where none does, any may serve it.
func (api apiOnCluster) servedBy(releases []release, classes []string) []release {
	words := append(chartWords(api.group), classes...)
	// Kubernetes' own APIs are named after no vendor, so only a class can tell who serves them.
	telling := words
	if strings.HasSuffix(api.group, "k8s.io") {
		telling = classes
	}
	if !api.likeness && !slices.ContainsFunc(releases, func(r release) bool { return r.resembles(telling) }) {
		return slices.DeleteFunc(slices.Clone(releases), func(r release) bool { return r.gitOps })
	}
	return slices.DeleteFunc(slices.Clone(releases), func(r release) bool { return !r.resembles(words) })
}

// serviceCharts orders a ProviderConfig before the chart that runs what it logs
// in to: one named as its provider is, or one in the namespace of its address.
func (s *scene) serviceCharts(releases []release, byNamespace map[string][]release) {
	byChart := map[string][]release{}
	for _, r := range releases {
		name := strings.ReplaceAll(r.chart, "-", "")
		byChart[name] = append(byChart[name], r)
	}
	for t := range s.each() {
		if !kinds.IsProviderConfig(t.GroupKind) {
			continue
		}
		provider, _, _ := strings.Cut(strings.TrimPrefix(t.Group, "m."), ".")
		for _, r := range byChart[provider] {
			s.add(t.resource, r.resource, "apiVersion")
		}
		for _, f := range t.writtenFields() {
			host, _, inCluster := strings.Cut(f.Text, ".svc")
			if namespace := host[strings.LastIndexByte(host, '.')+1:]; inCluster && !kinds.IsSharedNamespace(namespace) {
				for _, r := range byNamespace[namespace] {
					s.add(t.resource, r.resource, f.Path())
				}
			}
		}
	}
}

// crdCharts orders a chart before the one that holds its CRDs, which has the same name or namespace.
func (s *scene) crdCharts(releases []release) {
	for _, crds := range releases {
		base, holdsCRDs := kinds.ChartOfCRDs(crds.chart)
		for i := 0; holdsCRDs && i < len(releases); i++ {
			r := releases[i]
			if r.cluster != crds.cluster {
				continue
			}
			if _, alsoHolds := kinds.ChartOfCRDs(r.chart); !alsoHolds && (r.chart == base || (r.Namespace == crds.Namespace && !kinds.IsSharedNamespace(r.Namespace))) {
				s.add(r.resource, crds.resource, "spec.forProvider.chart.name")
			}
		}
	}
}

// identityCharts orders a chart before what gives its service account a cloud role.
func (s *scene) identityCharts(byNamespace map[string][]release) {
	for t := range s.each() {
		namespace, account := kinds.ServiceAccountGranted(t.Kind, t.written)
		if account == "" {
			continue
		}
		for _, r := range byNamespace[namespace] {
			if (r.chart != "" && strings.Contains(account, r.chart)) || slices.ContainsFunc(r.fields, func(f *object.Field) bool { return f.Text == account }) {
				s.add(r.resource, t.resource, "spec.forProvider.namespace")
			}
		}
	}
}

// secretCharts presumes that a Secret with no producer is made by a Release in its namespace.
func (s *scene) secretCharts(byNamespace map[string][]release) {
	for i, read := range s.reads {
		reader := read.reader
		// A chart's own inputs are made before it, by something else.
		if len(read.producers) > 0 || read.kind != kinds.Secret || (reader.form != relay && !read.isLogin() && (reader.form != bare || reader.isSoftware())) {
			continue
		}
		var found nearest[*thing]
		for _, r := range byNamespace[read.Namespace] {
			score := nearness(reader.cluster, read.Namespace, r.cluster, r.Namespace)
			if score > 0 && r.name != "" && strings.Contains(read.Name, r.name) {
				score += 10 * len(r.name)
			}
			if r.resource != reader.resource {
				found.offer(r.thing, score)
			}
		}
		if makers := preferStaying(reader, found.items); len(makers) == 1 {
			s.reads[i].producers = makers
			s.addAll(reader, makers, read.field)
			s.settle(reader.resource, read.subject())
		}
	}
}
