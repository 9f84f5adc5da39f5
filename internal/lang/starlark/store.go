package starlark

import (
	"strings"

	"go.starlark.net/resolve"
	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"github.com/zkplayground/zkplayground/internal/run"
)

// StoreLine is the first line at which some source uses the store. It is 0 if none does, or if the source has a mistake.
func StoreLine(source Source) (line int) {
	file, err := dialect.Parse(source.Name, strings.TrimPrefix(source.Text, "\ufeff"), 0)
	if err != nil || resolve.File(file, predeclaredWith(nil).Has, starlark.Universe.Has) != nil {
		return 0
	}
	syntax.Walk(file, func(node syntax.Node) bool {
		if name, is := node.(*syntax.Ident); is && line == 0 && name.Name == "store" {
			if binding, bound := name.Binding.(*resolve.Binding); bound && binding.Scope == resolve.Predeclared {
				line = int(name.NamePos.Line)
			}
		}
		return line == 0
	})
	return line
}

func storeObject() starlark.Value {
	return withMethods("store", map[string]function{"get": readStore, "wait": readStore, "set": writeStore, "add": writeStore})
}

func storedValue(stored run.Stored, fallback starlark.Value) starlark.Value {
	values := make([]starlark.Value, len(stored.Values))
	for i, value := range stored.Values {
		values[i] = foreign(value.Native)
	}
	switch {
	case stored.List:
		return starlark.NewList(values)
	case len(values) == 0:
		return fallback
	default:
		return values[0]
	}
}

func readStore(c call) (starlark.Value, error) {
	operation := &run.Operation{Kind: run.Kind("store." + c.name)}
	var fallback starlark.Value = starlark.None
	if err := c.unpack("key", &operation.Name, "default?", &fallback); err != nil {
		return nil, err
	}
	outcome, err := c.perform(operation, nil, fallback)
	if err != nil {
		return nil, err
	}
	return storedValue(*outcome.Stored, fallback), nil
}

func writeStore(c call) (starlark.Value, error) {
	operation := &run.Operation{Kind: run.Kind("store." + c.name)}
	var value, token starlark.Value
	if err := c.unpack("key", &operation.Name, "value", &value, "token??", &token); err != nil {
		return nil, err
	}
	if !isScalar(value) {
		return nil, badArgument("value", value, "scalar")
	}
	operation.Value = &run.Value{Literal: value.String(), Text: plain(value), Native: value}
	if token != nil {
		operation.Token = new(int64)
		if starlark.AsInt(token, operation.Token) != nil {
			return nil, badArgument("token", token, "int")
		}
	}
	outcome, err := c.perform(operation, nil)
	if err == nil && outcome.Stored.Stale {
		return &result{err: "StaleToken"}, nil
	}
	return &result{}, err
}
