package starlark

import (
	"fmt"
	"slices"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"github.com/zkplayground/zkplayground/internal/run"
	"github.com/zkplayground/zkplayground/internal/zk/proto"
)

// statFields are in the order of proto.StatFields.
var statFields = []string{
	"version", "cversion", "aversion", "czxid", "mzxid", "pzxid", "ctime", "mtime",
	"ephemeral_owner", "data_length", "num_children",
}

// stat notes each field that is read, since a search takes Stats for equal that differ only in the others.
type stat struct {
	opaque
	of    proto.Stat
	sight *run.Sight
}

func statValue(s *proto.Stat, sight *run.Sight) starlark.Value {
	if s == nil {
		return starlark.None
	}
	return &stat{of: *s, sight: sight}
}

func (*stat) Type() string { return "Stat" }

func (s *stat) String() string {
	s.sight.Note(run.OfStat(proto.Version))
	return s.shown()
}

// shown is for output, which the recipe cannot read back.
func (s *stat) shown() string { return fmt.Sprintf("Stat(version=%d)", s.of.Version) }

func (s *stat) Attr(name string) (starlark.Value, error) {
	i := slices.Index(statFields, name)
	if i < 0 {
		return nil, noField("Stat", name, statFields)
	}
	s.sight.Note(run.OfStat(1 << i))
	return starlark.MakeInt64(s.of.Numbers()[i]), nil
}

// CompareSameType compares every field, as Java's equals does.
func (s *stat) CompareSameType(op syntax.Token, y starlark.Value, _ int) (bool, error) {
	other, _ := y.(*stat)
	if op != syntax.EQL && op != syntax.NEQ {
		return false, fmt.Errorf("Stat %s Stat not implemented", op) //nolint:staticcheck // as Starlark words it
	}
	// The times follow from the zxids. The rest does not, since one multi can make several nodes.
	s.sight.Note(run.OfStat(proto.WholeStat &^ proto.Times))
	return (s.of == other.of) == (op == syntax.EQL), nil
}
