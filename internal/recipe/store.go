package recipe

import (
	"slices"
	"strings"

	"go.starlark.net/starlark"

	"github.com/zkplayground/zkplayground/internal/base/digest"
)

// Store is the database outside ZooKeeper that all clients share. It is never changed: Apply returns a new one.
type Store struct{ entries []entry }

type entry struct {
	key    string
	value  starlark.Value // a scalar, or a Tuple for a list
	fenced bool
	token  int64
}

// Stored is the result of an operation on the store.
type Stored struct {
	value starlark.Value
	Stale bool
}

// Text is the value that was read, or "" for none.
func (s Stored) Text() string {
	if s.value == nil {
		return ""
	}
	return show(thawed(s.value))
}

func (s Store) find(key string) (int, bool) {
	return slices.BinarySearchFunc(s.entries, key, func(e entry, key string) int { return strings.Compare(e.key, key) })
}

func (s Store) get(key string) starlark.Value {
	if i, found := s.find(key); found {
		return s.entries[i].value
	}
	return nil
}

// Has reports whether a key has been written.
func (s Store) Has(key string) bool { return s.get(key) != nil }

// Apply carries out one of the Store… operations.
func (s Store) Apply(operation *Operation) (Store, Stored) {
	if operation.Kind == StoreGet || operation.Kind == StoreWait {
		return s, Stored{value: s.get(operation.Name)}
	}
	entries := slices.Clone(s.entries)
	i, found := s.find(operation.Name)
	if !found {
		entries = slices.Insert(entries, i, entry{key: operation.Name})
	}
	e := &entries[i]
	if operation.token != nil {
		if e.fenced && *operation.token < e.token {
			return s, Stored{Stale: true}
		}
		e.fenced, e.token = true, *operation.token
	}
	if operation.Kind == StoreAdd {
		list, _ := e.value.(starlark.Tuple)
		e.value = append(slices.Clip(list), operation.value)
	} else {
		e.value = operation.value
	}
	return Store{entries}, Stored{}
}

// Digest adds the store's contents.
func (s Store) Digest(b *digest.Buffer) {
	b.Len(len(s.entries))
	for _, e := range s.entries {
		b.String(e.key, e.value.String())
		b.Bool(e.fenced)
		b.Int(e.token)
	}
}

// Each visits the keys in order, with the text of their values.
func (s Store) Each(visit func(key string, values []string)) {
	for _, e := range s.entries {
		list, isList := e.value.(starlark.Tuple)
		if !isList {
			list = starlark.Tuple{e.value}
		}
		values := make([]string, len(list))
		for i, value := range list {
			values[i] = plain(value)
		}
		visit(e.key, values)
	}
}

// Arguments is what a store operation was called with. The token's value is left out, since it is often a zxid.
func (o *Operation) Arguments() string {
	arguments := starlark.String(o.Name).String()
	if o.value != nil {
		arguments += ", " + show(o.value)
	}
	if o.token != nil {
		arguments += ", token"
	}
	return arguments
}

func thawed(value starlark.Value) starlark.Value {
	if list, ok := value.(starlark.Tuple); ok {
		return starlark.NewList(slices.Clone(list))
	}
	return value
}

func storeObject() starlark.Value {
	return withMethods("store", map[string]function{"get": readStore, "wait": readStore, "set": writeStore, "add": writeStore})
}

func readStore(c call) (starlark.Value, error) {
	operation := &Operation{Kind: Kind("store." + c.name)}
	var fallback starlark.Value = starlark.None
	if err := c.unpack("key", &operation.Name, "default?", &fallback); err != nil {
		return nil, err
	}
	input, err := c.perform(operation, nil)
	if input.Stored.value == nil {
		return fallback, err
	}
	return thawed(input.Stored.value), err
}

func writeStore(c call) (starlark.Value, error) {
	operation := &Operation{Kind: Kind("store." + c.name)}
	var token starlark.Value
	if err := c.unpack("key", &operation.Name, "value", &operation.value, "token??", &token); err != nil {
		return nil, err
	}
	if !isScalar(operation.value) {
		return nil, badArgument("value", operation.value, "scalar")
	}
	if token != nil {
		operation.token = new(int64)
		if starlark.AsInt(token, operation.token) != nil {
			return nil, badArgument("token", token, "int")
		}
	}
	input, err := c.perform(operation, nil)
	outcome := &result{}
	if input.Stored.Stale {
		outcome.err = "StaleToken"
	}
	return outcome, err
}
