package drive

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf16"

	"github.com/zkplayground/zkplayground/internal/base/stack"
	"github.com/zkplayground/zkplayground/internal/lang/java/syntax"
	"github.com/zkplayground/zkplayground/internal/zk/proto"
)

// value is what an expression may be as a string, or how that begins.
type value struct {
	text  string
	whole bool
}

// These keep the search for values short, whatever the program.
const (
	maxFuel   = 3_000_000
	maxHops   = 12
	maxValues = 8
	maxText   = 500
)

// values follows an expression through variables, parameters and concatenation. It returns at least one.
func (p *program) values(x syntax.Expr, at site, hops int) []value {
	stack.Spare()
	if p.fuel -= 100; hops > maxHops || p.fuel < 0 {
		return []value{{}}
	}
	var found []value
	switch x := x.(type) {
	case *syntax.Literal:
		switch constant := x.Value.(type) {
		case syntax.Text:
			found = []value{{string(utf16.Decode(constant[:min(len(constant), maxText)])), len(constant) <= maxText}}
		case uint16:
			found = []value{{string(rune(constant)), true}}
		case int32:
			found = []value{{strconv.Itoa(int(constant)), true}}
		}
	case *syntax.Paren:
		return p.values(x.X, at, hops)
	case *syntax.Binary:
		if x.Op == "+" {
			found = joinValues(p.values(x.X, at, hops), p.values(x.Y, at, hops+1))
		}
	case *syntax.Call:
		found = p.results(x, at, hops+1)
	case *syntax.Name, *syntax.Select:
		for _, source := range p.sources(x, at) {
			if null, is := source.args[0].(*syntax.Literal); !is || null.Value != nil {
				found = append(found, p.values(source.args[0], source.site, hops+1)...)
			}
		}
	}
	if len(found) == 0 {
		return []value{{}}
	}
	return slices.Compact(found[:min(len(found), maxValues)])
}

func joinValues(left, right []value) (joined []value) {
	for _, a := range left {
		if !a.whole || len(a.text) > maxText {
			joined = append(joined, value{text: a.text})
			continue
		}
		for _, b := range right {
			joined = append(joined, value{a.text + b.text, b.whole})
		}
	}
	return joined
}

// results are the values of a call.
func (p *program) results(call *syntax.Call, at site, hops int) (found []value) {
	switch {
	case call.Name == "concat" && call.X != nil && len(call.Args) == 1:
		return joinValues(p.values(call.X, at, hops), p.values(call.Args[0], at, hops))
	case call.Name == "format" && len(call.Args) > 0:
		pattern, args := p.values(call.Args[0], at, hops)[0], call.Args[1:]
		found = []value{{whole: true}}
		for {
			before, after, more := strings.Cut(pattern.text, "%")
			filled := more && strings.HasPrefix(after, "s") && len(args) > 0
			if found = joinValues(found, []value{{before, filled || !more && pattern.whole}}); !filled {
				return found
			}
			found, pattern.text, args = joinValues(found[:1], p.values(args[0], at, hops)), after[1:], args[1:]
		}
	}
	for _, m := range p.methodsNamed(p.receiver(call, at.class), call.Name) {
		if m.Body != nil && len(m.Body().Stmts) == 1 {
			if result, is := m.Body().Stmts[0].(*syntax.Return); is {
				found = append(found, p.values(result.Value, m.site(), hops)...)
			}
		}
	}
	return found
}

// sources are what is stored in a variable or passed for a parameter, each as a use with one argument.
func (p *program) sources(variable syntax.Expr, at site) []use {
	name, owner := nameOf(variable), at.class
	if selection, is := variable.(*syntax.Select); is {
		if _, own := selection.X.(*syntax.This); !own {
			owner = p.resolve(nameOf(selection.X), at.class)
		}
	} else if local := at.local(name); local != nil {
		stored := filtered(p.stores[name], func(store use) bool { return store.site == at && !isFieldStore(store, name) })
		if m, is := at.member.(*syntax.Method); is && slices.Contains(m.Params, local) {
			return append(p.passed(method{m, at.class}, slices.Index(m.Params, local)), stored...)
		}
		return stored
	}
	owner, _ = p.fieldOf(owner, name) // none is found for an interface's constant, or a static import
	p.fuel -= 100 * len(p.stores[name])
	return filtered(p.stores[name], func(store use) bool {
		holder, _ := p.fieldOf(store.class, name)
		return p.fuel >= 0 && (owner == nil || holder == owner) && isFieldStore(store, name)
	})
}

