package check

import (
	"github.com/zkplayground/zkplayground/internal/base/suggest"
	"github.com/zkplayground/zkplayground/internal/base/text"
	"github.com/zkplayground/zkplayground/internal/lang/java/syntax"
	"github.com/zkplayground/zkplayground/internal/run"
)

// failure unwinds the checker from its first mistake.
type failure struct{ error }

func catch(err *error) {
	switch caught := recover().(type) {
	case nil:
	case failure:
		*err = caught.error
	case *run.Mistake: // from a body of the library's, which is parsed late
		*err = caught
	default:
		panic(caught)
	}
}

func (e *env) fail(at syntax.Node, key string, args ...any) {
	e.failWith(at, text.M(key, args...))
}

func (e *env) failWith(at syntax.Node, cause error) {
	panic(failure{at.At().Mistake(e.file.Name, cause)})
}

// failNear reports a name that was not found, with the nearest of those that would have been.
func (e *env) failNear(at syntax.Node, cause error, name string, candidates []string) {
	if near := suggest.Nearest(name, candidates); near != "" && near != name {
		cause = text.M("typing.near", "cause", cause, "near", near)
	}
	e.failWith(at, cause)
}
