package derive

import (
	"fmt"
	"slices"
	"strings"

	"github.com/zkplayground/zkplayground/internal/base/text"
	"github.com/zkplayground/zkplayground/internal/lang/java/syntax"
)

// Driver makes a file with a class whose main runs one of the Tests or, for "", all that are not disabled. It returns
// that class's binary name too. The main reports failures on System.err, and exits with 1 if there were any and else 0.
// The file is complete, and has the name and the positions of the suite's own. An error is a *run.Mistake.
func (s *Suite) Driver(test string) (file *syntax.File, main string, err error) {
	tested := s.lineage[0]
	file = &syntax.File{Name: tested.unit.Name, Package: tested.unit.Package, Imports: tested.unit.Imports}
	name := strings.ReplaceAll(tested.nestedName(), ".", "$") + "$Tests"
	declared := &syntax.Class{Header: syntax.Header{Pos: tested.Pos, Name: name, Modifiers: syntax.Public, Derived: true}}
	file.Classes = []*syntax.Class{declared}
	d := &driver{Suite: s, class: &class{Class: declared, unit: &unit{File: file}}, tested: tested.nestedName()}
	d.shared = s.framework == testNG || s.classMark("TestInstance").constant("value") == "PER_CLASS"
	if tested.outer != nil && !tested.Modifiers.Has(syntax.Static) {
		d.unit.fail(tested.Pos, text.M("javac.derive.inner-tests"))
	}
	d.addMain(filtered(s.tests, func(candidate step) bool { return candidate.Name == test || test == "" && !s.disabled(candidate) }))
	return file, qualified(file.Package, name), d.unit.err
}

func (s *Suite) disabled(test step) bool {
	tested := s.lineage[0]
	return s.markOf(test.owner, &test.Header, s.framework.disabled) != nil || !test.mark.flag("enabled", true) ||
		s.markOf(tested, &tested.Header, s.framework.disabled) != nil
}

// driver is the class that runs a suite, with the help of the library's TestRun.
type driver struct {
	*Suite
	*class
	tested string
	shared bool // one object serves all the tests
}

func (d *driver) addMain(tests []step) {
	var body strings.Builder
	for i, test := range tests {
		fmt.Fprintf(&body, "test%d(run, test);", i)
		d.addTest(i, test)
	}
	object, all := "null", ""
	if d.shared {
		object = "new " + d.tested + "()"
	}
	if len(tests) > 0 {
		all = d.between(d.tested, d.framework.beforeAll, "{"+body.String()+"}", d.framework.afterAll)
	}
	d.add(d.Pos, `public static void main(java.lang.String[] args) {
		playground.internal.TestRun run = new playground.internal.TestRun();
		run.attempt("%s", () -> { %[1]s test = %s; %s });
		run.exit();
	}`, d.tested, object, all)
}

// between spells a statement with what comes before and after. What comes after runs whatever has failed.
func (d *driver) between(name string, before []string, statement string, after []string) string {
	var setUp, tearDown strings.Builder
	for _, annotation := range before {
		for _, method := range d.steps(annotation, true) {
			setUp.WriteString(d.call(method) + ";")
		}
	}
	for _, annotation := range after {
		for _, method := range d.steps(annotation, false) {
			fmt.Fprintf(&tearDown, `run.attempt("%s", () -> %s);`, name, d.call(method))
		}
	}
	if d.framework == junit3 { // which does not tear down what it could not set up
		return fmt.Sprintf(`if (run.attempt("%s", () -> { %s })) { %s %s }`, name, &setUp, statement, &tearDown)
	}
	return fmt.Sprintf(`if (run.attempt("%s", () -> { %s })) %s %s`, name, &setUp, statement, &tearDown)
}

func (d *driver) call(method step) string {
	if (len(method.Params) > 0 || method.Modifiers.Has(syntax.Private)) && d.unit.err == nil {
		d.unit.err = method.Mistake(method.owner.unit.Name, text.M("javac.derive.test-method", "name", method.Name))
	}
	if method.Modifiers.Has(syntax.Static) {
		return d.tested + "." + method.Name + "()"
	}
	return "test." + method.Name + "()"
}

func (d *driver) addTest(number int, test step) {
	action, name := "() -> "+d.call(test), d.tested+"."+test.Name
	if expected := test.mark.classes(d.framework.expected); expected != nil {
		action = fmt.Sprintf("run.expecting(%s, %s)", action, joined(expected, ", ", func(class string) string { return d.visible(class, test) + ".class" }))
	}
	if limit := d.timeLimit(test); limit > 0 {
		action = fmt.Sprintf("run.within(%dL, %s)", limit, action)
	}
	times := test.owner.whole(test.mark.argument("invocationCount"), 1)
	if strings.HasSuffix(test.mark.Name, "RepeatedTest") {
		times = test.owner.whole(test.mark.argument("value"), 1)
	}
	object, at := "new "+d.tested+"()", d.Pos
	if d.shared {
		object = "shared"
	} else if d.framework == junit3 && d.lineage[0].declares(d.lineage[0].Name, "String") {
		object = fmt.Sprintf(`new %s("%s")`, d.tested, test.Name)
	}
	if test.owner.unit.File == d.lineage[0].unit.File {
		at = test.Pos
	}
	d.add(at, `static void test%d(playground.internal.TestRun run, %s shared) {
		for (int i = 0; i < %d; i++) run.attempt("%s", () -> { %[2]s test = %[5]s; %s });
	}`, number, d.tested, times, name, object,
		d.between(name, d.framework.beforeEach, fmt.Sprintf(`run.attempt("%s", %s);`, name, action), d.framework.afterEach))
}

// visible spells, for the driver, a class that a test names.
func (d *driver) visible(name string, test step) string {
	first, _, _ := strings.Cut(name, ".")
	for _, c := range d.lineage {
		if slices.ContainsFunc(membersOf[*syntax.Class](c.Class), func(nested *syntax.Class) bool { return nested.Name == first }) {
			return d.tested + "." + name
		}
	}
	for _, imported := range test.owner.unit.Imports {
		if !imported.Star && strings.HasSuffix(imported.Name, "."+first) {
			return imported.Name + name[len(first):]
		}
	}
	return name
}

var milliseconds = map[string]int64{"MILLISECONDS": 1, "": 1000, "SECONDS": 1000, "MINUTES": 60_000, "HOURS": 3_600_000}

// timeLimit is in milliseconds, and 0 if there is none.
func (d *driver) timeLimit(test step) int64 {
	if m := d.markOf(test.owner, &test.Header, "Timeout"); m != nil {
		return test.owner.whole(m.argument("value"), 0) * milliseconds[m.constant("unit")]
	}
	return test.owner.whole(test.mark.argument(d.framework.timeout), 0)
}
