package starlark

import (
	"fmt"
	"maps"
	"slices"

	"go.starlark.net/starlark"

	"github.com/zkplayground/zkplayground/internal/base/text"
	"github.com/zkplayground/zkplayground/internal/run"
)

// Facts is a checks.star whose world is plain data, as that of a run without clients' code is.
type Facts struct{ judges []judge }

// Object is a value with named fields. A field is nil, a bool, an int, a string, an Object, a slice of one of those
// three, a map[int]Object, or a func() any that is called when the field is read.
type Object struct {
	Kind   string
	Fields map[string]any
}

// CompileFacts reads a file that declares only facts. Its errors are of type *run.Mistake.
func CompileFacts(checks Source) (*Facts, error) {
	p := newProgram(nil)
	if _, err := p.declare(checks, true); err != nil {
		return nil, err
	}
	if len(p.setting.Checks)+len(p.setting.Panels) > 0 {
		return nil, &run.Mistake{File: checks.Name, Cause: text.M("zab.only-facts")}
	}
	return &Facts{p.facts}, nil
}

// Of works each fact out, as str() would write it.
func (f *Facts) Of(world Object) (map[string]string, error) {
	values, argument := map[string]string{}, valueOf(world)
	for _, j := range f.judges {
		answer, err := j.call(argument)
		if err != nil {
			return values, err
		}
		values[j.name] = plain(answer)
	}
	return values, nil
}

type objectValue struct {
	opaque
	Object
	read starlark.StringDict
}

func (o *objectValue) Type() string   { return o.Kind }
func (o *objectValue) String() string { return o.Kind }

func (o *objectValue) Attr(name string) (starlark.Value, error) {
	field, known := o.Fields[name]
	if !known {
		return nil, noField(o.Kind, name, sortedKeys(o.Fields))
	}
	if o.read[name] == nil {
		o.read[name] = valueOf(field)
		o.read[name].Freeze() // the next fact gets the same one
	}
	return o.read[name], nil
}

func valueOf(data any) starlark.Value {
	switch data := data.(type) {
	case nil:
		return starlark.None
	case bool:
		return starlark.Bool(data)
	case int:
		return starlark.MakeInt(data)
	case string:
		return starlark.String(data)
	case Object:
		return &objectValue{Object: data, read: starlark.StringDict{}}
	case []int:
		return listOfData(data)
	case []string:
		return listOfData(data)
	case []Object:
		return listOfData(data)
	case map[int]Object:
		dict := starlark.NewDict(len(data))
		for _, key := range slices.Sorted(maps.Keys(data)) {
			_ = dict.SetKey(starlark.MakeInt(key), valueOf(data[key]))
		}
		return dict
	case func() any:
		return valueOf(data())
	}
	panic(fmt.Sprintf("an Object cannot hold a %T", data))
}

func listOfData[T any](items []T) *starlark.List {
	values := make([]starlark.Value, len(items))
	for i, item := range items {
		values[i] = valueOf(item)
	}
	return starlark.NewList(values)
}
