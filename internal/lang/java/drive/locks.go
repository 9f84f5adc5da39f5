package drive

import (
	"cmp"
	"slices"
	"strings"

	"github.com/zkplayground/zkplayground/internal/lang/java/syntax"
)

// lock is a class with its two methods.
type lock struct {
	class            *class
	acquire, release method
}

// These are patterns for names in lower case. An earlier one is a better guess.
var (
	acquireNames = strings.Fields("lock acquire require acquire*lock get*lock obtain*lock take*lock do*lock zk*lock add*lock try*lock tryacquire *lock acquire*")
	releaseNames = strings.Fields("unlock release un*lock *unlock release*lock free*lock delete*lock remove*lock close*lock release*")
	otherNames   = strings.Fields("read* *shared* block unblock clock is* has* check* wait* set* create* new*")
)

// rank is the index of the first pattern that a name matches, or -1.
func rank(name string, patterns []string) int {
	name = strings.ToLower(name)
	return slices.IndexFunc(patterns, func(pattern string) bool {
		start, end, open := strings.Cut(pattern, "*")
		if middle, closed := strings.CutSuffix(end, "*"); closed {
			return strings.Contains(name, middle)
		}
		return name == pattern || open && strings.HasPrefix(name, start) && strings.HasSuffix(name, end)
	})
}

// isBeside is true of a method that sounds like a lock's but does not take or release an exclusive one.
func isBeside(m method) bool {
	return rank(m.Name, otherNames) >= 0 || strings.Contains(m.Name, "Read")
}

// isStub is true of a method that is there only because an interface asks for it.
func isStub(m method) bool {
	statements := m.Body().Stmts
	if len(statements) != 1 {
		return len(statements) == 0
	}
	if result, is := statements[0].(*syntax.Return); is {
		_, isCall := result.Value.(*syntax.Call)
		return result.Value == nil || !isCall && !hasCall(result)
	}
	_, throws := statements[0].(*syntax.Throw)
	return throws
}

func hasCall(code syntax.Node) bool {
	return contains(code, func(node syntax.Node) bool {
		_, is := node.(*syntax.Call)
		return is
	})
}

// best picks the method that a request names, or else the likeliest. Of overloads it takes the shortest that does anything.
func best(methods []method, asked string, names []string) (chosen method, found bool) {
	methods = filtered(methods, func(m method) bool {
		return m.Name == asked || asked == "" && rank(m.Name, names) >= 0 && !isStub(m) && !isBeside(m)
	})
	if len(methods) == 0 {
		return method{}, false
	}
	if working := filtered(methods, func(m method) bool { return !isStub(m) }); len(working) > 0 {
		methods = working
	}
	return slices.MinFunc(methods, func(a, b method) int {
		return cmp.Or(cmp.Compare(rank(a.Name, names), rank(b.Name, names)), cmp.Compare(len(a.Params), len(b.Params)))
	}), true
}

func (p *program) lockOf(c *class, request Request) (lock, error) {
	methods := p.callable(c)
	ask := func(about, asked string) error {
		return &Question{About: about, Asked: asked, Choices: distinct(methods, func(m method) string { return m.Name })}
	}
	release, releases := best(methods, request.Release, releaseNames)
	acquire, acquires := best(filtered(methods, func(m method) bool {
		return request.Acquire != "" || rank(m.Name, releaseNames) < 0
	}), request.Acquire, acquireNames)
	if !acquires && !releases && request.Acquire+request.Release == "" {
		if l, found := p.lockByDeeds(c, methods); found {
			return l, nil
		}
	}
	switch {
	case !acquires:
		return lock{}, ask("acquire", request.Acquire)
	case !releases:
		return lock{}, ask("release", request.Release)
	}
	return lock{c, acquire, release}, nil
}

