package javatest

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
)

var flowCount = flag.Int("flows", 200, "how many generated programs to compare for their flow")

// flowGrammar makes programs whose only mistakes are of flow. A word in angle brackets is a choice among its list.
var flowGrammar = map[string][]string{
	"program": {
		"void f() throws Parent {\nint a; final int b;\n<block>}",
		"int f() throws Exception {\nint a; final int b;\n<block>}",
		"void f() {\nint a, b;\n<statement><statement>Runnable r = () -> use(a);\n}",
		"void f() throws Exception {\nint a, b;\n<statement><statement>use(a);\n}",
		"final int b;\nSample() throws Exception {\nint a = 0;\n<block>}",
	},
	"block": {"<statement>", "<statement>", "<statement><statement>"},
	"statement": {
		"<simple>", "<simple>", "<simple>", "<simple>", "<simple>", "<simple>",
		"if (<test>) {\n<end>}\n", "if (<test>) {\n<end>} else {\n<end>}\n",
		"while (<test>) {\n<pass>}\n", "do {\n<pass>} while (<test>);\n", "for (;; <effect>) {\n<pass>}\n", "for (int i# : new int[n]) {\n<pass>}\n",
		"out#: while (<test>) {\ntry {\n<block>break out#;\n} finally {\n<end>}\n}\n",
		"switch (n) {\ncase 1:\n<block>break;\ncase 2:\n<block><default>}\n", "switch (n) {\ncase 1 -> {\n<end>}\ndefault -> {\n<end>}\n}\n",
		"try {\n<end>} finally {\n<end>}\n", "try {\n<end>} catch (<caught> e#) {\n<end>}\n",
		"try {\n<end>} catch (<caught> e#) {\n<block>throw e#;\n}\n",
		"try {\n<throws>;\n<block>} catch (<caught> e#) {\n} catch (<caught> x#) {\nthrow x#;\n} finally {\n<block>}\n",
		"try (Resource r# = null) {\n<end>}\n", "synchronized (this) {\n<end>}\n",
	},
	"default": {"", "default:\n<end>"},
	"end":     {"<block>", "<block>", "", "<block>throw new <caught>();\n"},
	"pass":    {"<end>", "<block>break;\n", "if (<test>) continue;\n<block>", "<block>if (<test>) break;\n"},
	"simple":  {"a = 1;\n", "a = 1;\n", "b = 1;\n", "<effect>;\n", "<throws>;\n", "assert <test>;\n"},
	"effect":  {"n++", "n++", "a = 2", "b = 2", "use(a)", "use(b)"},
	"throws":  {"parent()", "child()", "other()"},
	"caught":  {"Parent", "Child", "Other", "Exception", "RuntimeException", "Error"},
	"test": {
		"n > 0", "n > 0", "n > 0", "n > 0", "true", "true", "false", "(a = n) > 0", "(b = n) > 0", "!(<test>)",
		"(<test> && <test>)", "(<test> || <test>)", "(n > 0 ? <test> : <test>)", "switch (n) { case 1 -> <test>; default -> <test>; }",
	},
}

const flowClass = `abstract class Sample {
static class Parent extends Exception {} static class Child extends Parent {} static class Other extends Exception {}
interface Resource extends AutoCloseable { void close() throws Child; }
int n; abstract void use(int value);
abstract void parent() throws Parent; abstract void child() throws Child; abstract void other() throws Other;
%s
}
`

var flowPlaceholder = regexp.MustCompile(`<\w+>|#`)

// expand takes the first choice, which is the simplest, once it is deep. A # becomes a number that keeps names apart.
func expand(random *rand.Rand, rule string, depth int) string {
	choices, number := flowGrammar[rule], fmt.Sprint(random.Uint32())
	if depth > 5 && (rule == "statement" || rule == "test") {
		choices = choices[:1]
	}
	return flowPlaceholder.ReplaceAllStringFunc(choices[random.IntN(len(choices))], func(found string) string {
		if found == "#" {
			return number
		}
		return expand(random, found[1:len(found)-1], depth+1)
	})
}

func TestFlowIsJudgedAsByJavac(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(*sweepSeed, 0))
	sources := make([]string, *flowCount)
	for i := range sources {
		sources[i] = fmt.Sprintf(flowClass, expand(random, "program", 0))
	}
	accepted := 0
	for i, theirs := range javacVerdicts(t, sources) {
		ours := ourVerdict(t, sources[i])
		assert.Equal(t, theirs.line, ours.line, "javac: %v\nours:  %v\n%s", theirs, ours, sources[i])
		if theirs.line == 0 {
			accepted++
		}
	}
	assert.Greater(t, accepted, len(sources)/20, "too few programs are correct")
	t.Logf("%d of %d are correct", accepted, len(sources))
}
