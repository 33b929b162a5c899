package catalog

// An Entry is what is known of one operator, add-on or provider. It is the
// first document of a file in entries/. The second is its case.
type Entry struct {
	// Name is the file's name, without its extension.
	Name string `yaml:"-"`
	// Title names the controller inside a sentence: "the AWS Load Balancer Controller".
	Title string `yaml:"title"`
	// Source has the addresses of the upstream source that the entry was checked against.
	Source []string `yaml:"source"`

	// APIs are the groups, or the single kinds, that it controls.
	APIs []Pattern `yaml:"apis"`
	// CRDs are other APIs whose CRDs its chart brings along, as Envoy Gateway's does the Gateway API's.
	CRDs []Pattern `yaml:"crds"`

	// Charts, Addons and Packages are the names under which it is installed: as
	// a Helm chart, as a cloud's add-on, and as an OLM or Crossplane package.
	Charts   []string `yaml:"charts"`
	Addons   []string `yaml:"addons"`
	Packages []string `yaml:"packages"`
	// CRDCharts hold only its CRDs.
	CRDCharts []string `yaml:"crdCharts"`
	// Images are the last one or two parts of its controller's image, without a tag: "rook/ceph".
	Images []string `yaml:"images"`
	// InstalledBy are the custom resources that install it, as a FluxInstance does Flux.
	InstalledBy []Pattern `yaml:"installedBy"`
	// ServiceAccounts are its chart's accounts, where their names do not contain the chart's.
	ServiceAccounts []string `yaml:"serviceAccounts"`
	// Requires names the entries that it cannot work without, where those are composed too.
	Requires []string `yaml:"requires"`
	// Required are those entries.
	Required []*Entry `yaml:"-"`

	// Classes are the names and controller names of its ingress, gateway, load
	// balancer and storage classes. Drivers are its CSI drivers and provisioners,
	// and may hold a * for any text.
	Classes []string `yaml:"classes"`
	Drivers []string `yaml:"drivers"`
	// ClassValues are the Helm values that give its classes other names.
	ClassValues []Path `yaml:"classValues"`
	// Annotations are the prefixes of the annotations and finalizers that give it something to clean up.
	Annotations []string `yaml:"annotations"`
	// Serves is what it takes on even where nothing names it.
	Serves []Facility `yaml:"serves"`
	// Creates is what its chart asks another controller for, unless the values say otherwise.
	Creates []Facility `yaml:"creates"`
	// Switches are the Helm values with which other charts make its resources: serviceMonitor, where that has enabled: true.
	Switches []string `yaml:"switches"`
	// Network is set where pods and nodes have no network without it.
	Network bool `yaml:"network"`

	// CleansUp is what it deletes for a resource that goes: "load balancer", "DNS records".
	CleansUp string `yaml:"cleansUp"`
	// NoFinalizer is set where a resource does not wait for that. It says what the user can do about it.
	NoFinalizer string `yaml:"noFinalizer"`

	// Writes are the Secrets that its chart makes. Paths start at "release", the release's name, or at "values".
	Writes []Name `yaml:"writes"`

	// Kinds describe particular kinds. Every rule that matches a kind applies to it.
	Kinds []Rule `yaml:"kinds"`

	Deletion Deletion `yaml:"deletion"`
}

// A Facility is something that a resource can ask for without naming a controller.
type Facility string

// Facilities.
const (
	// LoadBalancer is asked for by a Service of that type.
	LoadBalancer Facility = "LoadBalancer"
	// Ingress is asked for by an Ingress with no class.
	Ingress Facility = "Ingress"
	// Storage is asked for by a claim with no class.
	Storage Facility = "Storage"
	// DNS is asked for by the host names of an Ingress or a route.
	DNS Facility = "DNS"
)

// A Rule describes some kinds.
type Rule struct {
	// Match and Except select the kinds. Here, as in a Reference, a kind with no group is in the entry's APIs.
	Match  []Pattern `yaml:"match"`
	Except []Pattern `yaml:"except"`

	// Is gives the kinds traits. IsNot takes away those that any rule gives.
	Is    Traits `yaml:"is"`
	IsNot Traits `yaml:"isNot"`
	// CleansUp is more exact than the entry's: "topic in Kafka".
	CleansUp string `yaml:"cleansUp"`

	// Creates is what its controller asks another for on its behalf, as for a Gateway's load balancer.
	Creates []Facility `yaml:"creates"`

	// Writes are the Secrets that its controller makes for it.
	Writes []Name `yaml:"writes"`
	// Refers are the references that no general rule finds, or finds rightly.
	Refers []Reference `yaml:"refers"`
	// NotReferences are fields that only seem to refer, with all that is under them.
	NotReferences []Path `yaml:"notReferences"`
	// Opens is set on a grant or a path that others need to reach what it is attached to.
	Opens []Opening `yaml:"opens"`
	// Installs is set on a kind that installs a chart, an add-on or a package.
	Installs *Installer `yaml:"installs"`

	// Aliases are the words, in lower case, by which fields mean the kind without naming it: "allocation" for an EIP.
	Aliases []string `yaml:"aliases"`
	// KnownBy are fields that hold other names for it, such as a zone's domain.
	KnownBy []Path `yaml:"knownBy"`
	// ListSelectors are the selectors that have a singular name but fill a list.
	ListSelectors []string `yaml:"listSelectors"`
	// NodeLabels are the maps of labels that its nodes get.
	NodeLabels []Path `yaml:"nodeLabels"`
	// Admits is the service account to which it gives a cloud identity.
	Admits []Name `yaml:"admits"`
	// Remade are the objects, as "name" or "namespace/name", that are made again or never let go.
	Remade []string `yaml:"remade"`
	// Gates are the objects, written in the same way, without which a cluster lets no provider in.
	Gates []string `yaml:"gates"`
}

