package derive

import (
	"cmp"
	"slices"
	"sort"
	"strings"
	"unicode/utf16"

	"github.com/zkplayground/zkplayground/internal/lang/java/syntax"
)

// Suite is a class with tests for JUnit 3, 4 or 5, or for TestNG.
type Suite struct {
	Class string   // its binary name
	Tests []string // its methods' names, in the order that they run

	framework *framework
	lineage   []*class // the class, and then its superclasses in the program
	tests     []step
}

// step is a method that a framework calls.
type step struct {
	*syntax.Method
	owner *class
	mark  *mark
}

// framework has the names of the annotations. Those of one list run in its order.
type framework struct {
	packages                                          []string
	tests, beforeAll, beforeEach, afterEach, afterAll []string
	disabled, expected, timeout                       string
}

var (
	junit4 = &framework{
		packages: []string{"org.junit"}, tests: []string{"Test"},
		beforeAll: []string{"BeforeClass"}, beforeEach: []string{"Before"}, afterEach: []string{"After"}, afterAll: []string{"AfterClass"},
		disabled: "Ignore", expected: "expected", timeout: "timeout",
	}
	junit5 = &framework{
		packages: []string{"org.junit.jupiter.api", "org.junit.jupiter.params"}, tests: []string{"Test", "RepeatedTest", "ParameterizedTest"},
		beforeAll: []string{"BeforeAll"}, beforeEach: []string{"BeforeEach"}, afterEach: []string{"AfterEach"}, afterAll: []string{"AfterAll"},
		disabled: "Disabled",
	}
	// junit3 has no annotations: these are the methods' names, or how they begin.
	junit3 = &framework{tests: []string{"test"}, beforeEach: []string{"setUp"}, afterEach: []string{"tearDown"}}
	testNG = &framework{
		packages: []string{"org.testng.annotations"}, tests: []string{"Test"},
		beforeAll: []string{"BeforeSuite", "BeforeTest", "BeforeClass"}, beforeEach: []string{"BeforeMethod"},
		afterEach: []string{"AfterMethod"}, afterAll: []string{"AfterClass", "AfterTest", "AfterSuite"},
		disabled: "Ignore", expected: "expectedExceptions", timeout: "timeOut",
	}
)

// maxTests is more than a program can write out. Only classes that inherit tests, again and again, come to it.
const maxTests = 100_000

// Suites lists the classes that have tests, in the order of the source, up to maxTests in all.
func Suites(files []*syntax.File) (suites []*Suite) {
	var classes []*class
	var gather func(c *class)
	gather = func(c *class) {
		classes = append(classes, c)
		for _, nested := range membersOf[*syntax.Class](c.Class) {
			gather(&class{Class: nested, unit: c.unit, outer: c})
		}
	}
	for _, file := range files {
		for _, declared := range file.Classes {
			gather(&class{Class: declared, unit: &unit{File: file}})
		}
	}
	named := map[string][]*class{}
	for _, c := range classes {
		named[c.Name] = append(named[c.Name], c)
	}
	listed := 0
	for _, c := range classes {
		if c.Kind != syntax.PlainClass || c.Modifiers.Has(syntax.Abstract) || listed > maxTests {
			continue
		}
		if suite := newSuite(lineage(c, named)); suite != nil {
			suites, listed = append(suites, suite), listed+len(suite.Tests)
		}
	}
	return suites
}

// maxLineage also ends a cycle of superclasses, which the checker reports.
const maxLineage = 16

func lineage(c *class, named map[string][]*class) []*class {
	line := []*class{c}
	for c.Extends != nil && len(line) < maxLineage && named[c.Extends.Name] != nil {
		candidates, pkg := named[c.Extends.Name], c.unit.Package
		c = candidates[max(0, slices.IndexFunc(candidates, func(other *class) bool { return other.unit.Package == pkg }))]
		line = append(line, c)
	}
	return line
}

func newSuite(lineage []*class) *Suite {
	c := lineage[0]
	for _, f := range likelyFrameworks(lineage) {
		s := &Suite{Class: qualified(c.unit.Package, strings.ReplaceAll(c.nestedName(), ".", "$")), framework: f, lineage: lineage}
		for _, annotation := range f.tests {
			s.tests = append(s.tests, s.steps(annotation, f == junit5)...)
		}
		if s.tests != nil {
			s.orderTests()
			s.Tests = mapped(s.tests, step.name)
			return s
		}
	}
	return nil
}

