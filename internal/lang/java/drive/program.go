package drive

import (
	"slices"
	"sort"
	"strings"

	"github.com/zkplayground/zkplayground/internal/lang/java/syntax"
)

// program is an index of the source by simple names. It knows no types, so it also serves code that does not compile.
type program struct {
	texts   map[string]string
	classes []*class
	named   map[string][]*class
	calls   map[string][]use // by method, or "new " and a class
	stores  map[string][]use // the initializers and assignments of variables; each has one argument
	fuel    int              // for following values; see values
}

type class struct {
	*syntax.Class
	file  *syntax.File
	outer *class
}

// site is a member of a named class. Lambdas and anonymous classes are parts of it.
type site struct {
	class  *class
	member syntax.Member
}

// use is a call or a store.
type use struct {
	site
	node syntax.Node
	args []syntax.Expr
}

// method is one with the class that declares it.
type method struct {
	*syntax.Method
	class *class
}

func (m method) site() site { return site{m.class, m.Method} }

// callName is its key in program.calls.
func (m method) callName() string {
	if m.Result == nil {
		return "new " + m.Name
	}
	return m.Name
}

func index(files []*syntax.File, texts map[string]string) *program {
	p := &program{texts: texts, named: map[string][]*class{}, calls: map[string][]use{}, stores: map[string][]use{}, fuel: maxFuel}
	for _, file := range files {
		for _, declared := range file.Classes {
			p.add(&class{Class: declared, file: file})
		}
	}
	return p
}

func (p *program) add(c *class) {
	p.classes, p.named[c.Name] = append(p.classes, c), append(p.named[c.Name], c)
	for _, member := range c.Members {
		if nested, is := member.(*syntax.Class); is {
			p.add(&class{Class: nested, file: c.file, outer: c})
			continue
		}
		syntax.Inspect(member, func(node syntax.Node) bool {
			p.note(site{c, member}, node)
			return true
		})
	}
}

func (p *program) note(at site, node syntax.Node) {
	add := func(to map[string][]use, name string, args ...syntax.Expr) {
		to[name] = append(to[name], use{at, node, args})
	}
	switch node := node.(type) {
	case *syntax.Call:
		add(p.calls, node.Name, node.Args...)
	case *syntax.New:
		add(p.calls, "new "+node.Type.Name, node.Args...)
	case *syntax.Delegate:
		if !node.Super {
			add(p.calls, "new "+at.class.Name, node.Args...)
		} else if at.class.Extends != nil {
			add(p.calls, "new "+at.class.Extends.Name, node.Args...)
		}
	case *syntax.Assign:
		add(p.stores, nameOf(node.Target), node.Value)
	case *syntax.Variable:
		if node.Value != nil {
			add(p.stores, node.Name, node.Value)
		}
	}
}

// keepReachable forgets the calls and stores that the code of some classes cannot lead to.
func (p *program) keepReachable(roots []*class) {
	reached, started := p.reachable(roots)
	for _, uses := range []map[string][]use{p.calls, p.stores} {
		for name := range uses {
			uses[name] = filtered(uses[name], func(u use) bool { return reached[u.class] && (!isMain(u.member) || started[u.class.Name]) })
		}
	}
}

// reachable is the classes that the code of some can lead to, and by name those of them whose main is called.
func (p *program) reachable(roots []*class) (reached map[*class]bool, started map[string]bool) {
	reached, started = map[*class]bool{}, map[string]bool{}
	var reach func(c *class)
	reach = func(c *class) {
		if c == nil || reached[c] {
			return
		}
		reached[c] = true
		for _, ancestor := range append(p.lineage(c), c.outer) {
			reach(ancestor)
		}
		for _, member := range filtered(c.Members, func(member syntax.Member) bool { return !isMain(member) || started[c.Name] }) {
			syntax.Inspect(member, func(node syntax.Node) bool {
				name := nameOf(node)
				switch node := node.(type) {
				case *syntax.New:
					name = node.Type.Name
				case *syntax.Call:
					started[nameOf(node.X)] = started[nameOf(node.X)] || node.Name == "main"
				}
				reach(p.resolve(name, c))
				return true
			})
		}
	}
	for _, root := range roots {
		started[root.Name] = true
		reach(root)
	}
	return reached, started
}