func isFieldStore(store use, name string) bool {
	assign, is := store.node.(*syntax.Assign)
	if !is {
		return store.node == store.member
	}
	_, selected := assign.Target.(*syntax.Select)
	return selected || store.local(name) == nil
}

// passed is what calls give for one parameter.
func (p *program) passed(m method, param int) (passed []use) {
	for _, call := range p.calls[m.callName()] {
		if len(call.args) == len(m.Params) && call.member != m.Method {
			passed = append(passed, use{call.site, call.node, call.args[param : param+1]})
		}
	}
	return passed
}

// createArguments is how many a call has, at least and at most, if it makes a node and fails without its parent.
var createArguments = map[string][2]int{
	"create": {3, 7}, "createEphemeral": {1, 3}, "createEphemeralSequential": {2, 3}, "createPersistentSequential": {2, 3},
	"createPersistent": {1, 3},
}

// parents lists the nodes that the program lists or creates under, and never makes.
func (p *program) parents() []string {
	var needed, made []string
	for name, count := range createArguments {
		for _, call := range filtered(p.calls[name], func(call use) bool { return count[0] <= len(call.args) && len(call.args) <= count[1] }) {
			if p.methodsNamed(p.receiver(call.node.(*syntax.Call), call.class), name) != nil {
				continue // the learner's own, which is followed to the real one
			}
			for _, path := range p.values(call.args[0], call.site, 0) {
				switch {
				case path == value{} && !isEphemeral(call.node):
					return nil // it may make any of them
				case path.whole && !mentionsMode(call.node, "sequential"):
					made = append(made, path.text)
				}
				if !makesParents(call) {
					needed = append(needed, path.text[:max(0, strings.LastIndexByte(path.text, '/'))])
				}
			}
		}
	}
	for _, call := range p.calls["forPath"] {
		if len(call.args) > 0 && mentionsMode(call.node, "create") {
			made = append(made, p.wholeValues(call.args[0], call.site)...)
		}
	}
	for _, call := range filtered(p.calls["getChildren"], func(call use) bool { return len(call.args) > 0 }) {
		needed = append(needed, p.wholeValues(call.args[0], call.site)...)
	}
	return p.underChroot(filtered(needed, func(path string) bool { return !slices.Contains(made, path) }))
}

// makesParents is true of ZkClient's createPersistent(path, true).
func makesParents(call use) bool { return len(call.args) > 1 && isLiteral(call.args[1], true) }

func isLiteral(x syntax.Expr, value bool) bool {
	literal, is := x.(*syntax.Literal)
	return is && literal.Value == any(value)
}

func (p *program) wholeValues(x syntax.Expr, at site) (texts []string) {
	for _, v := range p.values(x, at, 0) {
		if v.whole {
			texts = append(texts, v.text)
		}
	}
	return texts
}

// chroots has an empty one for connect strings without, or if none is known.
func (p *program) chroots() []string {
	var chroots []string
	for _, call := range p.calls["new ZooKeeper"] {
		for _, arg := range call.args[:min(1, len(call.args))] {
			for _, hosts := range p.wholeValues(arg, call.site) {
				_, chroot, _ := strings.Cut(hosts, "/")
				chroots = append(chroots, strings.TrimSuffix("/"+chroot, "/"))
			}
		}
	}
	if chroots = distinct(chroots, strings.Clone); chroots == nil {
		chroots = []string{""}
	}
	return chroots
}

// underChroot puts paths where they are on the server, for each connect string. A chroot must exist too.
func (p *program) underChroot(paths []string) (nodes []string) {
	chroots := p.chroots()
	for _, chroot := range chroots[:min(len(chroots), maxValues)] {
		for _, path := range append(paths, "") {
			if path = chroot + path; path != "/" && proto.ValidatePath(path, false) == nil && !proto.Within(path, "/zookeeper") {
				nodes = append(nodes, path)
			}
		}
	}
	slices.Sort(nodes)
	return slices.Compact(nodes)
}

// mentionsMode reports whether a word is in a name anywhere in a call, as in its CreateMode.
func mentionsMode(call syntax.Node, word string) bool {
	return contains(call, func(node syntax.Node) bool {
		name := nameOf(node)
		if inner, is := node.(*syntax.Call); is {
			name = inner.Name
		}
		return mentions(name, word)
	})
}

// isEphemeral is true of a call that makes an ephemeral node, in any of the three clients.
func isEphemeral(node syntax.Node) bool {
	call, is := node.(*syntax.Call)
	return is && (strings.HasPrefix(call.Name, "create") || call.Name == "forPath") && mentionsMode(call, "ephemeral")
}
