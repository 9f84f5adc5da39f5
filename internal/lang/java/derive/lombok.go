package derive

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/zkplayground/zkplayground/internal/base/text"
	"github.com/zkplayground/zkplayground/internal/lang/java/syntax"
)

// loggers gives the type of the field "log" and the call that makes it, from a class and from a name.
var loggers = []struct{ annotation, pkg, typ, factory, ofClass string }{
	{"Slf4j", "lombok.extern.slf4j", "org.slf4j.Logger", "org.slf4j.LoggerFactory.getLogger", ".class"},
	{"Log4j", "lombok.extern.log4j", "org.apache.log4j.Logger", "org.apache.log4j.Logger.getLogger", ".class"},
	{"Log4j2", "lombok.extern.log4j", "org.apache.logging.log4j.Logger", "org.apache.logging.log4j.LogManager.getLogger", ".class"},
	{"Log", "lombok.extern.java", "java.util.logging.Logger", "java.util.logging.Logger.getLogger", ".class.getName()"},
	{"CommonsLog", "lombok.extern.apachecommons", "org.apache.commons.logging.Log", "org.apache.commons.logging.LogFactory.getLog", ".class"},
}

// unsupportedLombok would add members. Ignoring one would blame the code that uses them.
var unsupportedLombok = []string{"SuperBuilder", "Delegate", "ExtensionMethod", "FieldNameConstants", "StandardException", "Helper"}

// mark finds one of Lombok's annotations.
func (u *unit) mark(header *syntax.Header, name string) *mark {
	if header.Annotations == nil {
		return nil
	}
	return find(u.File, header, name, "lombok", "lombok.experimental")
}

func (c *class) mark(name string) *mark { return c.unit.mark(&c.Header, name) }

// lombok acts in the order that Lombok does, since each step leaves alone what an earlier one has made.
func (c *class) lombok() {
	c.refuseUnsupported()
	for _, method := range c.methods() {
		c.wrapBody(method)
	}
	c.logger()
	c.fieldDefaults()
	c.builders()
	c.fieldMethods()
	if c.Kind == syntax.PlainClass || c.Kind == syntax.Enum {
		c.objectMethods()
		c.constructors()
		c.utility()
	}
}

func (c *class) refuseUnsupported() {
	headers := []*syntax.Header{&c.Header}
	for _, field := range c.fields() {
		headers = append(headers, &field.Header)
	}
	for _, header := range headers {
		for _, name := range unsupportedLombok {
			if m := c.unit.mark(header, name); m != nil && imports(c.unit.File, "lombok") {
				c.unit.fail(m.Pos, text.M("javac.derive.lombok", "name", name))
			}
		}
	}
}

func (c *class) logger() {
	for _, logger := range loggers {
		m := find(c.unit.File, &c.Header, logger.annotation, logger.pkg)
		if m == nil || c.field("log") != nil {
			continue
		}
		topic := c.Name + logger.ofClass
		if word := m.word("topic", ""); word != "" {
			topic = `"` + escaped(word) + `"`
		}
		c.addFirst(m.Pos, "private static final %s log = %s(%s);", logger.typ, logger.factory, topic)
	}
}

func (c *class) field(name string) *syntax.Variable {
	for _, field := range c.fields() {
		if field.Name == name {
			return field
		}
	}
	return nil
}

// properties are the fields that an annotation on the class is about.
func (c *class) properties() []*syntax.Variable { return filtered(c.fields(), isProperty) }

func isProperty(field *syntax.Variable) bool {
	return !field.Modifiers.Has(syntax.Static) && !strings.HasPrefix(field.Name, "$")
}

// access is the modifier that an AccessLevel stands for. Nothing is to be made if it is not wanted.
func (m *mark) access(argument string) (modifier syntax.Modifiers, wanted bool) {
	switch m.constant(argument) {
	case "NONE":
		return 0, false
	case "PACKAGE", "MODULE":
		return 0, true
	case "PROTECTED":
		return syntax.Protected, true
	case "PRIVATE":
		return syntax.Private, true
	}
	return syntax.Public, m != nil
}

func (c *class) fieldDefaults() {
	defaults, value := c.mark("FieldDefaults"), c.mark("Value") != nil
	if defaults == nil && !value {
		return
	}
	var level syntax.Modifiers
	if defaults.argument("level") != nil {
		level, _ = defaults.access("level")
	} else if value {
		level = syntax.Private
	}
	if value && c.mark("NonFinal") == nil {
		c.Modifiers |= syntax.Final
	}
	for _, field := range c.properties() {
		if !field.Modifiers.Has(accessModifiers) && c.unit.mark(&field.Header, "PackagePrivate") == nil {
			field.Modifiers |= level
		}
		if defaults.flag("makeFinal", value) && c.unit.mark(&field.Header, "NonFinal") == nil {
			field.Modifiers |= syntax.Final
		}
	}
}