func isMain(member syntax.Member) bool {
	m, is := member.(*syntax.Method)
	return is && m.Name == "main" && m.Modifiers.Has(syntax.Static) && len(m.Params) == 1 && m.Body != nil
}

// nameOf is the last name of a variable, or empty for another expression.
func nameOf(x syntax.Expr) string {
	switch x := x.(type) {
	case *syntax.Name:
		return x.Name
	case *syntax.Select:
		return x.Name
	}
	return ""
}

func (c *class) nestedName() string {
	if c.outer == nil {
		return c.Name
	}
	return c.outer.nestedName() + "." + c.Name
}

func (c *class) fullName() string { return qualified(c.file.Package, c.nestedName()) }

func qualified(pkg, name string) string { return strings.TrimPrefix(pkg+"."+name, ".") }

// nameIn spells the class for code in a package.
func (c *class) nameIn(pkg string) string {
	if c.file.Package == pkg {
		return c.nestedName()
	}
	return c.fullName()
}

// answersTo reports whether a name, with or without its package, is the class's.
func (c *class) answersTo(name string) bool {
	return strings.HasSuffix("."+c.fullName(), "."+strings.ReplaceAll(name, "$", "."))
}

// isConcrete reports whether code outside can make one.
func (c *class) isConcrete() bool {
	return c.Kind == syntax.PlainClass && !c.Modifiers.Has(syntax.Abstract|syntax.Private) && (c.outer == nil || c.Modifiers.Has(syntax.Static))
}

// resolve finds the learner's class that a name means in another, or nil.
func (p *program) resolve(name string, from *class) *class {
	candidates := p.named[name]
	if candidates == nil {
		return nil
	}
	for _, imported := range from.file.Imports {
		if !imported.Star && strings.HasSuffix(imported.Name, "."+name) {
			return first(candidates, func(c *class) bool { return c.fullName() == imported.Name })
		}
	}
	if near := first(candidates, func(c *class) bool { return c.file.Package == from.file.Package }); near != nil {
		return near
	}
	return first(candidates, func(*class) bool { return true })
}

// maxLineage also ends a cycle of superclasses, which the checker reports.
const maxLineage = 16

// lineage is a class, and then its superclasses among the learner's.
func (p *program) lineage(c *class) (line []*class) {
	for c != nil && len(line) < maxLineage {
		if line = append(line, c); c.Extends == nil {
			break
		}
		c = p.resolve(c.Extends.Name, c)
	}
	return line
}

func (c *class) methods() (methods []method) {
	for _, member := range c.Members {
		if m, is := member.(*syntax.Method); is {
			methods = append(methods, method{m, c})
		}
	}
	return methods
}

func (c *class) field(name string) *syntax.Variable {
	for _, member := range c.Members {
		if field, is := member.(*syntax.Variable); is && field.Name == name {
			return field
		}
	}
	return nil
}

// callable lists the methods that a driver in the class's package can call on it, the subclass's first.
func (p *program) callable(c *class) (methods []method) {
	for _, ancestor := range p.lineage(c) {
		methods = append(methods, filtered(ancestor.methods(), func(m method) bool {
			return m.Result != nil && m.Body != nil && m.visibleIn(c.file.Package) && m.Name != "main"
		})...)
	}
	return methods
}

func (m method) visibleIn(pkg string) bool {
	return m.Modifiers.Has(syntax.Public) || !m.Modifiers.Has(syntax.Private) && m.class.file.Package == pkg
}

// setUp lists what runs when an object of a class is made.
func (p *program) setUp(c *class) (members []syntax.Member) {
	for _, ancestor := range p.lineage(c) {
		members = append(members, filtered(ancestor.Members, func(member syntax.Member) bool {
			m, isMethod := member.(*syntax.Method)
			_, isClass := member.(*syntax.Class)
			return !isClass && (!isMethod || m.Result == nil)
		})...)
	}
	return members
}

