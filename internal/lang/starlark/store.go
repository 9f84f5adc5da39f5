package starlark

import (
	"go.starlark.net/starlark"

	"github.com/zkplayground/zkplayground/internal/run"
)

// StoreLine is the first line at which some source uses the store. It is 0 if none does, or if the source has a mistake.
func StoreLine(source Source) (line int) {
	for _, statement := range statementsOf(source) {
		if line = lineUsing(statement, "store"); line > 0 {
			break
		}
	}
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
