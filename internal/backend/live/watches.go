package live

import (
	"cmp"
	"maps"
	"slices"

	"github.com/zkplayground/zkplayground/internal/zk/proto"
)

// watchTable is the watches that a connection has set. ZooKeeper may hold fewer, never more.
type watchTable map[proto.Watch]struct{}

func leavesWatch(op proto.Op) bool {
	return op == proto.OpExists || op == proto.OpGetData || op == proto.OpGetChildren || op == proto.OpGetChildren2
}

func (t watchTable) add(kind proto.WatchKind, paths ...string) {
	for _, path := range paths {
		t[proto.Watch{Kind: kind, Path: path}] = struct{}{}
	}
}

func (t watchTable) remove(path string, kinds ...proto.WatchKind) {
	for _, kind := range kinds {
		delete(t, proto.Watch{Kind: kind, Path: path})
	}
}

var removedKinds = map[proto.WatchType][]proto.WatchKind{
	proto.WatchChildren:            {proto.ChildWatch},
	proto.WatchData:                {proto.DataWatch, proto.ExistWatch},
	proto.WatchAny:                 {proto.ChildWatch, proto.DataWatch, proto.ExistWatch, proto.PersistentWatch, proto.RecursiveWatch},
	proto.WatchPersistent:          {proto.PersistentWatch},
	proto.WatchPersistentRecursive: {proto.RecursiveWatch},
}

// note follows a request that has been answered.
func (t watchTable) note(request *proto.Request, code proto.Code) {
	switch op := request.Op; {
	case op == proto.OpExists && request.Watch && code == proto.NoNode:
		t.add(proto.ExistWatch, request.Path)
	case code != proto.OK:
	case request.Watch && (op == proto.OpExists || op == proto.OpGetData):
		t.add(proto.DataWatch, request.Path)
	case request.Watch && leavesWatch(op):
		t.add(proto.ChildWatch, request.Path)
	case op == proto.OpAddWatch && request.Recursive:
		t.add(proto.RecursiveWatch, request.Path)
	case op == proto.OpAddWatch:
		t.add(proto.PersistentWatch, request.Path)
	case op == proto.OpRemoveWatches:
		t.remove(request.Path, removedKinds[request.WatchType]...)
	}
}

func (t watchTable) restore(set *proto.WatchSet) {
	if set != nil {
		t.add(proto.DataWatch, set.Data...)
		t.add(proto.ExistWatch, set.Exist...)
		t.add(proto.ChildWatch, set.Child...)
		t.add(proto.PersistentWatch, set.Persistent...)
		t.add(proto.RecursiveWatch, set.Recursive...)
	}
}

func (t watchTable) fire(event proto.Event) {
	if event.Type != proto.NodeChildrenChanged {
		t.remove(event.Path, proto.DataWatch, proto.ExistWatch)
	}
	if event.Type == proto.NodeChildrenChanged || event.Type == proto.NodeDeleted {
		t.remove(event.Path, proto.ChildWatch)
	}
}

func (l *link) watching() bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	return len(l.watches) > 0
}

func (l *link) watchList() []proto.Watch {
	l.mu.Lock()
	defer l.mu.Unlock()
	return slices.SortedFunc(maps.Keys(l.watches), func(a, b proto.Watch) int {
		return cmp.Or(cmp.Compare(a.Path, b.Path), cmp.Compare(a.Kind, b.Kind))
	})
}
