package live

import (
	"cmp"
	"maps"
	"slices"

	"github.com/zkplayground/zkplayground/internal/zk/proto"
)

// watchTable is the watches that a connection has set. ZooKeeper may hold fewer, never more.
type watchTable struct {
	set  map[proto.Watch]bool
	size int // of the paths, in the frame that would restore them
}

func leavesWatch(op proto.Op) bool {
	return op == proto.OpExists || op == proto.OpGetData || op == proto.OpGetChildren || op == proto.OpGetChildren2
}

func (t *watchTable) add(kind proto.WatchKind, paths ...string) {
	for _, path := range paths {
		if watch := (proto.Watch{Kind: kind, Path: path}); !t.set[watch] {
			t.set[watch] = true
			t.size += listedSize(path)
		}
	}
}

func (t *watchTable) remove(path string, kinds ...proto.WatchKind) {
	for _, kind := range kinds {
		if watch := (proto.Watch{Kind: kind, Path: path}); t.set[watch] {
			delete(t.set, watch)
			t.size -= listedSize(path)
		}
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
func (t *watchTable) note(request *proto.Request, code proto.Code) {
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

// growth is the most that a request can add to the table's size.
func (t *watchTable) growth(request *proto.Request) (more int) {
	if !request.Watch && request.Op != proto.OpAddWatch && request.Watches == nil {
		return 0
	}
	asked := watchTable{set: map[proto.Watch]bool{}}
	asked.note(request, proto.OK)
	asked.restore(request.Watches)
	for watch := range asked.set {
		missing := proto.Watch{Kind: proto.ExistWatch, Path: watch.Path} // what exists leaves instead, without the node
		if !t.set[watch] && (watch.Kind != proto.DataWatch || !t.set[missing]) {
			more += listedSize(watch.Path)
		}
	}
	return more
}

func (t *watchTable) restore(set *proto.WatchSet) {
	if set != nil {
		t.add(proto.DataWatch, set.Data...)
		t.add(proto.ExistWatch, set.Exist...)
		t.add(proto.ChildWatch, set.Child...)
		t.add(proto.PersistentWatch, set.Persistent...)
		t.add(proto.RecursiveWatch, set.Recursive...)
	}
}

func (t *watchTable) fire(event proto.Event) {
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
	return len(l.watches.set) > 0
}

func (l *link) watchList() []proto.Watch {
	l.mu.Lock()
	defer l.mu.Unlock()
	return slices.SortedFunc(maps.Keys(l.watches.set), func(a, b proto.Watch) int {
		return cmp.Or(cmp.Compare(a.Path, b.Path), cmp.Compare(a.Kind, b.Kind))
	})
}
