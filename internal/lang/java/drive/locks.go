package drive

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/zkplayground/zkplayground/internal/lang/java/syntax"
)

// lock is a class with its two methods.
type lock struct {
	class            *class
	acquire, release method
}

// These match names in lower case. An earlier one is a better guess.
var (
	acquireNames = patterns(`^lock$`, `^acquire$`, `^(acquire|get|obtain|take|do|zk|add)\w*lock$`, `^try\w*lock$|^tryacquire$`, `lock$`, `^acquire`)
	releaseNames = patterns(`^unlock$`, `^release$`, `^(un|release|free|delete|remove|close)\w*lock$|unlock$`, `^release`)
	// readNames are a shared lock's, which several may hold.
	readNames = regexp.MustCompile(`read|shared|block$|clock$|^(is|has|check|wait|set|create|new)`)
)

func patterns(expressions ...string) (compiled []*regexp.Regexp) {
	for _, expression := range expressions {
		compiled = append(compiled, regexp.MustCompile(expression))
	}
	return compiled
}

// rank is the index of the first pattern that a method's name matches, or -1.
func rank(m method, names []*regexp.Regexp) int {
	return slices.IndexFunc(names, func(name *regexp.Regexp) bool { return name.MatchString(strings.ToLower(m.Name)) })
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

func hasCall(code syntax.Node) (found bool) {
	syntax.Inspect(code, func(node syntax.Node) bool {
		_, is := node.(*syntax.Call)
		found = found || is
		return !found
	})
	return found
}

// best picks the method that a request names, or else the likeliest. Of overloads it takes the shortest that does anything.
func best(methods []method, asked string, names []*regexp.Regexp) (chosen method, found bool) {
	methods = filtered(methods, func(m method) bool {
		return m.Name == asked || asked == "" && rank(m, names) >= 0 && !isStub(m) && !readNames.MatchString(strings.ToLower(m.Name))
	})
	if len(methods) == 0 {
		return method{}, false
	}
	if working := filtered(methods, func(m method) bool { return !isStub(m) }); len(working) > 0 {
		methods = working
	}
	return slices.MinFunc(methods, func(a, b method) int {
		return cmp.Or(cmp.Compare(rank(a, names), rank(b, names)), cmp.Compare(len(a.Params), len(b.Params)))
	}), true
}

func (p *program) lockOf(c *class, request Request) (lock, error) {
	methods := p.callable(c)
	ask := func(about, asked string) error {
		return &Question{About: about, Asked: asked, Choices: distinct(methods, func(m method) string { return m.Name })}
	}
	release, releases := best(methods, request.Release, releaseNames)
	acquire, acquires := best(filtered(methods, func(m method) bool {
		return request.Acquire != "" || rank(m, releaseNames) < 0
	}), request.Acquire, acquireNames)
	switch {
	case !acquires:
		return lock{}, ask("acquire", request.Acquire)
	case !releases:
		return lock{}, ask("release", request.Release)
	}
	return lock{c, acquire, release}, nil
}

// locks lists those that use ZooKeeper themselves or, if none does, all.
func (p *program) locks() (all []lock) {
	for _, c := range filtered(p.classes, (*class).isConcrete) {
		if l, err := p.lockOf(c, Request{}); err == nil {
			all = append(all, l)
		}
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