// A Name says where a resource spells the name of another. It has a Field or a Template.
type Name struct {
	// Field holds a name, or a map with a name and perhaps a namespace and a kind.
	Field Path `yaml:"field"`
	// Template builds the name: "{metadata.name}-app".
	Template Template `yaml:"name"`
	// Namespace is that of the resource itself, unless this or the field gives another.
	Namespace Template `yaml:"namespace"`
	// If is a field that must be set, and not false.
	If Path `yaml:"if"`
}

// A Reference leads from a resource to another. With no field and no name, it
// leads to all of those kinds in the resource's namespace, or in none.
type Reference struct {
	Name `yaml:",inline"`

	// To are the kinds that it may lead to.
	To []Pattern `yaml:"to"`
	// By are the fields of the target that hold the name, where that is not metadata.name.
	By []Path `yaml:"by"`
	// Labelled is a label that the target must have.
	Labelled string `yaml:"labelled"`
	// Selector is set where the field holds labels, bare or under matchLabels.
	// They are matched against the target's own, or against the map in By.
	Selector bool `yaml:"selector"`
	// AnyNamespace is set where the target may be in any namespace.
	AnyNamespace bool `yaml:"anyNamespace"`

	// Need is Reference unless it is given.
	Need Need `yaml:"need"`
	// Why is a whole clause in an operator's words: "the Kafka cluster runs the operator that deletes this topic".
	// In it, {by} and {of} stand for the two kinds.
	Why string `yaml:"why"`
	// Waits is set where a finalizer already keeps an order between the two.
	Waits Waiter `yaml:"waits"`
	// Connects is set where the target is, or holds the credentials of, a server that must go on answering.
	Connects bool `yaml:"connects"`
}

// A Need says why one resource cannot finish without another.
type Need string

// Needs.
const (
	NeedAccess     Need = "Access"
	NeedController Need = "Controller"
	NeedHost       Need = "Host"
	NeedReference  Need = "Reference"
)

// A Waiter is the end of a reference that does not go until the other is gone.
type Waiter string

// Waiters.
const (
	// TargetWaits is as a claim does for a Pod that mounts it.
	TargetWaits Waiter = "Target"
	// SelfWaits is as a PersistentVolume does for the claim in its claimRef.
	SelfWaits Waiter = "Self"
	// SelfDeletes is as a Cluster API Cluster does: it deletes the targets, in the order of its references, and waits for each.
	SelfDeletes Waiter = "SelfAndDeletes"
	// TargetDeletes is as that Cluster does for the workers that name it, which it deletes first of all.
	TargetDeletes Waiter = "TargetAndDeletes"
)

// An Opening says who needs a grant or a path.
type Opening struct {
	// To are the kinds that it is attached to.
	To []Pattern `yaml:"to"`
	// For are the kinds that need it where they use one of those. The default is any.
	For []Pattern `yaml:"for"`
	// Noun ends the names of the fields in which both spell a target that is not composed: "network".
	Noun string `yaml:"noun"`
	// Why is a whole clause in an operator's words.
	Why string `yaml:"why"`
}

// An Installer says where a kind has the parts of what it installs. Where a
// part has several paths, each that is set counts.
type Installer struct {
	// Name holds the name, or the address, of the chart, the add-on or the package.
	Name []Path `yaml:"name"`
	// Release holds the release's name, where that is not the resource's.
	Release   Template `yaml:"release"`
	Namespace Template `yaml:"namespace"`
	// Values hold Helm values, as a map or as YAML.
	Values []Path `yaml:"values"`
	// Set hold lists of a name and a value, as for helm --set.
	Set []Path `yaml:"set"`
	// Kubeconfig refers to the Secret of the cluster that it installs to, where that is not its own.
	Kubeconfig Path `yaml:"kubeconfig"`
	// Destination names that cluster, and Local are the names that mean its own.
	Destination Template `yaml:"destination"`
	Local       []string `yaml:"local"`
	// Wait must be true for the resource to last until all that it installed is gone.
	Wait Path `yaml:"wait"`
}
