package recipe

import (
	"go.starlark.net/starlark"

	"github.com/zkplayground/zkplayground/internal/base/digest"
	"github.com/zkplayground/zkplayground/internal/base/text"
)

// stateObject is the recipe's state, which a client's threads share.
type stateObject struct {
	opaque
	fields starlark.StringDict
	frozen bool
}

func (*stateObject) Type() string   { return "state" }
func (*stateObject) String() string { return "state" }

func (s *stateObject) Freeze() {
	if !s.frozen {
		s.frozen = true
		s.fields.Freeze()
	}
}

func (s *stateObject) Attr(name string) (starlark.Value, error) {
	if value, ok := s.fields[name]; ok {
		return value, nil
	}
	// getattr and hasattr understand this type of error.
	return nil, starlark.NoSuchAttrError(text.M("recipe.unset-state", "name", name).Error())
}

func (s *stateObject) SetField(name string, value starlark.Value) error {
	if s.frozen {
		return text.M("recipe.frozen-state")
	}
	if s.fields == nil {
		s.fields = starlark.StringDict{}
	}
	s.fields[name] = value
	return nil
}

// State is a frozen copy of a client's state object, which is all that checks can see of its code.
type State struct {
	object *stateObject
	Sum    digest.Sum
}

// maxStateValues also stops the copy of a list that contains itself.
const maxStateValues = 20_000

// State implements Runner.
func (p *Process) State() (*State, error) {
	if p.frozen != nil {
		return p.frozen, nil
	}
	c := copier{program: p.program, room: maxStateValues}
	object := &stateObject{fields: starlark.StringDict{}}
	for _, name := range p.shared.fields.Keys() {
		c.digest.String(name)
		object.fields[name] = c.copy(p.shared.fields[name])
	}
	if c.room < 0 {
		return nil, &Error{File: p.program.code.Filename(), Limit: true, Cause: text.M("recipe.big-state", "limit", maxStateValues)}
	}
	object.Freeze()
	p.frozen = &State{object: object, Sum: c.digest.Sum()}
	return p.frozen, nil
}

type copier struct {
	program *Program
	room    int
	digest  digest.Buffer
}

// copy keeps data, and turns anything else, such as a latch or a function, into its text.
func (c *copier) copy(value starlark.Value) starlark.Value {
	if c.room--; c.room < 0 {
		return starlark.None
	}
	c.digest.String(value.Type())
	switch value := value.(type) {
	case *starlark.List:
		return starlark.NewList(c.copyAll(value))
	case starlark.Tuple:
		return starlark.Tuple(c.copyAll(value))
	case *starlark.Set:
		set := starlark.NewSet(value.Len())
		for _, item := range c.copyAll(value) {
			_ = set.Insert(item) // it came from a set, so it can be hashed
		}
		return set
	case *starlark.Dict:
		dict := starlark.NewDict(value.Len())
		c.digest.Len(value.Len())
		for _, item := range value.Items() {
			_ = dict.SetKey(c.copy(item[0]), c.copy(item[1]))
		}
		return dict
	case *stat:
		c.program.digestStat(&c.digest, &value.of)
		return &stat{of: value.of}
	}
	written, isString := starlark.AsString(value)
	if !isString {
		written = value.String()
	}
	c.digest.String(written)
	if isScalar(value) {
		return value
	}
	return starlark.String(written)
}

func (c *copier) copyAll(values starlark.Sequence) []starlark.Value {
	c.digest.Len(values.Len())
	copies := make([]starlark.Value, 0, values.Len())
	for value := range starlark.Elements(values) {
		if c.room >= 0 {
			copies = append(copies, c.copy(value))
		}
	}
	return copies
}

func isScalar(value starlark.Value) bool {
	switch value.(type) {
	case starlark.NoneType, starlark.Bool, starlark.Int, starlark.Float, starlark.String, starlark.Bytes:
		return true
	default:
		return false
	}
}
