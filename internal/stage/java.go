package stage

import (
	"strconv"
	"strings"

	"github.com/zkplayground/zkplayground/internal/base/text"
	"github.com/zkplayground/zkplayground/internal/recipe"
	"github.com/zkplayground/zkplayground/internal/zk/proto"
)

// Long data and long lists are cut to keep a line of the log readable.
const (
	maxData  = 120
	maxItems = 12
)

// speller writes calls and replies as Java spells them. It filters the text that a recipe made.
type speller func(string) string

func verbatim(s string) string { return s }

func (filter speller) data(data []byte) string {
	if data == nil {
		return "null"
	}
	return strconv.Quote(text.Shorten(filter(string(data[:min(len(data), 8*maxData)])), maxData))
}

func (filter speller) call(operation *recipe.Operation) string {
	r := operation.Request
	method, args := r.Op.String(), filter.arguments(r)
	if r.Op == proto.OpCheckWatches {
		method = "checkWatches"
	}
	if operation.Callback != 0 {
		args = append(args, "callback", "null")
	}
	return method + "(" + strings.Join(args, ", ") + ")"
}

func (filter speller) arguments(r proto.Request) []string {
	path, version := strconv.Quote(text.Shorten(filter(r.Path), maxData)), strconv.Itoa(int(r.Version))
	switch r.Op {
	case proto.OpCreate, proto.OpCreate2, proto.OpCreateContainer:
		return []string{path, filter.data(r.Data), spellACL(r.ACL), r.Mode.String()}
	case proto.OpCreateTTL:
		return []string{path, filter.data(r.Data), spellACL(r.ACL), r.Mode.String(), "null", strconv.FormatInt(r.TTL, 10)}
	case proto.OpExists, proto.OpGetChildren, proto.OpGetChildren2:
		return []string{path, choose(r.Watch, "watcher", "false")}
	case proto.OpGetData:
		return []string{path, choose(r.Watch, "watcher", "false"), "stat"}
	case proto.OpSetData:
		return []string{path, filter.data(r.Data), version}
	case proto.OpDelete, proto.OpCheck:
		return []string{path, version}
	case proto.OpGetACL:
		return []string{path, "stat"}
	case proto.OpSetACL:
		return []string{path, spellACL(r.ACL), version}
	case proto.OpAddWatch:
		return []string{path, "watcher", choose(r.Recursive, "PERSISTENT_RECURSIVE", "PERSISTENT")}
	case proto.OpRemoveWatches, proto.OpCheckWatches:
		kind := choose(r.WatchType == proto.WatchChildren, "Children", choose(r.WatchType == proto.WatchData, "Data", "Any"))
		return []string{path, "WatcherType." + kind, "false"}
	case proto.OpAuth:
		return []string{strconv.Quote(r.Scheme), filter.data(r.Data)}
	case proto.OpMulti, proto.OpMultiRead:
		ops := make([]string, len(r.Ops))
		for i, op := range r.Ops {
			args := filter.arguments(op)
			if !op.Op.IsWrite() {
				args = args[:1]
			}
			ops[i] = "Op." + op.Op.String() + "(" + strings.Join(args, ", ") + ")"
		}
		return []string{"List.of(" + joinFew(ops) + ")"}
	case proto.OpWhoAmI, proto.OpCloseSession, proto.OpSetWatches, proto.OpSetWatches2:
		return nil
	default:
		return []string{path}
	}
}

func (filter speller) reply(response proto.Response) string {
	if code := recipe.Failure(response); code != proto.OK {
		return code.String()
	}
	switch response.Op {
	case proto.OpCreate, proto.OpCreate2, proto.OpCreateContainer, proto.OpCreateTTL:
		return text.Shorten(filter(response.Path), maxData)
	case proto.OpExists, proto.OpSetData:
		return spellVersion(response.Stat)
	case proto.OpGetData:
		return filter.data(response.Data) + ", " + spellVersion(response.Stat)
	case proto.OpGetChildren, proto.OpGetChildren2, proto.OpGetEphemerals:
		return "[" + filter(joinFew(response.Children)) + "]"
	case proto.OpGetACL:
		return "[" + joinFew(recipe.ACLEntries(response.ACL)) + "]"
	case proto.OpWhoAmI:
		return "[" + joinFew(recipe.Identities(response)) + "]"
	case proto.OpGetAllChildrenNumber:
		return strconv.Itoa(int(response.Count))
	case proto.OpMulti, proto.OpMultiRead:
		parts := make([]string, len(response.Results))
		for i, part := range response.Results {
			parts[i] = filter.reply(part)
		}
		return "[" + joinFew(parts) + "]"
	default:
		return "OK"
	}
}

func spellVersion(stat *proto.Stat) string {
	if stat == nil {
		return "null"
	}
	return "version " + strconv.Itoa(int(stat.Version))
}

func spellACL(acl []proto.ACL) string {
	if len(acl) == 1 && acl[0] == proto.OpenACL[0] {
		return "OPEN_ACL_UNSAFE"
	}
	return "[" + joinFew(recipe.ACLEntries(acl)) + "]"
}

func joinFew(items []string) string {
	few := make([]string, 0, maxItems+1)
	for i, item := range items {
		if i == maxItems {
			few = append(few, "… +"+strconv.Itoa(len(items)-i))
			break
		}
		few = append(few, text.Shorten(item, maxData))
	}
	return strings.Join(few, ", ")
}

// operation writes anything that a thread can be about to do.
func (filter speller) operation(operation *recipe.Operation) string {
	switch operation.Kind {
	case recipe.Call:
		return filter.call(operation)
	case recipe.Await:
		return "latch.await()"
	case recipe.Doze, recipe.Wake:
		return "monitor.wait()"
	case recipe.Sleep:
		return "sleep()"
	case recipe.Pick:
		return "pick([" + filter(joinFew(operation.Choices)) + "])"
	default:
		return string(operation.Kind) + "(" + filter(operation.Arguments()) + ")"
	}
}

func (filter speller) task(task *recipe.Task) string {
	if task.Response != nil {
		return "processResult(" + filter.reply(*task.Response) + ")"
	}
	return "process(" + filter(recipe.EventText(task.Event)) + ")"
}

func choose[T any](condition bool, yes, no T) T {
	if condition {
		return yes
	}
	return no
}
