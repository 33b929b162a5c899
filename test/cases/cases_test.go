package cases

import (
	"io/fs"
	"os"
	"strings"
	"testing"

	"sigs.k8s.io/yaml"

	"github.com/functiondeletionorder/function-deletion-order/test/harness"
)

func TestCases(t *testing.T) { run(t, "testdata", "*/*.yaml", 0) }

// The first document of a catalog entry has its facts.
func TestCatalog(t *testing.T) { run(t, "../../internal/catalog/entries", "*.yaml", 1) }

func run(t *testing.T, dir, pattern string, skip int) {
	t.Helper()
	folder := os.DirFS(dir)
	files, _ := fs.Glob(folder, pattern)
	if len(files) == 0 {
		t.Fatal("no cases")
	}
	for _, file := range files {
		text, err := fs.ReadFile(folder, file)
		if err != nil {
			t.Fatal(err)
		}
		for _, document := range strings.Split(string(text), "\n---\n")[skip:] {
			t.Run(strings.TrimSuffix(file, ".yaml"), func(t *testing.T) {
				var c Case
				if err := yaml.UnmarshalStrict([]byte(document), &c); err != nil {
					t.Fatal(err)
				}
				if err := c.Check(t.Context()); err != nil {
					t.Errorf("%s\n%v", c.Story, err)
				}
			})
		}
	}
}

func TestCheckFails(t *testing.T) {
	const resources = `
desired:
  vpc: {apiVersion: ec2.aws.upbound.io/v1beta1, kind: VPC, metadata: {name: a}, spec: {forProvider: {}}}
  subnet: {apiVersion: ec2.aws.upbound.io/v1beta1, kind: Subnet, metadata: {name: b}, spec: {forProvider: {vpcIdRef: {name: a}}}}
  bucket: {apiVersion: s3.aws.upbound.io/v1beta1, kind: Bucket, metadata: {name: c}, spec: {forProvider: {}}}
`
	cases := map[string]struct {
		reason string
		expect string
		want   string
	}{
		"Missing":     {"An order needs a path of Usages.", "order: [[bucket, vpc]]", "bucket -> vpc is missing"},
		"Reversed":    {"A wrong order is told from a missing one.", "order: [[vpc, subnet]]", "vpc -> subnet is reversed"},
		"Never":       {"A forbidden order is a fault.", "never: [[subnet, vpc]]", "subnet -> vpc must not be given"},
		"TooMany":     {"Zero is a limit too.", "most: 0", "1 Usages are more than 0"},
		"Unsaid":      {"The condition is checked.", "says: [unheard of]", "does not say"},
		"MistypedKey": {"A forbidden order between unknown keys would always pass.", "never: [[subent, vpc]]", "does not have"},
		"KeyTwice":    {"One resource would hide the other.", "most: 9\nreleases: {vpc: {}}", "one key"},
		"Empty":       {"A case must be able to fail.", "", "expects nothing"},
	}
	for name, tc := range cases {
		t.Run(name, func(t *testing.T) {
			err := harness.YAML[Case](resources + tc.expect).Check(t.Context())
			if err == nil || !strings.Contains(err.Error(), tc.want) {
				t.Errorf("%s\nwant an error with %q, got %v", tc.reason, tc.want, err)
			}
		})
	}
}
