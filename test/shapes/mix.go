package shapes

import (
	"context"

	"google.golang.org/protobuf/proto"

	"github.com/functiondeletionorder/function-deletion-order/test/harness"
	"github.com/functiondeletionorder/function-deletion-order/test/program"
)

// Mix returns small requests of every shape: good, with a bad input, with a stated cycle, and cut short.
func Mix(ctx context.Context) ([]program.Exchange, error) {
	var mix []program.Exchange
	for _, shape := range All() {
		_, steady, err := shape.Steady(ctx, 10)
		if err != nil {
			return nil, err
		}
		for _, input := range []string{`{}`, `{replayDeletion: true}`, `{mode: Report}`, `{typo: true}`, `{rules: [{resource: ".*", uses: [".*"]}]}`} {
			steady.Request.Input = harness.YAML[harness.Object](input).View().Struct()
			request, err := proto.Marshal(steady.Request)
			if err != nil {
				return nil, err
			}
			mix = append(mix, program.Exchange{Request: request})
		}
		mix = append(mix, program.Exchange{Request: mix[len(mix)-1].Request[:1000], Refused: true})
	}
	return mix, nil
}
