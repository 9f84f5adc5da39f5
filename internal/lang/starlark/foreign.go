package starlark

import (
	"slices"

	"go.starlark.net/starlark"

	"github.com/zkplayground/zkplayground/internal/run"
)

// foreign converts a value of a process in another language. See run.Object.
func foreign(value any) starlark.Value {
	switch value := value.(type) {
	case starlark.Value:
		return value
	case bool:
		return starlark.Bool(value)
	case int64:
		return starlark.MakeInt64(value)
	case float64:
		return starlark.Float(value)
	case string:
		return starlark.String(value)
	case run.List:
		return starlark.NewList(allForeign(value))
	case run.Tuple:
		return starlark.Tuple(allForeign(value))
	case run.Map:
		dict := starlark.NewDict(len(value) / 2)
		for entry := range slices.Chunk(allForeign(value), 2) {
			if dict.SetKey(entry[0], entry[1]) != nil {
				_ = dict.SetKey(starlark.String(entry[0].String()), entry[1]) // Java takes a list for a key
			}
		}
		return dict
	case run.Object:
		return foreignState(value)
	default:
		return starlark.None
	}
}

func allForeign(values []any) []starlark.Value {
	converted := make([]starlark.Value, len(values))
	for i, value := range values {
		converted[i] = foreign(value)
	}
	return converted
}

func foreignState(object run.Object) *stateObject {
	state := &stateObject{fields: starlark.StringDict{}, frozen: true}
	for _, member := range object {
		state.fields[member.Name] = foreign(member.Value)
	}
	return state
}
