package harness

import (
	"maps"

	"github.com/functiondeletionorder/function-deletion-order/internal/inventory"
	"github.com/functiondeletionorder/function-deletion-order/internal/object"
	"github.com/functiondeletionorder/function-deletion-order/internal/protocol"
)

// Source returns the case as the stages take it, on the newest release and with every query answered at once.
func (c Case) Source() inventory.Source {
	src := inventory.Source{
		XR:       c.XR.View(),
		Platform: inventory.Platform{V2: true, NamesInAdvance: true},
		Capacity: inventory.Capacity{Request: protocol.DefaultMaxRequestSize, Response: protocol.DefaultMaxResponseSize},
		Fetcher:  c.index(),
	}
	keys := map[string]Object{}
	maps.Copy(keys, c.Desired)
	maps.Copy(keys, c.Observed)
	for key := range keys {
		e := inventory.Entry{Key: key}
		if o := c.Desired[key]; o != nil {
			e.Desired = o.View()
			e.DesiredSize = len(key) + e.Desired.Size()
		}
		if o := c.Observed[key]; o != nil {
			e.Observed = o.View()
		}
		src.Entries = append(src.Entries, e)
	}
	return src
}

// Fetch answers a query from the index.
func (all index) Fetch(q inventory.Query) ([]object.Object, bool) {
	var found []object.Object
	for _, r := range all.find(protocol.Selector(q)) {
		found = append(found, r.GetResource().GetFields())
	}
	return found, true
}
