package starlark

import (
	"maps"

	"go.starlark.net/lib/json"
	"go.starlark.net/starlark"

	"github.com/zkplayground/zkplayground/internal/zk/proto"
)

// persistentRecursive is AddWatchMode's. Its PERSISTENT shares the create mode's constant.
const persistentRecursive = "PERSISTENT_RECURSIVE"

var predeclared starlark.StringDict

// settingOnly is what only a setting has.
var settingOnly starlark.StringDict

// The table is filled in init because the built-ins refer back to it.
func init() {
	predeclared = starlark.StringDict{
		"json": json.Module, "op": multiOps(), "store": storeObject(),
		"range":             starlark.NewBuiltin("range", boundedRange),
		persistentRecursive: starlark.String(persistentRecursive),
	}
	for name, fn := range map[string]function{
		"node": declareNode, "client": declareClient, "ensemble": declareEnsemble, "faults": declareFaults,
		"always": declareCheck, "at_end": declareCheck, "fact": declareFact, "panel": declarePanel, "param": param,
		"may_wait": declareMayWait,
		"latch":    newLatch, "monitor": newMonitor, "local_lock": newLocalLock, "enter": section, "leave": section,
		"sleep": sleep, "pick": pick, "unique_id": uniqueID, "log": say, "print": say, "connect": connect,
	} {
		predeclared[name] = builtin(name, fn)
	}
	settingOnly = starlark.StringDict{}
	for name, fn := range map[string]function{"section": declareSection, "reserve": declareReserved, "recipe_has": recipeHas} {
		settingOnly[name] = builtin(name, fn)
	}
	for mode := range proto.PersistentSequentialWithTTL + 1 {
		predeclared[mode.String()] = starlark.String(mode.String())
	}
	for name, value := range map[string]interface{ String() string }{
		"NONE": proto.None, "NODE_CREATED": proto.NodeCreated, "NODE_DELETED": proto.NodeDeleted,
		"NODE_DATA_CHANGED": proto.NodeDataChanged, "NODE_CHILDREN_CHANGED": proto.NodeChildrenChanged,
		"DATA_WATCH_REMOVED": proto.DataWatchRemoved, "CHILD_WATCH_REMOVED": proto.ChildWatchRemoved,
		"PERSISTENT_WATCH_REMOVED": proto.PersistentWatchRemoved,
		"SYNC_CONNECTED":           proto.SyncConnected, "DISCONNECTED": proto.Disconnected, "EXPIRED": proto.Expired,
		"CLOSED": proto.Closed, "AUTH_FAILED": proto.StateAuthFailed, "CONNECTED_READ_ONLY": proto.ConnectedReadOnly,
	} {
		predeclared[name] = starlark.String(value.String())
	}
}

func predeclaredWith(shared *stateObject) starlark.StringDict {
	names := maps.Clone(predeclared)
	names["state"], names[factorName], names[replacerName] = shared, newFactor, newReplacer
	names[holdName], names[iterateName], names[pollName], names[roundName] = holder, iterator, poller, noteRound
	maps.Copy(names, settingOnly)
	return names
}

// predeclaredNames is what a recipe can use without defining it, besides Starlark's own built-ins.
func predeclaredNames() []string { return append(predeclared.Keys(), "state") }
