package run

import (
	"cmp"
	"slices"

	"github.com/zkplayground/zkplayground/internal/client"
	"github.com/zkplayground/zkplayground/internal/zk/proto"
)

// World is the truth about a run, as checks, facts and panels see it.
type World struct {
	Clients []ClientView
	Store   Store
	Past    *Past // nil for checks
	// Whoever reads an aspect of the world notes it in Sight, and a place of a process in Read.
	Sight *Sight
	Read  Places

	run *Run
	err error // of a snapshot that was needed
}

// ClientView is one client of a World. What a check can read of it must be in its digest.
type ClientView struct {
	Name       string
	Process    string
	State      State
	Alive      bool // no fault has ended it
	Exited     bool // it has ended itself
	Done       bool
	Paused     bool
	HasSession bool
	Connection string
	SessionID  int64
	Member     int
	Entered    int
	Wakeups    int
	Sessions   int
	Inside     []Occupancy
}

// World is for facts and panels, which may also read the past.
func (r *Run) World() (*World, error) {
	world, err := r.world()
	if err == nil {
		world.Past = &r.record.past
	}
	return world, err
}

func (r *Run) world() (*World, error) {
	world := &World{Store: r.store, Sight: r.sight, run: r, Clients: make([]ClientView, len(r.setting.Clients))}
	for i := range world.Clients { // a program's checks are about its own clients, not a shell that was opened beside them
		var err error
		world.Clients[i] = r.view(&r.actors[i])
		if world.Clients[i].State, err = r.actors[i].Code.State(); err != nil {
			return nil, err
		}
	}
	return world, nil
}

// noHandle stands in for the one that a client has yet to open. It is never changed.
var noHandle = client.Handle{State: client.Connecting}

func (r *Run) view(a *Actor) ClientView {
	h := cmp.Or(r.Handle(a), &noHandle)
	view := ClientView{
		Name: a.Name, Process: a.process(), Alive: a.Down == "" || a.Down == Exited, Exited: a.Down == Exited,
		Done:   a.Code.Status().Threads[Main].Phase == Done,
		Paused: a.paused, HasSession: h.HasSession(), SessionID: h.SessionID, Entered: a.entered, Wakeups: a.Wakeups, Inside: a.Inside,
	}
	if a.Down == "" && (h.SessionID != 0 || !h.Alive()) {
		view.Connection = h.Told.String()
	}
	if a.Down == "" && h.Online() {
		view.Member = h.Member
	}
	view.Sessions = r.SessionsOf(a)
	return view
}

// Node returns a node of the true tree, or nil.
func (w *World) Node(path string) *proto.Node {
	w.look()
	return w.run.node(path)
}

// Children lists the names under a node, sorted.
func (w *World) Children(path string) (names []string) {
	if simulator := w.run.simulator(); simulator != nil {
		return simulator.Truth().Children(path)
	}
	for _, node := range w.look().Nodes {
		if parent, name := proto.Split(node.Path); parent == path && name != "" {
			names = append(names, name)
		}
	}
	return names
}

// Owner is the name of the client whose session owns a node, or "".
func (w *World) Owner(node *proto.Node) string { return w.run.NameOf(node.Stat.EphemeralOwner) }

// Leader is the member that leads, or 0.
func (w *World) Leader() int {
	if simulator := w.run.simulator(); simulator != nil {
		return simulator.Truth().Leader()
	}
	for _, member := range w.look().Members {
		if member.Role == proto.Leader || member.Role == proto.Standalone {
			return member.ID
		}
	}
	return 0
}

// look takes a snapshot of a backend that cannot be asked for less.
func (w *World) look() proto.Snapshot {
	if w.run.simulator() == nil {
		snapshot, err := w.run.Snapshot()
		if w.err = cmp.Or(w.err, err); err == nil {
			return *snapshot
		}
	}
	return proto.Snapshot{}
}

func (r *Run) node(path string) *proto.Node {
	if simulator := r.simulator(); simulator != nil {
		return simulator.Truth().Node(path)
	}
	if snapshot, err := r.Snapshot(); err == nil {
		if i := slices.IndexFunc(snapshot.Nodes, func(n proto.Node) bool { return n.Path == path }); i >= 0 {
			return &snapshot.Nodes[i]
		}
	}
	return nil
}

// Members lists the members that actions can control.
func (r *Run) Members() []proto.Member {
	if r.setting.Members == 1 || r.simulator() == nil {
		return nil
	}
	return r.simulator().Truth().Members()
}

// reapable lists the nodes that a sweep is yet to take, where the sweep is the run's to bring about.
func (r *Run) reapable() (paths []string, err error) {
	if simulator := r.simulator(); simulator != nil {
		return simulator.Truth().Reapable(), nil
	}
	if r.RealTime {
		return nil, nil
	}
	snapshot, err := r.Snapshot()
	if err != nil {
		return nil, err
	}
	for i := range snapshot.Nodes {
		if snapshot.Nodes[i].Reapable() {
			paths = append(paths, snapshot.Nodes[i].Path)
		}
	}
	return paths, nil
}
