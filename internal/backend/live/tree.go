package live

import (
	"maps"
	"slices"
	"strings"

	"github.com/zkplayground/zkplayground/internal/zk/proto"
)

// outOfTouch stands for the zxid of a tree that could not be read.
const outOfTouch = -1

func (o *observer) lastSeen() []proto.Node {
	o.reading.Lock()
	defer o.reading.Unlock()
	return o.sorted
}

// tree returns the nodes, which must not be changed, as of zxid or later. It reads only what has changed since
// the last time. During an outage it returns what it last saw.
func (o *observer) tree(zxid int64) (nodes []proto.Node, seen int64) {
	o.reading.Lock()
	defer o.reading.Unlock()
	for range 2 { // again if the link breaks meanwhile
		l := o.current()
		if l == nil {
			break
		}
		if o.refresh(l, zxid) {
			return o.sorted, l.lastZxid()
		}
	}
	return o.sorted, outOfTouch
}

func (o *observer) refresh(l *link, zxid int64) bool {
	s := o.site
	catchUp(zxid, s.view.prefix, l)
	s.mu.Lock()
	paths, reload := slices.Collect(maps.Keys(o.dirty)), o.reload
	clear(o.dirty)
	o.reload = false
	s.mu.Unlock()
	if !reload && len(paths) == 0 {
		return !l.isEnded()
	}

	if reload {
		paths = listTree(l, s.view.prefix)
	}
	found, missing := o.read(l, paths)
	if l.isEnded() {
		return false // and the next link starts with a reload
	}
	if reload {
		o.nodes = map[string]proto.Node{}
		found = append(found, builtIns...)
	}
	s.mu.Lock()
	for _, node := range found {
		if special, ok := s.reapable[node.Path]; ok && special.czxid == node.Stat.Czxid {
			node.Mode = special.mode
		}
		o.nodes[node.Path] = node
	}
	for _, path := range missing {
		delete(o.nodes, path)
		if s.reapable[path].czxid <= zxid {
			delete(s.reapable, path)
		}
	}
	if reload {
		o.rootChildren = int(o.nodes["/"].Stat.NumChildren) - 1
		o.rootPeak = max(o.rootPeak, o.rootChildren)
	}
	s.mu.Unlock()
	o.sorted = depthFirst(o.nodes)
	return true
}

// read takes real paths, and returns the caller's.
func (o *observer) read(l *link, paths []string) (found []proto.Node, missing []string) {
	v := &o.site.view
	requests := make([]proto.Request, 0, 2*len(paths))
	for _, path := range paths {
		requests = append(requests, proto.Request{Op: proto.OpGetACL, Path: path}, proto.Request{Op: proto.OpGetData, Path: path})
	}
	responses := l.callAll(requests)
	for i, path := range paths {
		acl, data := responses[2*i], responses[2*i+1]
		if data.Err == proto.NoAuth { // made by an outside program
			data = l.call(&proto.Request{Op: proto.OpExists, Path: path})
		}
		if path = v.callerPath(path); isBuiltIn(path) {
			continue
		}
		if data.Err != proto.OK {
			missing = append(missing, path)
			continue
		}
		data.ACL = acl.ACL
		v.untranslate(&proto.Request{Op: proto.OpGetData, Path: path}, &data, 0)
		node := proto.Node{Path: path, Data: data.Data, Stat: *data.Stat, ACL: data.ACL}
		if node.Stat.EphemeralOwner != 0 {
			node.Mode = proto.Ephemeral
		}
		found = append(found, node)
	}
	return found, missing
}

// depthFirst leaves out a node whose parent has yet to be read, which can happen while others write.
func depthFirst(nodes map[string]proto.Node) []proto.Node {
	children := map[string][]string{}
	for path := range nodes {
		if parent, _ := proto.Split(path); path != "/" {
			children[parent] = append(children[parent], path)
		}
	}
	sorted := make([]proto.Node, 0, len(nodes))
	var visit func(path string)
	visit = func(path string) {
		sorted = append(sorted, nodes[path])
		slices.SortFunc(children[path], strings.Compare)
		for _, child := range children[path] {
			visit(child)
		}
	}
	if _, ok := nodes["/"]; ok {
		visit("/")
	}
	return sorted
}

// peakOfRoot is the most children that the sandbox's own node has had, up to zxid.
func (o *observer) peakOfRoot(zxid int64) int {
	if l := o.current(); l != nil {
		catchUp(zxid, o.site.view.prefix, l)
	}
	o.site.mu.Lock()
	defer o.site.mu.Unlock()
	return o.rootPeak
}
