package ensemble

import (
	"github.com/zkplayground/zkplayground/internal/base/trie"
	"github.com/zkplayground/zkplayground/internal/zk/proto"
)

// watchModes are the watches that one connection has on one path. They coexist, as from ZooKeeper 3.9 on.
type watchModes uint8

const (
	onData watchModes = 1 << iota // or on a missing node
	onChildren
	persistent
	recursive
)

var modesByType = map[proto.WatchType]watchModes{
	proto.WatchChildren: onChildren, proto.WatchData: onData, proto.WatchAny: onData | onChildren | persistent | recursive,
	proto.WatchPersistent: persistent, proto.WatchPersistentRecursive: recursive,
}

// watches are one connection's.
type watches struct {
	byPath        trie.Map[trie.String, watchModes]
	everRecursive bool // saves most connections the walk up to the root
}

func (w *watches) at(path string) watchModes {
	modes, _ := w.byPath.Get(trie.String(path))
	return modes
}

func (w *watches) add(path string, mode watchModes) {
	if modes := w.at(path); modes&mode == 0 {
		w.byPath = w.byPath.With(trie.String(path), modes|mode)
	}
}

func (w *watches) addPersistent(path string, isRecursive bool) {
	if isRecursive {
		w.everRecursive = true
		w.add(path, recursive)
	} else {
		w.add(path, persistent)
	}
}

func (w *watches) remove(path string, unwanted watchModes) {
	if left := w.at(path) &^ unwanted; left == 0 {
		w.byPath = w.byPath.Without(trie.String(path))
	} else {
		w.byPath = w.byPath.With(trie.String(path), left)
	}
}

func (c *connection) watchIfAsked(req *proto.Request, mode watchModes) {
	if req.Watch {
		c.watches.add(req.Path, mode)
	}
}

// trigger uses up the one-shot watches that a change fires, and reports whether any watch fired.
func (w *watches) trigger(c change) bool {
	if w.byPath.Len() == 0 {
		return false
	}
	oneShot := onData
	switch c.kind {
	case proto.NodeChildrenChanged:
		oneShot = onChildren
	case proto.NodeDeleted:
		oneShot = onData | onChildren
	}
	modes := w.at(c.path)
	if modes&oneShot != 0 {
		w.remove(c.path, oneShot)
	}
	return modes&(oneShot|persistent) != 0 || c.kind != proto.NodeChildrenChanged && w.covers(c.path)
}

func (w *watches) covers(path string) bool {
	for ; w.everRecursive; path, _ = proto.Split(path) {
		if found := w.at(path)&recursive != 0; found || path == "/" {
			return found
		}
	}
	return false
}

func (w *watches) checkOrRemove(req *proto.Request) proto.Code {
	modes, known := modesByType[req.WatchType]
	switch {
	case !known:
		return proto.MarshallingError
	case w.at(req.Path)&modes == 0:
		return proto.NoWatcher
	case req.Op == proto.OpRemoveWatches:
		w.remove(req.Path, modes)
	}
	return proto.OK
}

// restoreWatches fires the one-shot watches whose change a reconnecting client missed, and sets the others again.
func (e *Ensemble) restoreWatches(s *session, t *tree, set *proto.WatchSet) {
	if set == nil {
		return
	}
	for _, path := range set.Data {
		if n := t.get(path); n == nil {
			e.notify(s, proto.NodeDeleted, path)
		} else if n.stat.Mzxid > set.LastZxid {
			e.notify(s, proto.NodeDataChanged, path)
		} else {
			s.watches.add(path, onData)
		}
	}
	for _, path := range set.Exist {
		if t.get(path) != nil {
			e.notify(s, proto.NodeCreated, path)
		} else {
			s.watches.add(path, onData)
		}
	}
	for _, path := range set.Child {
		if n := t.get(path); n == nil {
			e.notify(s, proto.NodeDeleted, path)
		} else if n.stat.Pzxid > set.LastZxid {
			e.notify(s, proto.NodeChildrenChanged, path)
		} else {
			s.watches.add(path, onChildren)
		}
	}
	for _, path := range set.Persistent {
		s.watches.addPersistent(path, false)
	}
	for _, path := range set.Recursive {
		s.watches.addPersistent(path, true)
	}
}
