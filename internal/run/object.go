package run

import (
	"math"

	"github.com/zkplayground/zkplayground/internal/base/digest"
)

// Object is a State made of plain data, for checks that are in another language than the process. It is never changed.
// A value is nil, a bool, an int64, a float64, a string, a List, a Tuple, a Map or an Object.
type Object []Member

// Member is a field of an Object.
type Member struct {
	Name  string
	Value any
}

// List is an array or a collection.
type List []any

// Tuple is a record.
type Tuple []any

// Map has keys and values in turn.
type Map []any

// Digest implements State.
func (o Object) Digest(Aspects) digest.Sum { return sumOf(o) }

// Changes is the places of the fields in which two objects differ.
func (o Object) Changes(other Object) (changed Places) {
	balance := map[digest.Sum]string{}
	for _, members := range [...]Object{o, other} {
		for i, member := range members {
			sum := sumOf(members[i : i+1])
			if _, inBoth := balance[sum]; inBoth {
				delete(balance, sum)
			} else {
				balance[sum] = member.Name
			}
		}
	}
	for _, name := range balance {
		changed |= Field(name)
	}
	return changed
}

func sumOf(o Object) digest.Sum {
	b := digest.Borrow()
	digestValue(b, o)
	return b.Finish()
}

func digestValue(b *digest.Buffer, value any) {
	all := func(kind string, items []any) {
		b.String(kind)
		b.Len(len(items))
		for _, item := range items {
			digestValue(b, item)
		}
	}
	switch value := value.(type) {
	case nil:
		b.String("nil")
	case bool:
		b.String("bool")
		b.Bool(value)
	case int64:
		b.String("int")
		b.Int(value)
	case float64:
		b.String("float")
		b.Int(int64(math.Float64bits(value))) //nolint:gosec // only the bits matter
	case string:
		b.String("string", value)
	case List:
		all("list", value)
	case Tuple:
		all("tuple", value)
	case Map:
		all("map", value)
	case Object:
		b.String("object")
		b.Len(len(value))
		for _, member := range value {
			b.String(member.Name)
			digestValue(b, member.Value)
		}
	}
}
