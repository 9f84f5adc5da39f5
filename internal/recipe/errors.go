package recipe

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"go.starlark.net/resolve"
	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"github.com/zkplayground/zkplayground/internal/base/suggest"
	"github.com/zkplayground/zkplayground/internal/base/text"
)

// Error is a mistake at a place in a file. Line is 0 if it concerns the whole file.
type Error struct {
	File         string
	Line, Column int
	Cause        error
	// Limit says that the recipe ran away, which ends the run and not just one thread.
	Limit bool
}

// In returns the message in a language, after its position.
func (e *Error) In(lang string) string {
	if e.Line == 0 {
		return e.File + ": " + text.Explain(e.Cause, lang)
	}
	return fmt.Sprintf("%s:%d:%d: %s", e.File, e.Line, e.Column, text.Explain(e.Cause, lang))
}

func (e *Error) Error() string { return e.In(text.English) }

func (e *Error) Unwrap() error { return e.Cause }

func errorAt(position syntax.Position, cause error) *Error {
	return &Error{File: position.Filename(), Line: int(position.Line), Column: int(position.Col), Cause: cause}
}

func syntaxError(file string, err error, names []string) error {
	var scanned syntax.Error
	var resolved resolve.ErrorList
	switch {
	case errors.As(err, &scanned):
		return errorAt(scanned.Pos, scanCause(scanned.Msg))
	case !errors.As(err, &resolved):
		return &Error{File: file, Cause: err}
	}
	first := resolved[0]
	rest, undefined := strings.CutPrefix(first.Msg, "undefined: ")
	if !undefined {
		return errorAt(first.Pos, text.M("recipe.syntax", "cause", first.Msg))
	}
	name, _, _ := strings.Cut(rest, " ")
	others := slices.DeleteFunc(names, func(other string) bool { return other == name })
	if near := suggest.Nearest(name, slices.Concat(predeclaredNames(), starlark.Universe.Keys(), others)); near != "" {
		return errorAt(first.Pos, text.M("recipe.undefined-near", "name", name, "near", near))
	}
	return errorAt(first.Pos, text.M("recipe.undefined", "name", name))
}

func runtimeError(thread *starlark.Thread, err error) *Error {
	failure := &Error{Cause: err}
	if eval, ok := errors.AsType[*starlark.EvalError](err); ok {
		failure.Cause = inPlainWords(eval)
		for _, frame := range eval.CallStack {
			if frame.Pos.Line > 0 {
				failure = errorAt(frame.Pos, failure.Cause)
			}
		}
	}
	if passed := scopeOf(thread).passed; passed != nil {
		failure.Cause, failure.Limit = passed, true
	}
	return failure
}

func inPlainWords(eval *starlark.EvalError) error {
	var ours text.Message
	switch {
	case errors.As(eval, &ours):
		return ours
	case strings.HasSuffix(eval.Msg, "during iteration"):
		return text.M("recipe.changed-in-loop")
	case strings.HasPrefix(eval.Msg, "local variable ") && strings.HasSuffix(eval.Msg, "referenced before assignment"):
		return text.M("recipe.unassigned", "name", strings.Fields(eval.Msg)[2])
	default:
		return errors.New(text.Shorten(strings.TrimPrefix(eval.Msg, "fail: "), maxSaid))
	}
}

func noField(owner, name string, fields []string) error {
	if near := suggest.Nearest(name, fields); near != "" {
		return text.M("recipe.no-field-near", "owner", owner, "name", name, "near", near)
	}
	return text.M("recipe.no-field", "owner", owner, "name", name)
}

func badArgument(name string, value starlark.Value, want string) error {
	return text.M("recipe.argument", "name", name, "value", show(value), "want", text.M("recipe.want."+want))
}
