package lesson

import (
	"slices"
	"strings"

	"github.com/zkplayground/zkplayground/internal/lang/recipe"
)

// secret is the passages that an exercise's solution has, and its starting code lacks.
type secret struct {
	lesson   string
	passages []string
}

func secretsOf(l *Lesson, stage string) (secrets []secret) {
	for _, form := range l.Forms() {
		s, _ := form.FixStage(stage)
		start, _ := form.Variant(s.Variant)
		solution, _ := form.Variant(s.Solution)
		given, found := passagesOf(start.Recipe), secret{lesson: l.ID}
		for passage := range passagesOf(solution.Recipe) {
			if !given[passage] {
				found.passages = append(found.passages, passage)
			}
		}
		secrets = append(secrets, found)
	}
	return secrets
}

// revealedBy names an exercise of whose secret a lesson's code has more than half, as a copy with a few changes does.
func revealedBy(l *Lesson, secrets []secret) string {
	for _, form := range l.Forms() {
		for _, v := range form.Variants {
			known := passagesOf(v.Recipe, v.Released)
			for _, s := range secrets {
				shared := 0
				for _, passage := range s.passages {
					if known[passage] {
						shared++
					}
				}
				if 2*shared > len(s.passages) {
					return s.lesson
				}
			}
		}
	}
	return ""
}

// passageLines is enough to tell a copy from code that makes the same call.
const passageLines = 3

// passagesOf has every run of so many lines, without layout, imports, comments and bare braces.
func passagesOf(recipes ...string) map[string]bool {
	var lines []string
	for _, code := range recipes {
		if project, err := recipe.ReadProject(code); err == nil {
			code = strings.Join(namesOf(project.Files, func(file recipe.SourceFile) string { return file.Text }), "\n")
		}
		for line := range strings.Lines(code) {
			line = strings.Join(strings.Fields(line), "")
			if len(line) > 2 && !slices.ContainsFunc([]string{"import", "//", "/*", "*", "#"}, func(start string) bool { return strings.HasPrefix(line, start) }) {
				lines = append(lines, line)
			}
		}
	}
	passages := map[string]bool{}
	for end := passageLines; end <= len(lines); end++ {
		passages[strings.Join(lines[end-passageLines:end], "\n")] = true
	}
	return passages
}
