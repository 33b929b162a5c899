package cases

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"google.golang.org/protobuf/proto"

	fnv1 "github.com/crossplane/function-sdk-go/proto/v1"

	"github.com/functiondeletionorder/function-deletion-order/internal/protocol"
	"github.com/functiondeletionorder/function-deletion-order/test/harness"
)

// Check runs the function with no input until its output settles, on each form
// of the case. It returns all that is wrong with the first form that fails.
func (c Case) Check(ctx context.Context) error {
	if err := c.validate(); err != nil {
		return err
	}
	for _, f := range c.forms() {
		if err := c.check(ctx, f); err != nil {
			return fmt.Errorf("%s:\n%w", f, err)
		}
	}
	return nil
}

// validate refuses a case that could not fail, or whose mistyped key would make it pass.
func (c Case) validate() error {
	if len(c.Order)+len(c.Never)+len(c.Says) == 0 && c.Most == nil {
		return errors.New("the case expects nothing")
	}
	keys := c.keys(form{})
	if len(keys) != len(c.Desired)+len(c.Manifests)+len(c.Releases) {
		return errors.New("the case has two resources with one key")
	}
	for _, pair := range slices.Concat(c.Order, c.Never) {
		if keys[pair[0]] == "" || keys[pair[1]] == "" {
			return fmt.Errorf("%v names a resource that the case does not have", pair)
		}
	}
	return nil
}

func (c Case) check(ctx context.Context, f form) error {
	xr := c.compose(f)
	r, err := xr.Settle(ctx)
	if err != nil {
		return err
	}
	if err := sameOverTheWire(ctx, r, xr.Limits); err != nil {
		return err
	}
	var (
		edges, keys = xr.Edges(r), c.keys(f)
		faults      []string
	)
	for _, p := range c.Order {
		switch {
		case edges.Leads(keys[p[1]], keys[p[0]]):
			faults = append(faults, fmt.Sprintf("%s -> %s is reversed", p[0], p[1]))
		case !edges.Leads(keys[p[0]], keys[p[1]]):
			faults = append(faults, fmt.Sprintf("%s -> %s is missing", p[0], p[1]))
		}
	}
	for _, p := range c.Never {
		if edges.Leads(keys[p[0]], keys[p[1]]) {
			faults = append(faults, fmt.Sprintf("%s -> %s must not be given", p[0], p[1]))
		}
	}
	if c.Most != nil && len(edges) > *c.Most {
		faults = append(faults, fmt.Sprintf("%d Usages are more than %d", len(edges), *c.Most))
	}
	for _, phrase := range c.Says {
		if !strings.Contains(r.Condition(), phrase) {
			faults = append(faults, fmt.Sprintf("the condition does not say %q", phrase))
		}
	}
	if len(faults) == 0 {
		return nil
	}
	return fmt.Errorf("%s\nUsages: %s\nCondition: %s", strings.Join(faults, "\n"), strings.Join(edges, ", "), r.Condition())
}

// sameOverTheWire repeats the last call with a request that has been encoded and decoded. That turns an empty map into nil, for one.
func sameOverTheWire(ctx context.Context, r harness.Result, limits protocol.Limits) error {
	wire, err := proto.Marshal(r.Request)
	if err != nil {
		return err
	}
	req := &fnv1.RunFunctionRequest{}
	if err := proto.Unmarshal(wire, req); err != nil {
		return err
	}
	rsp, err := protocol.Answer(ctx, req, limits)
	if err != nil {
		return fmt.Errorf("over the wire: %w", err)
	}
	if !proto.Equal(rsp, r.Response) {
		return errors.New("the response is different when the request comes over the wire")
	}
	return nil
}
