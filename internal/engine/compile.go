package engine

import (
	"github.com/zkplayground/zkplayground/internal/base/text"
	"github.com/zkplayground/zkplayground/internal/lang/recipe"
	"github.com/zkplayground/zkplayground/internal/run"
)

// The names by which errors call a Setup's Starlark.
const (
	recipeFile = "recipe.star"
	checksFile = "checks.star"
)

// compile gives a Participant only their own client.
func compile(setup Setup) (recipe.Compiled, error) {
	compiled, err := recipe.Compile(recipe.Source{Name: recipeFile, Text: setup.Recipe}, recipe.Context{
		Checks: recipe.Source{Name: checksFile, Text: setup.Checks}, Params: setup.Params,
	})
	switch seat := setup.Participant; {
	case err != nil || seat == nil:
		return compiled, err
	case compiled.Setting().UsesStore:
		return recipe.Compiled{}, &run.Mistake{File: recipeFile, Cause: text.M("room.no-store")}
	default:
		return compiled.Cast(seat.Number, seat.Name), nil
	}
}
