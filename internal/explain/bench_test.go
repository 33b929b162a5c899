package explain

import (
	"encoding/json"
	"strconv"
	"testing"

	"sigs.k8s.io/yaml"

	"github.com/functiondeletionorder/function-deletion-order/test/harness"
)

// BenchmarkExplain times all from the input's bytes to the text. The input has a Usage for each resource too.
func BenchmarkExplain(b *testing.B) {
	for _, size := range []int{10, 1000, 10000} {
		b.Run(strconv.Itoa(size), func(b *testing.B) {
			objects, _ := cluster(b, platform(size-2))
			jsonList, err := json.MarshalIndent(harness.Object{"apiVersion": "v1", "kind": "List", "items": objects}, "", "    ")
			if err != nil {
				b.Fatal(err)
			}
			yamlList, err := yaml.JSONToYAML(jsonList)
			if err != nil {
				b.Fatal(err)
			}
			benchmark(b, "JSONList", string(jsonList))
			benchmark(b, "YAMLList", string(yamlList))
			benchmark(b, "YAMLDocuments", documents(b, objects))
			benchmark(b, "YAMLDocumentsStuck", documents(b, beingDeleted(objects)))
		})
	}
}

func benchmark(b *testing.B, name, stdin string) {
	b.Helper()
	b.Run(name, func(b *testing.B) {
		b.SetBytes(int64(len(stdin)))
		for b.Loop() {
			mustOutput(b, Command{Output: "text"}, stdin)
		}
	})
}
