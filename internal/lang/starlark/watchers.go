package starlark

import (
	"slices"

	"go.starlark.net/starlark"

	"github.com/zkplayground/zkplayground/internal/client"
)

// watchers numbers a process's watchers and callbacks, from 1. Identity is the function object's, as in Java.
type watchers struct {
	functions []starlark.Callable // nil where a number is free
	numbers   map[starlark.Callable]client.Watcher
}

func (w *watchers) number(fn starlark.Callable) client.Watcher {
	if fn == nil || w.numbers[fn] != 0 {
		return w.numbers[fn]
	}
	free := len(w.functions)
	if len(w.numbers) < free {
		free = slices.Index(w.functions, nil)
		w.functions[free] = fn
	} else {
		w.functions = append(w.functions, fn)
	}
	if w.numbers == nil {
		w.numbers = map[starlark.Callable]client.Watcher{}
	}
	w.numbers[fn] = client.Watcher(free + 1)
	return w.numbers[fn]
}

// keepOnly frees the other numbers, so that a loop that makes a watcher each time round comes back to the same state.
func (w *watchers) keepOnly(held []client.Watcher) {
	for fn, number := range w.numbers {
		if !slices.Contains(held, number) {
			w.functions[number-1] = nil
			delete(w.numbers, fn)
		}
	}
	for last := len(w.functions) - 1; last >= 0 && w.functions[last] == nil; last-- {
		w.functions = w.functions[:last]
	}
}
