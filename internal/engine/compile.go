package engine

import (
	"github.com/zkplayground/zkplayground/internal/base/text"
	"github.com/zkplayground/zkplayground/internal/lang/starlark"
	"github.com/zkplayground/zkplayground/internal/run"
)

// The names by which errors call a Setup's Starlark.
const (
	recipeFile = "recipe.star"
	checksFile = "checks.star"
)

// compiled is a Setup's recipe. For a Participant it has only their own client.
type compiled struct {
	run.Program
	drivers *Drivers // may come with an error
}

func compile(setup Setup) (compiled, error) {
	seat := setup.Participant
	if isProject(setup.Recipe) {
		program, drivers, err := compileProject(setup.Recipe)
		if err != nil {
			return compiled{drivers: drivers}, err
		} else if seat != nil {
			program = program.Cast(seat.Number, seat.Name)
		}
		return compiled{program, drivers}, nil
	}
	program, err := starlark.Compile(starlark.Source{Name: recipeFile, Text: setup.Recipe}, starlark.Source{Name: checksFile, Text: setup.Checks}, setup.Params)
	switch {
	case err != nil:
		return compiled{}, err
	case seat == nil:
		return compiled{Program: program}, nil
	case program.UsesStore():
		return compiled{}, &run.Mistake{File: recipeFile, Cause: text.M("room.no-store")}
	}
	return compiled{Program: program.Cast(seat.Number, seat.Name)}, nil
}
