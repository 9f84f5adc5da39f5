package java

import (
	"slices"

	"github.com/zkplayground/zkplayground/internal/run"
	"github.com/zkplayground/zkplayground/internal/zk/proto"
)

// trialActions is enough for one contender to get as far as its own node.
const trialActions = 100

// missedParents runs one process for a little, to find the nodes whose paths the source does not show, as when a
// resource has them: those that it fails to create under, and never makes.
func missedParents(files []File, options Options) (missed []string) {
	options.Clients = 1
	program, err := Compile(files, options)
	if err != nil {
		return nil // the caller's own Compile says why
	}
	r, err := run.New(program, run.Simulator(program), run.Options{Undrawn: true})
	if err != nil {
		return nil
	}
	defer r.Stop()
	for range trialActions {
		action, goesOn := r.Next()
		if !goesOn || r.Apply(action) != nil {
			break
		}
		for _, h := range r.Record().Happenings {
			if h.Kind != run.Called && h.Kind != run.Served || !h.Operation.Call.Request.Op.IsCreate() {
				continue
			}
			path := h.Operation.Call.Request.Path
			if parent, _ := proto.Split(path); h.Response.Failure() == proto.NoNode && !slices.Contains(missed, parent) {
				missed = append(missed, parent)
			}
			missed = slices.DeleteFunc(missed, func(parent string) bool { return parent == path && h.Response.Failure() == proto.OK })
		}
	}
	return missed
}
