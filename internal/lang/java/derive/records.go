package derive

import (
	"fmt"
	"slices"

	"github.com/zkplayground/zkplayground/internal/base/text"
	"github.com/zkplayground/zkplayground/internal/lang/java/syntax"
)

const accessModifiers = syntax.Public | syntax.Protected | syntax.Private

func (c *class) record() {
	for _, component := range slices.Backward(c.Components) {
		c.addFirst(component.Pos, "private final %s %s;", component.Type, component.Name)
	}
	c.canonicalConstructor()
	c.accessors()
	if !c.declares("toString") {
		c.add(c.Pos, `public final java.lang.String toString() { return "%s[%s]"; }`, c.Name,
			joined(c.Components, ", ", func(v *syntax.Variable) string { return fmt.Sprintf(`%s=" + this.%[1]s + "`, v.Name) }))
	}
	if !c.declares("hashCode") {
		c.add(c.Pos, "public final int hashCode() { int hash = 0; %s return hash; }", joined(c.Components, "", hashComponent))
	}
	if !c.declares("equals", "Object") {
		comparisons := slices.Clone(c.Components)
		slices.Reverse(comparisons) // as the JDK does
		c.add(c.Pos, `public final boolean equals(java.lang.Object o) {
			if (this == o) return true;
			if (!(o instanceof %s)) return false;
			%[1]s other = (%[1]s) o; %s return true;
		}`, c.Name, joined(comparisons, "", func(v *syntax.Variable) string {
			return "if (" + differ(v.Type, "this."+v.Name, "other."+v.Name) + ") return false;"
		}))
	}
}

func hashComponent(component *syntax.Variable) string {
	hasher := "java.util.Objects"
	if box := boxes[component.Type.Name]; box != "" {
		hasher = "java.lang." + box
	}
	return fmt.Sprintf("hash = 31 * hash + %s.hashCode(this.%s);", hasher, component.Name)
}

func (c *class) accessors() {
	written := map[string]bool{}
	for _, method := range c.methods() {
		if len(method.Params) > 0 || !slices.ContainsFunc(c.Components, func(v *syntax.Variable) bool { return v.Name == method.Name }) {
			continue
		}
		written[method.Name] = true
		if method.Modifiers&(syntax.Public|syntax.Static) != syntax.Public || method.Throws != nil {
			c.unit.fail(method.Pos, text.M("javac.derive.accessor", "record", c.Name))
		}
	}
	for _, component := range c.Components {
		if !written[component.Name] {
			c.add(component.Pos, "public %s %s() { return this.%[2]s; }", component.Type, component.Name)
		}
	}
}

func (c *class) canonicalConstructor() {
	canonical := mapped(c.Components, erasure)
	for _, method := range c.methods() {
		switch {
		case method.Result != nil || method.Body == nil:
		case method.Compact:
			c.fillCompact(method)
		case !slices.Equal(mapped(method.Params, erasure), canonical) && !callsThis(method):
			c.unit.fail(method.Pos, text.M("javac.derive.not-canonical"))
		}
	}
	if !c.declares(c.Name, canonical...) {
		access := c.Modifiers & accessModifiers
		if c.outer != nil && c.outer.Kind == syntax.Interface {
			access = syntax.Public
		}
		c.add(c.Pos, "%s %s(%s) { %s }", access, c.Name, joined(c.Components, ", ", parameter), joined(c.Components, "", assignment))
	}
}

// delegation is the call of this or super that begins a body, or nil.
func delegation(body *syntax.Block) *syntax.Delegate {
	if len(body.Stmts) == 0 {
		return nil
	}
	call, _ := body.Stmts[0].(*syntax.Delegate)
	return call
}

func callsThis(constructor *syntax.Method) bool {
	call := delegation(constructor.Body())
	return call != nil && !call.Super
}

func (c *class) fillCompact(constructor *syntax.Method) {
	body := constructor.Body()
	syntax.Inspect(body, func(node syntax.Node) bool {
		switch node := node.(type) {
		case *syntax.Return, *syntax.Delegate:
			c.unit.fail(constructor.Pos, text.M("javac.derive.compact"))
		case *syntax.Assign:
			c.refuseComponent(node.Target)
		case *syntax.Lambda, *syntax.Class:
			return false
		}
		return true
	})
	for _, component := range c.Components {
		param := *component
		constructor.Params = append(constructor.Params, &param)
	}
	// The "if" keeps the assignments reachable after a body that always throws.
	always := &syntax.If{Pos: body.Pos, Cond: &syntax.Literal{Pos: body.Pos, Value: true}, Then: body}
	setBody(constructor, append([]syntax.Stmt{always}, c.statements(constructor.Pos, "%s", joined(c.Components, "", assignment))...))
}

// refuseComponent refuses this.x as what a compact constructor assigns to.
func (c *class) refuseComponent(target syntax.Expr) {
	if field, is := target.(*syntax.Select); is {
		if _, isOwn := field.X.(*syntax.This); isOwn && slices.ContainsFunc(c.Components, func(v *syntax.Variable) bool { return v.Name == field.Name }) {
			c.unit.fail(field.Pos, text.M("javac.flow.final", "name", field.Name))
		}
	}
}
