package proxy

import (
	"slices"

	"github.com/zkplayground/zkplayground/internal/backend"
	"github.com/zkplayground/zkplayground/internal/zk/proto"
)

// holdingCost is the bookkeeping for one of the things that Limits.Held counts.
const holdingCost = 100

type holding struct {
	session int
	what    string
}

// holdings lists what a command leaves behind that is not held yet, with its bytes.
func (l *limited) holdings(command *backend.Command) (fresh []holding, size int) {
	var things []string
	switch request := &command.Request; {
	case command.Kind == backend.Connect:
		things = []string{"session", "name " + command.Name}
	case request.Op == proto.OpAuth:
		things = []string{"auth " + string(request.Data)}
	case request.Watches != nil:
		set := request.Watches
		for _, path := range slices.Concat(set.Data, set.Exist, set.Child, set.Persistent, set.Recursive) {
			things = append(things, "watch "+path)
		}
	case request.Watch, request.Op == proto.OpAddWatch:
		things = []string{"watch " + request.Path}
	}
	for _, what := range things {
		if key := (holding{command.Session, what}); !l.held[key] {
			fresh, size = append(fresh, key), size+holdingCost+len(what)
		}
	}
	return fresh, size
}

func (l *limited) hold(command *backend.Command, holdings []holding, size int) {
	for _, key := range holdings {
		l.held[key] = true
	}
	l.heldBytes += size
	switch request, set := &command.Request, command.Request.Watches; {
	case request.Op == proto.OpAuth:
		l.credentialBytes += size
	case request.Op == proto.OpAddWatch, set != nil && len(set.Persistent)+len(set.Recursive) > 0:
		l.watchers[command.Session] = true
	}
}

// dropUnused empties the fields that a request's opcode has no use for. No limit counts them, and on a shared tree
// they would be kept and sent to everyone else.
func dropUnused(request *proto.Request, outermost bool) {
	op := request.Op
	if !op.IsCreate() && op != proto.OpSetData && op != proto.OpAuth {
		request.Data = nil
	}
	if !op.IsCreate() && op != proto.OpSetACL {
		request.ACL = nil
	}
	if op != proto.OpAuth {
		request.Scheme = ""
	}
	if op != proto.OpSetWatches && op != proto.OpSetWatches2 {
		request.Watches = nil
	}
	isMulti := op == proto.OpMulti || op == proto.OpMultiRead
	if isMulti || op == proto.OpAuth || op == proto.OpWhoAmI || op == proto.OpPing || op == proto.OpCloseSession {
		request.Path = ""
	}
	if !isMulti || !outermost {
		request.Ops = nil
	}
	for i := range request.Ops {
		dropUnused(&request.Ops[i], false)
	}
}
