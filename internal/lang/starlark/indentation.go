package starlark

import (
	"regexp"
	"strings"

	"github.com/zkplayground/zkplayground/internal/run"

	"github.com/zkplayground/zkplayground/internal/base/text"
)

// layout matches what decides where a statement starts: strings, comments, continued lines, brackets and line ends.
var layout = regexp.MustCompile(`(?s)"""(?:\\.|[^\\])*?"""|'''(?:\\.|[^\\])*?'''|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'` +
	`|#[^\n]*|\\\n|[()\[\]{}]|\n[ \t]*`)

var plainLineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// mixedIndentation finds the first statement whose nesting depends on how wide a tab is. Starlark takes a tab for
// about eight spaces where most editors show four, so it would run another program than the one that its author sees.
func mixedIndentation(source Source) *run.Mistake {
	if !strings.Contains(source.Text, "\t") {
		return nil
	}
	code := "\n" + plainLineEnds.Replace(source.Text)
	line, brackets := 0, 0
	above, aboveLine := "", 0
	for _, span := range layout.FindAllStringIndex(code, -1) {
		token, rest := code[span[0]:span[1]], code[span[1]:]
		line += strings.Count(token, "\n")
		switch token[0] {
		case '(', '[', '{':
			brackets++
		case ')', ']', '}':
			brackets--
		case '\n':
			if brackets > 0 || rest == "" || rest[0] == '\n' || rest[0] == '#' {
				continue
			}
			indent := token[1:]
			if !strings.HasPrefix(indent, above) && !strings.HasPrefix(above, indent) {
				return &run.Mistake{File: source.Name, Line: line, Column: len(indent) + 1, Cause: text.M("recipe.tabs", "other", aboveLine)}
			}
			above, aboveLine = indent, line
		}
	}
	return nil
}
