package derive

import "github.com/zkplayground/zkplayground/internal/lang/java/syntax"

func (c *class) enum() {
	constants := joined(c.Constants, ", ", func(constant *syntax.Constant) string { return constant.Name })
	c.add(c.Pos, `
		public static %[1]s[] values() { return new %[1]s[] {%[2]s}; }
		public static %[1]s valueOf(java.lang.String name) {
			if (name == null) throw new java.lang.NullPointerException("Name is null");
			for (%[1]s constant : values()) if (constant.name().equals(name)) return constant;
			throw new java.lang.IllegalArgumentException("No enum constant %[3]s." + name);
		}`, c.Name, constants, c.canonicalName())
}

// canonicalName is what Class.getCanonicalName gives, as a string shows it.
func (c *class) canonicalName() string {
	for around := c; around != nil; around = around.outer {
		if around.local {
			return "null"
		}
	}
	return qualified(c.unit.Package, c.nestedName())
}

func qualified(pkg, name string) string {
	if pkg == "" {
		return name
	}
	return pkg + "." + name
}