// doing keeps the methods that reach a deed.
func (p *program) doing(c *class, methods []method, deed func(syntax.Node) bool) []method {
	return filtered(methods, func(m method) bool { return p.reaches(c, []syntax.Member{m.Method}, deed) })
}

// contains reports whether some code has a node that passes a test. Unlike reaches, it follows no call.
func contains(code syntax.Node, test func(syntax.Node) bool) (found bool) {
	syntax.Inspect(code, func(node syntax.Node) bool {
		found = found || test(node)
		return !found
	})
	return found
}

// reaches reports whether some members of a class, or the methods that they call, have a node that passes a test.
// It follows calls on this object, on a class by its name and on a field, and goes by the methods' names alone.
func (p *program) reaches(c *class, from []syntax.Member, test func(syntax.Node) bool) (found bool) {
	type step struct {
		class *class
		name  string
	}
	seen := map[step]bool{}
	var visit func(c *class, member syntax.Member)
	visit = func(c *class, member syntax.Member) {
		syntax.Inspect(member, func(node syntax.Node) bool {
			found = found || test(node)
			call, is := node.(*syntax.Call)
			if p.fuel--; !is || found || p.fuel < 0 {
				return !found && p.fuel >= 0
			}
			if next := (step{p.receiver(call, c), call.Name}); !seen[next] {
				seen[next] = true
				for _, m := range p.methodsNamed(next.class, next.name) {
					visit(next.class, m.Method)
				}
			}
			return true
		})
	}
	for _, member := range from {
		visit(c, member)
	}
	return found
}

func (p *program) methodsNamed(c *class, name string) (methods []method) {
	for _, ancestor := range p.lineage(c) {
		methods = append(methods, filtered(ancestor.methods(), func(m method) bool { return m.Name == name })...)
	}
	return methods
}

// receiver is the learner's class on which a call in another is made, or nil.
func (p *program) receiver(call *syntax.Call, in *class) *class {
	switch call.X.(type) {
	case nil, *syntax.This, *syntax.Super:
		return in
	}
	if _, field := p.fieldOf(in, nameOf(call.X)); field != nil {
		return p.resolve(field.Type.Name, in)
	}
	return p.resolve(nameOf(call.X), in)
}

// fieldOf finds the field that a name means in a class.
func (p *program) fieldOf(c *class, name string) (*class, *syntax.Variable) {
	for ; c != nil; c = c.outer {
		for _, ancestor := range p.lineage(c) {
			if field := ancestor.field(name); field != nil {
				return ancestor, field
			}
		}
	}
	return nil, nil
}

// local finds a parameter or a local variable anywhere in a member.
func (at site) local(name string) (found *syntax.Variable) {
	syntax.Inspect(at.member, func(node syntax.Node) bool {
		if variable, is := node.(*syntax.Variable); is && found == nil && variable.Name == name && node != at.member {
			found = variable
		}
		return found == nil
	})
	return found
}

// unusedName is a name for a new class, and for its file.
func (p *program) unusedName(name string) string {
	for p.named[name] != nil || p.texts[name+".java"] != "" {
		name += "2"
	}
	return name
}

func first[T any](items []T, test func(T) bool) (found T) {
	if i := slices.IndexFunc(items, test); i >= 0 {
		return items[i]
	}
	return found
}

func filtered[T any](items []T, keep func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(items), func(item T) bool { return !keep(item) })
}

// sortBy is stable. Package sort has one copy of its code for all types, which keeps the engine small.
func sortBy[T any](items []T, key func(T) int) {
	sort.SliceStable(items, func(i, j int) bool { return key(items[i]) < key(items[j]) })
}

// distinct spells each item, and leaves out repeats.
func distinct[T any](items []T, spell func(T) string) (words []string) {
	seen := map[string]bool{}
	for _, item := range items {
		if word := spell(item); !seen[word] {
			words, seen[word] = append(words, word), true
		}
	}
	return words
}

// mentions reports whether a name has any of some lower-case words in it.
func mentions(name string, words ...string) bool {
	name = strings.ToLower(name)
	return slices.ContainsFunc(words, func(word string) bool { return strings.Contains(name, word) })
}
