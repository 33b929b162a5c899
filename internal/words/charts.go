package words

import (
	"slices"
	"strings"
	"unicode"
)

// Telling returns the words of some names that say whose they are: "acme" in
// acme-operator, or in widgets.acme.example.
func Telling(names ...string) []string {
	var telling []string
	for _, name := range names {
		for word := range strings.FieldsFuncSeq(strings.ToLower(name), func(c rune) bool { return !unicode.IsLetter(c) && !unicode.IsDigit(c) }) {
			if !isGeneric(word) {
				telling = append(telling, word)
			}
		}
	}
	return telling
}

func isGeneric(word string) bool {
	return (len(word) < 3 && word != "s3") || !unicode.IsLetter(rune(word[0])) || slices.Contains([]string{
		"api", "apps", "aws", "azure", "gcp", "google", "crossplane", "upbound", "platform", "example", "contrib", "crd", "crds", "csi", "driver",
		"chart", "charts", "com", "config", "controller", "default", "dev", "ghcr", "github", "helm", "http", "https", "install", "manager",
		"k8s", "kube", "kubernetes", "net", "networking", "oci", "operator", "org", "provisioner", "release", "services", "stack", "system", "toolkit",
	}, word)
}

// Resemble says whether a word of one list is, or begins, a word of the other: envoyproxy and envoy.
func Resemble(some, others []string) bool {
	return slices.ContainsFunc(some, func(a string) bool {
		return slices.ContainsFunc(others, func(b string) bool {
			return a == b || (min(len(a), len(b)) >= 4 && (strings.HasPrefix(a, b) || strings.HasPrefix(b, a)))
		})
	})
}

// NamesAController says whether the name of a chart or a workload says that it runs a controller.
func NamesAController(name string) bool { return ContainsAny(name, "operator", "controller") }

// LastPart returns the name in the address of a chart or a package, without its version:
// "provider-aws-s3" in xpkg.example.org/contrib/provider-aws-s3:v1, "web" in https://example.org/web-1.2.0.tgz.
func LastPart(address string) string {
	address = strings.TrimSuffix(address, "/")
	name := address[strings.LastIndexByte(address, '/')+1:]
	if end := strings.IndexAny(name, ":@?"); end >= 0 {
		name = name[:end]
	}
	if !strings.HasSuffix(name, ".tgz") {
		return name
	}
	beforeDot, _, _ := strings.Cut(name, ".")
	if version := strings.LastIndexByte(beforeDot, '-'); version >= 0 && strings.Trim(beforeDot[version+1:], "v0123456789") == "" {
		return name[:version]
	}
	return beforeDot
}