// lockByDeeds serves where names tell nothing, in a class that calls itself a lock.
func (p *program) lockByDeeds(c *class, methods []method) (lock, bool) {
	methods = filtered(methods, func(m method) bool { return m.Name != "process" })
	creating, deleting := p.doing(c, methods, isEphemeral), p.doing(c, methods, calling("delete"))
	if len(creating) != 1 || len(deleting) != 1 || creating[0] == deleting[0] || !mentions(c.Name, "lock", "mutex") {
		return lock{}, false
	}
	return lock{c, creating[0], deleting[0]}, true
}

// locks lists those that use ZooKeeper themselves or, if none does, all.
func (p *program) locks() (all []lock) {
	for _, c := range filtered(p.classes, (*class).isConcrete) {
		if l, err := p.lockOf(c, Request{}); err == nil {
			all = append(all, l)
		}
	}
	if named := filtered(all, func(l lock) bool { return rank(l.acquire.Name, acquireNames) >= 0 }); len(named) > 0 {
		all = named
	}
	direct := filtered(all, func(l lock) bool { return p.reaches(l.class, []syntax.Member{l.acquire.Method}, isEphemeral) })
	if len(direct) > 0 {
		return direct
	}
	return all
}

func (p *program) chooseLock(request Request) (lock, error) {
	concrete := filtered(p.classes, (*class).isConcrete)
	var meant []*class
	switch {
	case request.Class != "":
		meant = answering(concrete, request.Class)
	case request.Acquire != "" || request.Release != "":
		meant = filtered(concrete, func(c *class) bool { _, err := p.lockOf(c, request); return err == nil })
	default:
		for _, l := range p.locks() {
			meant = append(meant, l.class)
		}
	}
	question := &Question{About: "class"}
	if len(meant) == 0 {
		question.Asked, meant = request.Class, filtered(concrete, func(c *class) bool { return len(p.callable(c)) > 1 })
	}
	if len(meant) == 1 && question.Asked == "" {
		return p.lockOf(meant[0], request)
	}
	question.Choices = distinct(meant, (*class).fullName)
	return lock{}, question
}

// answering are the classes that a name could mean.
func answering(classes []*class, name string) []*class {
	if exact := filtered(classes, func(c *class) bool { return c.fullName() == name }); len(exact) > 0 {
		return exact
	}
	return filtered(classes, func(c *class) bool { return c.answersTo(name) })
}

// rounds is 1 for a lock that is made to be taken once: it closes its handle, or only its constructor joins the queue.
func (p *program) rounds(l lock) int {
	closes := p.reaches(l.class, []syntax.Member{l.release.Method}, func(node syntax.Node) bool {
		call, is := node.(*syntax.Call)
		return is && mentions(call.Name, "close") && (p.isHandle(call.X, l.class) || slices.ContainsFunc(call.Args, func(arg syntax.Expr) bool {
			return p.isHandle(arg, l.class)
		}))
	})
	acquire := []syntax.Member{l.acquire.Method}
	if closes && !p.reaches(l.class, acquire, opensHandle) || p.reaches(l.class, p.setUp(l.class), isEphemeral) && !p.reaches(l.class, acquire, isEphemeral) {
		return 1
	}
	return 2
}

// isHandle is false of a field that is known to be something else, such as a cache.
func (p *program) isHandle(x syntax.Expr, in *class) bool {
	_, field := p.fieldOf(in, nameOf(x))
	return x != nil && (field == nil || clients[field.Type.Name] != nil)
}

func opensHandle(node syntax.Node) bool {
	if made, is := node.(*syntax.New); is {
		return clients[made.Type.Name] != nil
	}
	call, is := node.(*syntax.Call)
	return is && nameOf(call.X) == "CuratorFrameworkFactory"
}

// sharesHandle reports whether a class does not open a handle for each object.
func (p *program) sharesHandle(c *class) bool {
	for _, member := range p.setUp(c) {
		if field, is := member.(*syntax.Variable); is && clients[field.Type.Name] != nil && field.Modifiers.Has(syntax.Static) {
			return true
		}
	}
	members := p.setUp(c)
	for _, m := range p.callable(c) {
		members = append(members, m.Method)
	}
	return !p.reaches(c, members, opensHandle)
}