func (c *class) utility() {
	m := c.mark("UtilityClass")
	if m == nil {
		return
	}
	c.Modifiers |= syntax.Final
	for _, member := range c.Members {
		switch member := member.(type) {
		case *syntax.Variable:
			member.Modifiers |= syntax.Static
		case *syntax.Method:
			member.Modifiers |= syntax.Static
		case *syntax.Class:
			member.Modifiers |= syntax.Static
		}
	}
	c.add(m.Pos, `private %s() {
		throw new java.lang.UnsupportedOperationException("This is a utility class and cannot be instantiated");
	}`, c.Name)
}

// nonNull needs the import, since other libraries have an annotation of that name which does nothing.
func (c *class) nonNull(variable *syntax.Variable) bool {
	m := c.unit.mark(&variable.Header, "NonNull")
	return m != nil && (m.Name != "NonNull" || imports(c.unit.File, "lombok"))
}

func (c *class) nullCheck(variable *syntax.Variable) string {
	if !c.nonNull(variable) || boxes[variable.Type.Name] != "" {
		return ""
	}
	return fmt.Sprintf(`if (%s == null) throw new java.lang.NullPointerException("%[1]s is marked non-null but is null");`, variable.Name)
}

// wrapBody applies @Synchronized, @SneakyThrows and the parameters' @NonNull.
func (c *class) wrapBody(method *syntax.Method) {
	locked, sneaky := c.unit.mark(&method.Header, "Synchronized"), c.unit.mark(&method.Header, "SneakyThrows")
	checks := joined(method.Params, "", c.nullCheck)
	if method.Body == nil || locked == nil && sneaky == nil && checks == "" {
		return
	}
	body := *method.Body()
	var first []syntax.Stmt
	if call := delegation(&body); call != nil {
		first, body.Stmts = []syntax.Stmt{call}, body.Stmts[1:]
	}
	if locked != nil {
		body.Stmts = c.around(body, locked.Pos, "synchronized (%s) {}", c.lock(method, locked))
	}
	if sneaky != nil {
		exceptions := sneaky.classes("value")
		if exceptions == nil || len(exceptions) > maxWrappers {
			exceptions = []string{"java.lang.Throwable"}
		}
		for _, exception := range exceptions {
			body.Stmts = c.around(body, sneaky.Pos, "try {} catch (%s $ex) { throw lombok.Lombok.sneakyThrow($ex); }", exception)
		}
	}
	setBody(method, slices.Concat(first, c.statements(method.Pos, "%s", checks), body.Stmts))
}

// around derives a try or a synchronized statement, and gives it a body.
func (c *class) around(body syntax.Block, at syntax.Pos, format string, args ...any) []syntax.Stmt {
	statements := c.statements(at, format, args...)
	for _, statement := range statements {
		switch statement := statement.(type) {
		case *syntax.Try:
			statement.Body = &body
		case *syntax.Monitor:
			statement.Body = &body
		}
	}
	return statements
}

// lock spells the field that @Synchronized locks, and adds it if it is Lombok's own.
func (c *class) lock(method *syntax.Method, m *mark) string {
	own, static := "$lock", method.Modifiers&syntax.Static
	if static != 0 {
		own = "$LOCK"
	}
	name := cmp.Or(m.word("value", ""), own)
	if name == own && c.field(own) == nil {
		c.addFirst(m.Pos, "private %s final java.lang.Object %s = new java.lang.Object[0];", static, own)
	}
	if static != 0 {
		return c.Name + "." + name
	}
	return "this." + name
}

// cleanUp puts what follows each @Cleanup variable of a block in a try. It begins with the last.
func (c *class) cleanUp(block *syntax.Block) {
	nested := 0
	for i, statement := range slices.Backward(block.Stmts) {
		variable, is := statement.(*syntax.Variable)
		if !is {
			continue
		}
		m := c.unit.mark(&variable.Header, "Cleanup")
		if m == nil {
			continue
		}
		if nested++; nested > maxWrappers {
			c.unit.fail(m.Pos, text.M("javac.syntax.too-deep", "limit", maxWrappers))
			return
		}
		rest := syntax.Block{Pos: m.Pos, Stmts: slices.Clone(block.Stmts[i+1:]), End: block.End}
		block.Stmts = append(block.Stmts[:i+1], c.around(rest, m.Pos, "try {} finally { if (%s != null) %[1]s.%s(); }", variable.Name, m.word("value", "close"))...)
	}
}

// maxWrappers bounds how many derived statements are put around a block.
const maxWrappers = 16

// val makes a local of that type final, and its type inferred.
func (u *unit) val(local *syntax.Variable) {
	if t := local.Type; t != nil && t.Name == "val" && means(u.File, t.String(), "lombok", "val") {
		local.Type = nil
		local.Modifiers |= syntax.Final
	}
}
