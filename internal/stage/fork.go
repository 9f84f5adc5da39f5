package stage

import (
	"slices"

	"github.com/zkplayground/zkplayground/internal/backend"
	"github.com/zkplayground/zkplayground/internal/base/digest"
	"github.com/zkplayground/zkplayground/internal/recipe"
	"github.com/zkplayground/zkplayground/internal/zk/proto"
)

// Fork returns an independent copy of an Unseen stage that has a Memo and runs on the simulator.
func (s *Stage) Fork() *Stage {
	c := *s
	c.net = s.net.Clone(s.simulator().Clone())
	c.locks, c.failures = slices.Clip(s.locks), slices.Clip(s.failures)
	c.actors = slices.Clone(s.actors)
	for i := range c.actors {
		a := &c.actors[i]
		a.keys, a.tasks, a.inside = slices.Clip(a.keys), slices.Clip(a.tasks), slices.Clip(a.inside)
	}
	return &c
}

// Digest adds everything that can decide a later check, for a stage that can be forked.
// Two stages with equal digests have the same futures.
func (s *Stage) Digest(b *digest.Buffer) {
	exact := s.program.Members > 1 || s.program.ReadsZxids()
	*b = s.simulator().AppendState(*b, exact)
	stat := func(path string) *proto.Stat {
		if node := s.node(path); node != nil {
			return &node.Stat
		}
		return nil
	}
	if exact {
		stat = nil
	}
	b.Len(len(s.net.Handles()))
	for _, h := range s.net.Handles() {
		b.String(h.Name)
		h.Digest(b, stat)
	}
	for i := range s.actors {
		s.digestActor(b, &s.actors[i])
	}
	s.store.Digest(b)
	for _, lock := range s.locks {
		b.String(lock.process, lock.name, lock.holder)
	}
}

func (s *Stage) digestActor(b *digest.Buffer, a *actor) {
	code, _ := a.code.(*recipe.Recalled)
	status, h := code.Status(), s.handle(a)
	done := status.Threads[recipe.App].Phase == recipe.Done
	// Once no code of a client can run again, how it got there no longer matters.
	spent := a.down != "" ||
		done && status.Threads[recipe.Events].Phase == recipe.Idle && len(a.tasks) == 0 && h.Default == 0 && len(h.Watches()) == 0
	b.Bool(spent, done, a.down != "")
	b.String(string(a.lose))
	b.Int(int64(a.life), int64(len(a.inside)), int64(len(a.tasks)))
	b.String(a.inside...)
	if s.program.Reads("entered") {
		b.Len(a.entered)
	}
	if s.program.Reads("wakeups") {
		b.Len(a.wakeups)
	}
	if !spent {
		b.Add(code.History)
	} else if state, _ := code.State(); state != nil {
		b.Add(state.Sum)
	}
	for _, task := range a.tasks {
		s.program.DigestTask(b, task)
	}
}

func (s *Stage) node(path string) *backend.Node {
	snapshot, err := s.observe()
	if err != nil {
		return nil
	}
	if i := slices.IndexFunc(snapshot.Nodes, func(n backend.Node) bool { return n.Path == path }); i >= 0 {
		return &snapshot.Nodes[i]
	}
	return nil
}
