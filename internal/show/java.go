package show

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/zkplayground/zkplayground/internal/run"

	"github.com/zkplayground/zkplayground/internal/base/text"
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

func (filter speller) call(operation *run.Operation) string {
	r := operation.Call.Request
	method, args := r.Op.String(), filter.arguments(r)
	if operation.Call.Local && r.Op == proto.OpCloseSession {
		method = "getTestable().injectSessionExpiration"
	} else if operation.Call.Local {
		args[2] = "true"
	}
	if operation.Call.Callback > 0 {
		args = append(args, "callback", "null")
	}
	if r.Op == proto.OpCheckWatches && operation.Call.Watcher != 0 {
		method, args = "removeWatches", slices.Insert(args, 1, "watcher")
	} else if r.Op == proto.OpCheckWatches { // no Java method sends it alone, so it is not written as one
		return "<" + method + " request: " + strings.Join(args[:2], ", ") + ">"
	}
	return method + "(" + strings.Join(args, ", ") + ")"
}

var watcherTypes = map[proto.WatchType]string{
	proto.WatchChildren: "Children", proto.WatchData: "Data",
	proto.WatchPersistent: "Persistent", proto.WatchPersistentRecursive: "PersistentRecursive",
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
		return []string{path, "WatcherType." + cmp.Or(watcherTypes[r.WatchType], "Any"), "false"}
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

func (filter speller) reply(response *proto.Response) string {
	if code := response.Failure(); code != proto.OK {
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
		return "[" + joinFew(proto.Spell(response.ACL)) + "]"
	case proto.OpWhoAmI:
		return "[" + joinFew(proto.Spell(response.Identities)) + "]"
	case proto.OpGetAllChildrenNumber:
		return strconv.Itoa(int(response.Count))
	case proto.OpMulti, proto.OpMultiRead:
		parts := make([]string, len(response.Results))
		for i := range response.Results {
			parts[i] = filter.reply(&response.Results[i])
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
	return "[" + joinFew(proto.Spell(acl)) + "]"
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
func (filter speller) operation(operation *run.Operation) string {
	switch operation.Kind {
	case run.Call:
		return filter.call(operation)
	case run.Begin, run.Block, run.Spin, run.Yield, run.Switch, run.Exit:
		return operation.Name
	case run.Await:
		return "latch.await(" + choose(operation.Timed, strconv.FormatInt(operation.Millis, 10)+", MILLISECONDS", "") + ")"
	case run.Doze, run.Wake:
		return "monitor.wait(" + choose(operation.Timed, strconv.FormatInt(operation.Millis, 10), "") + ")"
	case run.Sleep:
		return "sleep(" + choose(operation.Timed, strconv.FormatInt(operation.Millis, 10), "") + ")"
	case run.Pick:
		return "pick([" + filter(joinFew(operation.Choices)) + "])"
	default:
		return string(operation.Kind) + "(" + filter(localArguments(operation)) + ")"
	}
}

// maxValue is where a value of the store is cut.
const maxValue = 500

// localArguments leaves a token's value out, since it is often a zxid.
func localArguments(operation *run.Operation) string {
	arguments := strconv.Quote(operation.Name)
	if operation.Value != nil {
		arguments += ", " + text.Shorten(operation.Value.Literal, maxValue)
	}
	return arguments + choose(operation.Token != nil, ", token", "")
}

// spellStored is the value that was read, or "" for none.
func spellStored(stored *run.Stored) string {
	if stored == nil {
		return ""
	}
	var literals []string
	for _, value := range stored.Values[:min(len(stored.Values), maxValue)] {
		literals = append(literals, text.Shorten(value.Literal, maxValue))
	}
	spelled := strings.Join(literals, ", ")
	return text.Shorten(choose(stored.List, "["+spelled+"]", spelled), maxValue)
}

func isStale(h *run.Happening) bool { return h.Stored != nil && h.Stored.Stale }

func (filter speller) task(task *run.Task) string {
	if task.Response != nil {
		return "processResult(" + filter.reply(task.Response) + ")"
	}
	return "process(" + filter(task.Event.String()) + ")"
}

func choose[T any](condition bool, yes, no T) T {
	if condition {
		return yes
	}
	return no
}
