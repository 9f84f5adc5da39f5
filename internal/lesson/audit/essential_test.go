package audit

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/zkplayground/zkplayground/internal/lang/recipe"
)

func TestStatementsAreTakenOutWhole(t *testing.T) {
	firstLines := func(code, language string) (lines []string) {
		for _, st := range statementsOf(code, language) {
			lines = append(lines, st.firstLine)
		}
		return lines
	}
	inJava := "class A {\n  void f() {\n    if (x) {\n      g(\")\", // (\n        1);\n    }\n    System.out.println();\n  }\n}"
	assert.Equal(t, []string{`g(")", // (`}, firstLines(inJava, recipe.Java))
	inStarlark := "def f(zk):\n    if x:\n        g(1,\n            2)\nnode('/a')"
	assert.Equal(t, []statement{{"g(1,", "def f(zk):\n    if x:\n        pass\nnode('/a')"}}, statementsOf(inStarlark, recipe.Starlark))
}