// likelyFrameworks decides by the imports or, where a paste has none, by the annotations that only one of them has.
func likelyFrameworks(lineage []*class) []*framework {
	if super := lineage[len(lineage)-1].Extends; super != nil && super.Name == "TestCase" {
		return []*framework{junit3}
	}
	all := []*framework{junit4, junit5, testNG}
	for _, c := range lineage {
		for _, f := range slices.Backward(all) {
			if imports(c.unit.File, f.packages[0]) {
				return append([]*framework{f}, all...)
			}
		}
	}
	probe := &Suite{framework: junit5, lineage: lineage}
	if slices.ContainsFunc(slices.Concat(junit5.beforeAll, junit5.beforeEach, junit5.afterEach, junit5.afterAll),
		func(annotation string) bool { return probe.steps(annotation, true) != nil }) {
		return []*framework{junit5}
	}
	return all
}

func (s *Suite) markOf(c *class, header *syntax.Header, name string) *mark {
	return find(c.unit.File, header, name, s.framework.packages...)
}

// role is the annotation that gives a method a part in the tests or, for JUnit 3, a stand-in for one.
func (s *Suite) role(c *class, method *syntax.Method, annotation string) *mark {
	if s.framework != junit3 {
		return s.markOf(c, &method.Header, annotation)
	}
	named := method.Name == annotation
	if annotation == "test" {
		named = strings.HasPrefix(method.Name, annotation) && method.Modifiers.Has(syntax.Public)
	}
	if named && len(method.Params) == 0 && method.Result != nil && method.Result.Name == "void" {
		return &mark{Pos: method.Pos}
	}
	return nil
}

// classMark finds an annotation on the class or on one that it extends.
func (s *Suite) classMark(name string) *mark {
	for _, c := range s.lineage {
		if m := s.markOf(c, &c.Header, name); m != nil {
			return m
		}
	}
	return nil
}

// steps lists the methods with an annotation. A framework's order is arbitrary but fixed, and tests come to rely on it.
func (s *Suite) steps(annotation string, superFirst bool) (steps []step) {
	seen := map[string]bool{}
	for _, c := range s.lineage {
		var own []step
		for _, method := range c.methods() {
			if m := s.role(c, method, annotation); m != nil && !seen[method.Name] {
				own, seen[method.Name] = append(own, step{method, c, m}), true
			}
		}
		sortBy(own, step.name)
		if s.framework != testNG {
			sortBy(own, func(s step) int64 { return int64(hashCode(s.Name)) })
		}
		if superFirst && s.framework == junit4 {
			slices.Reverse(own)
		}
		if superFirst {
			steps = append(own, steps...)
		} else {
			steps = append(steps, own...)
		}
	}
	return steps
}

func (s step) name() string { return s.Name }

func sortBy[K cmp.Ordered](steps []step, key func(step) K) {
	sort.SliceStable(steps, func(i, j int) bool { return key(steps[i]) < key(steps[j]) })
}

func hashCode(name string) (hash int32) {
	for _, unit := range utf16.Encode([]rune(name)) {
		hash = 31*hash + int32(unit)
	}
	return hash
}

func (s *Suite) orderTests() {
	orderer := strings.Join(s.classMark("TestMethodOrder").classes("value"), "")
	var rank func(step) int64
	switch {
	case s.framework == testNG:
		sortBy(s.tests, step.name)
		rank = func(test step) int64 { return test.owner.whole(test.mark.argument("priority"), 0) }
	case s.classMark("FixMethodOrder").constant("value") == "NAME_ASCENDING", strings.HasSuffix(orderer, "MethodName"),
		strings.HasSuffix(orderer, "Alphanumeric"):
		sortBy(s.tests, step.name)
		return
	case strings.HasSuffix(orderer, "OrderAnnotation"):
		rank = func(test step) int64 {
			const unordered = 1<<30 - 1
			return test.owner.whole(s.markOf(test.owner, &test.Header, "Order").argument("value"), unordered)
		}
	default:
		return
	}
	sortBy(s.tests, rank)
}
