package drive

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/zkplayground/zkplayground/internal/base/text"
	"github.com/zkplayground/zkplayground/internal/lang/java/syntax"
)

// preparations spells what a new lock needs before its first use: a handle that nothing else gives it, and a call of an
// initializer that a container would make.
func (s *supplier) preparations(l lock, receiver string) (statements []string) {
	done := append(s.setUp(l.class), l.acquire.Method)
	for _, maker := range filtered(s.makers(l.class), func(m method) bool { return m.Result != nil }) {
		done = append(done, maker.Method)
	}
	methods := s.callable(l.class)
	sortBy(methods, func(m method) int { return len(m.Params) })
	call := func(m method) {
		statements, done = append(statements, callOf(receiver+"."+m.Name, s.arguments(m))+";"), append(done, m.Method)
	}
	statements = append(s.inject(l.class, receiver), s.setters(l.class, receiver, []syntax.Member{s.maker})...)
	if len(s.opened)+len(s.prelude) == 0 && !takesHandle(l.acquire) && !s.reaches(l.class, done, opensHandle) {
		connector := first(methods, func(m method) bool {
			return s.connects(l.class, m) && !s.reaches(l.class, []syntax.Member{m.Method}, calling(l.acquire.Name))
		})
		if connector.Method != nil {
			call(connector)
		}
	}
	for _, m := range methods {
		if isInitializer(m) && !slices.Contains(done, syntax.Member(m.Method)) && !s.reaches(l.class, done, calling(m.Name)) {
			call(m)
		}
	}
	return statements
}

func (p *program) connects(c *class, m method) bool {
	return m.Name != "run" && (takesHandle(m) || p.reaches(c, []syntax.Member{m.Method}, opensHandle))
}

// connected is an object that is made for an argument. If it wraps a handle that only a method opens, that is called first.
func (s *supplier) connected(c *class, made, variable string) string {
	connector := first(s.callable(c), func(m method) bool {
		return m.Result.Name == "void" && !takesHandle(m) && s.connects(c, m)
	})
	if connector.Method == nil || len(s.opened) > 0 || s.reaches(c, append(s.setUp(c), s.maker), opensHandle) {
		return made
	}
	s.prelude = append(s.prelude, "var "+variable+" = "+made+";", callOf(variable+"."+connector.Name, s.arguments(connector))+";")
	return variable
}

// inject fills the fields that a container would: a handle, or one that is annotated so, which nothing assigns.
func (s *supplier) inject(c *class, receiver string) (statements []string) {
	for _, member := range s.setUp(c) {
		field, is := member.(*syntax.Variable)
		if !is || clients[field.Type.Name] == nil && !isInjected(field) ||
			slices.ContainsFunc(s.stores[field.Name], func(store use) bool { return slices.Contains(s.lineage(c), store.class) }) {
			continue
		}
		owner, _ := s.fieldOf(c, field.Name)
		if field.Modifiers.Has(syntax.Private) {
			s.expose(field, owner)
		}
		setter := method{&syntax.Method{Params: []*syntax.Variable{field}}, owner}
		statements = append(statements, fmt.Sprintf("%s.%s = %s;", receiver, field.Name, s.argument(setter, 0)))
	}
	return statements
}

// expose makes a private field public in its file's text, since the driver has no reflection as a container does.
func (s *supplier) expose(field *syntax.Variable, owner *class) {
	file := owner.file.Name
	source := cmp.Or(s.edited[file], s.texts[file])
	name := syntax.Offset(source, field.Pos)
	start := strings.LastIndexAny(source[:name], ";{\n") + 1
	if before, after, found := strings.Cut(source[start:name], "private"); found {
		s.edited[file] = source[:start] + before + "public " + after + source[name:] // of the same length, so that no position moves
	} else if s.err == nil {
		s.err = field.Mistake(file, text.M("driver.injected", "name", field.Name))
	}
}

func isAnnotated(header syntax.Header, names ...string) bool {
	return slices.ContainsFunc(header.Annotations, func(a syntax.Annotation) bool {
		return slices.Contains(names, a.Name[strings.LastIndexByte(a.Name, '.')+1:])
	})
}

func calling(name string) func(syntax.Node) bool {
	return func(node syntax.Node) bool {
		call, is := node.(*syntax.Call)
		return is && call.Name == name
	}
}

func isInitializer(m method) bool {
	return len(m.Params) == 0 && (m.Name == "init" || m.Name == "initialize" || m.Name == "afterPropertiesSet" || isAnnotated(m.Header, "PostConstruct"))
}

// setters gives a value to each plain field that the learner's own code leaves to a setter. A handle is a connector's matter.
func (s *supplier) setters(c *class, receiver string, made []syntax.Member) (statements []string) {
	for _, m := range s.callable(c) {
		if len(m.Params) != 1 || len(m.Body().Stmts) != 1 || !strings.HasPrefix(m.Name, "set") || m.Params[0].Type.String() != "String" {
			continue
		}
		name, _ := stored(m.Body().Stmts[0])
		if _, field := s.fieldOf(c, name); field != nil && s.isLeftOpen(field, append(made, m.Method)) && !s.isFilledBy(field, made) && !isInjected(field) {
			statements = append(statements, callOf(receiver+"."+m.Name, s.arguments(m))+";")
		}
	}
	return statements
}

// isLeftOpen reports whether nothing gives a field a value but constructors and some members.
func (p *program) isLeftOpen(field *syntax.Variable, members []syntax.Member) bool {
	return !slices.ContainsFunc(p.fillings(field), func(store use) bool {
		m, is := store.member.(*syntax.Method)
		return !slices.Contains(members, store.member) && (!is || m.Result != nil)
	})
}

func (p *program) isFilledBy(field *syntax.Variable, members []syntax.Member) bool {
	return slices.ContainsFunc(p.fillings(field), func(store use) bool { return slices.Contains(members, store.member) })
}

// fillings are the stores into a field of anything but null.
func (p *program) fillings(field *syntax.Variable) []use {
	return filtered(p.stores[field.Name], func(store use) bool {
		_, meant := p.fieldOf(store.class, field.Name)
		literal, is := store.args[0].(*syntax.Literal)
		return meant == field && isFieldStore(store, field.Name) && (!is || literal.Value != nil)
	})
}

// leavesNull reports whether a constructor leaves out an object that only other constructors supply.
func (p *program) leavesNull(maker method) bool {
	delegates := contains(maker.Method, func(node syntax.Node) bool {
		call, is := node.(*syntax.Delegate)
		return is && !call.Super
	})
	return maker.Result == nil && !delegates && slices.ContainsFunc(maker.class.Members, func(member syntax.Member) bool {
		field, is := member.(*syntax.Variable)
		return is && field.Type.Name == "String" && len(p.fillings(field)) > 0 && p.isLeftOpen(field, nil) && !p.isFilledBy(field, []syntax.Member{maker.Method})
	})
}

func isInjected(field *syntax.Variable) bool {
	return isAnnotated(field.Header, "Autowired", "Resource", "Inject", "Value")
}
