package starlark

import (
	"maps"
	"slices"

	"go.starlark.net/starlark"

	"github.com/zkplayground/zkplayground/internal/base/digest"
)

// call is one call of a built-in function.
type call struct {
	*scope
	caller *starlark.Thread
	name   string
	args   starlark.Tuple
	kwargs []starlark.Tuple
}

type function func(call) (starlark.Value, error)

func (c call) unpack(pairs ...any) error {
	return starlark.UnpackArgs(c.name, c.args, c.kwargs, pairs...)
}

func builtin(name string, fn function) *starlark.Builtin {
	return starlark.NewBuiltin(name,
		func(thread *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
			return fn(call{scope: scopeOf(thread), caller: thread, name: name, args: args, kwargs: kwargs})
		})
}

// opaque is the part of starlark.Value that our objects share. They list no fields, so that the only way to
// read one is to name it.
type opaque struct{}

func (opaque) Freeze()               {}
func (opaque) Truth() starlark.Bool  { return true }
func (opaque) Hash() (uint32, error) { return 0, nil }
func (opaque) AttrNames() []string   { return nil }

// record is an object whose fields never change.
type record struct {
	opaque
	kind   string
	text   string
	fields starlark.StringDict
	hidden func(*digest.Buffer) // adds what its methods remember, if anything
}

func (r *record) Type() string { return r.kind }

func (r *record) String() string {
	if r.text == "" {
		return r.kind
	}
	return r.text
}

func (r *record) Attr(name string) (starlark.Value, error) {
	if value, ok := r.fields[name]; ok {
		return value, nil
	}
	return nil, noField(r.kind, name, r.fields.Keys())
}

func withMethods(kind string, methods map[string]function) *record {
	r := &record{kind: kind, fields: make(starlark.StringDict, len(methods))}
	for name, fn := range methods {
		r.fields[name] = builtin(name, fn).BindReceiver(r)
	}
	return r
}

func sortedKeys[V any](m map[string]V) []string { return slices.Sorted(maps.Keys(m)) }

func stringList(items []string) *starlark.List {
	values := make([]starlark.Value, len(items))
	for i, item := range items {
		values[i] = starlark.String(item)
	}
	return starlark.NewList(values)
}

// textOrNone keeps null data apart from empty data.
func textOrNone(data []byte) starlark.Value {
	if data == nil {
		return starlark.None
	}
	return starlark.String(data)
}

func nameOrNone(name string) starlark.Value {
	if name == "" {
		return starlark.None
	}
	return starlark.String(name)
}

func numberOrNone(n int) starlark.Value {
	if n == 0 {
		return starlark.None
	}
	return starlark.MakeInt(n)
}
