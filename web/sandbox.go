package web

import (
	_ "embed"
	"net/http"

	g "maragu.dev/gomponents"

	"github.com/zkplayground/zkplayground/internal/base/text"
	"github.com/zkplayground/zkplayground/internal/lang/recipe"
	"github.com/zkplayground/zkplayground/internal/lesson"
	"github.com/zkplayground/zkplayground/web/internal/view"
)

//go:embed sandbox.star
var sandboxRecipe string

//go:embed sandbox.java
var sandboxJava string

//go:embed sandbox.plain.java
var plainJava string

var (
	sandboxes = sandboxesWith(recipe.Project{Files: []recipe.SourceFile{{Name: "Lock.java", Text: sandboxJava}}, Processes: 2, Nodes: "/locks"})
	// plainSandboxes are for a site with exercises, one of which that lock might solve.
	plainSandboxes = sandboxesWith(recipe.Project{Files: []recipe.SourceFile{{Name: "Member.java", Text: plainJava}}, Processes: 2})
)

// To the page's scripts the sandbox is a lesson with no id and no stages, and a variant for each language.
func sandboxesWith(example recipe.Project) map[string]*lesson.Lesson {
	byLang := map[string]*lesson.Lesson{}
	for _, lang := range text.Languages {
		byLang[lang] = &lesson.Lesson{
			Lang:           lang,
			Title:          text.M("page.sandbox").In(lang),
			Summary:        text.M("page.sandbox.intro").In(lang),
			Variants:       []lesson.Variant{{Name: "recipe", Language: recipe.Starlark, Recipe: sandboxRecipe}, {Name: "java", Language: recipe.Java, Recipe: example.Recipe()}},
			DefaultVariant: "recipe",
			Params:         []lesson.Param{},
			Traces:         []lesson.Trace{},
			Stages:         []lesson.Stage{},
			Notes:          map[string]string{},
			Labels:         map[string]string{"recipe": "Starlark", "java": "Java"},
		}
	}
	return byLang
}

func (s *Site) sandbox(p view.Page, _ *http.Request) (g.Node, int) {
	if p.Lesson, p.NoAdvice = sandboxes[p.Lang], s.shelf.Around("").HasExercises(); p.NoAdvice {
		p.Lesson = plainSandboxes[p.Lang]
	}
	p.Opening = s.opening(p.Lesson)
	p.Backends = s.backends(p, false)
	if s.config.Servers.sockets[wireBackend] != nil {
		p.Backends = append(p.Backends, s.backend(p, wireBackend, false))
	}
	return view.SandboxPage(p, s.config.Servers.WireAddr()), http.StatusOK
}
