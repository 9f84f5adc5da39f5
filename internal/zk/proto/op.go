package proto

import "strconv"

// Op is a request's opcode.
type Op int32

// The opcodes of ZooDefs.OpCode.
const (
	OpError                Op = -1
	OpCreate               Op = 1
	OpDelete               Op = 2
	OpExists               Op = 3
	OpGetData              Op = 4
	OpSetData              Op = 5
	OpGetACL               Op = 6
	OpSetACL               Op = 7
	OpGetChildren          Op = 8
	OpSync                 Op = 9
	OpPing                 Op = 11
	OpGetChildren2         Op = 12
	OpCheck                Op = 13
	OpMulti                Op = 14
	OpCreate2              Op = 15
	OpCheckWatches         Op = 17
	OpRemoveWatches        Op = 18
	OpCreateContainer      Op = 19
	OpCreateTTL            Op = 21
	OpMultiRead            Op = 22
	OpAuth                 Op = 100
	OpSetWatches           Op = 101
	OpGetEphemerals        Op = 103
	OpGetAllChildrenNumber Op = 104
	OpSetWatches2          Op = 105
	OpAddWatch             Op = 106
	OpWhoAmI               Op = 107
	OpCloseSession         Op = -11
)

var javaMethods = map[Op]string{
	OpCreate: "create", OpCreate2: "create", OpCreateContainer: "create", OpCreateTTL: "create",
	OpDelete: "delete", OpExists: "exists", OpGetData: "getData", OpSetData: "setData",
	OpGetACL: "getACL", OpSetACL: "setACL", OpGetChildren: "getChildren", OpGetChildren2: "getChildren",
	OpSync: "sync", OpPing: "ping", OpCheck: "check", OpMulti: "multi", OpMultiRead: "multi",
	OpCheckWatches: "checkWatches", OpRemoveWatches: "removeAllWatches", OpAuth: "addAuthInfo",
	OpSetWatches: "setWatches", OpSetWatches2: "setWatches", OpGetEphemerals: "getEphemerals",
	OpGetAllChildrenNumber: "getAllChildrenNumber", OpAddWatch: "addWatch", OpWhoAmI: "whoAmI",
	OpCloseSession: "close",
}

// String is the Java method that sends the opcode.
func (op Op) String() string { return nameOf(javaMethods, op) }

// IsCreate reports whether op is one of the four create opcodes.
func (op Op) IsCreate() bool {
	return op == OpCreate || op == OpCreate2 || op == OpCreateContainer || op == OpCreateTTL
}

// IsWrite reports whether op goes through the leader and uses up a zxid.
func (op Op) IsWrite() bool {
	return op.IsCreate() || op == OpDelete || op == OpSetData || op == OpSetACL ||
		op == OpCheck || op == OpMulti || op == OpCloseSession
}

func nameOf[K ~int32](names map[K]string, key K) string {
	if name, ok := names[key]; ok {
		return name
	}
	return strconv.Itoa(int(key))
}
