package run

import (
	"slices"
	"strings"

	"github.com/zkplayground/zkplayground/internal/base/digest"
)

// Value is a string, a number or the like.
type Value struct {
	Literal string // as code would write it: equal only for equal values
	Text    string // as it is printed
	Native  any    // the language's own form
}

// Store is the database outside ZooKeeper that all clients share. It is never changed: apply returns a new one.
type Store []Entry

// Entry is a key of the Store.
type Entry struct {
	Key string
	Stored

	fenced bool
	token  int64
}

// Stored is what a key holds, or the refusal of a write.
type Stored struct {
	Values []Value // none for a key that has not been written
	List   bool
	Stale  bool
}

func (s *Stored) digest(b *digest.Buffer) {
	b.Bool(s.List, s.Stale)
	b.Len(len(s.Values))
	for _, value := range s.Values {
		b.String(value.Literal)
	}
}

func (s Store) find(key string) (int, bool) {
	return slices.BinarySearchFunc(s, key, func(e Entry, key string) int { return strings.Compare(e.Key, key) })
}

// Get reads a key.
func (s Store) Get(key string) Stored {
	if i, found := s.find(key); found {
		return s[i].Stored
	}
	return Stored{}
}

func (s Store) apply(operation *Operation) (Store, Stored) {
	if operation.Value == nil {
		return s, s.Get(operation.Name)
	}
	entries := slices.Clone(s)
	i, found := s.find(operation.Name)
	if !found {
		entries = slices.Insert(entries, i, Entry{Key: operation.Name})
	}
	e := &entries[i]
	if operation.Token != nil {
		if e.fenced && *operation.Token < e.token {
			return s, Stored{Stale: true}
		}
		e.fenced, e.token = true, *operation.Token
	}
	if operation.Kind != StoreAdd || !e.List {
		e.Values = nil
	}
	e.Values, e.List = append(slices.Clip(e.Values), *operation.Value), operation.Kind == StoreAdd
	return entries, Stored{}
}

func (s Store) digest(b *digest.Buffer) {
	b.Len(len(s))
	for i := range s {
		b.String(s[i].Key)
		s[i].digest(b)
		b.Bool(s[i].fenced)
		b.Int(s[i].token)
	}
}
