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

var sandboxProject = recipe.Project{Files: []recipe.SourceFile{{Name: "Lock.java", Text: sandboxJava}}, Processes: 2, Nodes: "/locks"}

// To the page's scripts the sandbox is a lesson with no id and no stages, and a variant for each language.
var sandboxes = func() map[string]*lesson.Lesson {
	byLang := map[string]*lesson.Lesson{}
	for _, lang := range text.Languages {
		byLang[lang] = &lesson.Lesson{
			Lang:           lang,
			Title:          text.M("page.sandbox").In(lang),
			Summary:        text.M("page.sandbox.intro").In(lang),
			Variants:       []lesson.Variant{{Name: "recipe", Language: recipe.Starlark, Recipe: sandboxRecipe}, {Name: "java", Language: recipe.Java, Recipe: sandboxProject.Recipe()}},
			DefaultVariant: "recipe",
			Params:         []lesson.Param{},
			Traces:         []lesson.Trace{},
			Stages:         []lesson.Stage{},
			Notes:          map[string]string{},
			Labels:         map[string]string{"recipe": "Starlark", "java": "Java"},
		}
	}
	return byLang
}()

func (s *Site) sandbox(p view.Page, _ *http.Request) (g.Node, int) {
	p.Lesson = sandboxes[p.Lang]
	p.Opening = s.opening(p.Lesson)
	p.Backends = s.backends(p, false)
	if s.config.Servers.sockets[wireBackend] != nil {
		p.Backends = append(p.Backends, s.backend(p, wireBackend, false))
	}
	return view.SandboxPage(p, s.config.Servers.WireAddr()), http.StatusOK
}
