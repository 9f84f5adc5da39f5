package recipe

import (
	"reflect"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/zkplayground/zkplayground/internal/backend"
	"github.com/zkplayground/zkplayground/internal/zk/proto"
)

func TestACheckIsRunAgainWhenAnythingThatItReadsDiffers(t *testing.T) {
	program, err := Compile(Source{Text: `always("c", lambda w: w.owner("/") != "X" and w.stat("/").cversion >= 0)`}, Source{}, nil)
	require.NoError(t, err)
	memo, check := NewMemo(program), program.Checks[0]
	newWorld := func() *World {
		snapshot := backend.Snapshot{Nodes: []backend.Node{{Path: "/"}}, Members: []backend.Member{{Role: backend.Leader}}}
		return &World{Snapshot: snapshot, Clients: []ClientView{{}}, Owner: func(int64) string { return "" }, Memo: memo}
	}
	_, _, err = check.Failed(newWorld())
	require.NoError(t, err)
	require.True(t, memo.hasPassed(check, newWorld()))

	changes := map[string]func(*World){
		"path":   func(w *World) { w.Snapshot.Nodes[0].Path = "/a" },
		"data":   func(w *World) { w.Snapshot.Nodes[0].Data = []byte{} },
		"stat":   func(w *World) { w.Snapshot.Nodes[0].Stat = proto.Stat{Cversion: 1} },
		"owner":  func(w *World) { w.Owner = func(int64) string { return "X" } },
		"leader": func(w *World) { w.Snapshot.Members[0].Role = backend.Looking },
		"store":  func(w *World) { w.Store = Store{[]entry{{key: "k", value: textOrNone(nil)}}} },
	}
	others := []any{true, 1, int64(1), "x", []string{"x"}, &State{}}
	for field := range reflect.TypeFor[ClientView]().Fields() {
		if field.Name == "Name" || field.Name == "Process" { // the program fixes these
			continue
		}
		changes[field.Name] = func(w *World) {
			for _, other := range others {
				if reflect.TypeOf(other) == field.Type {
					reflect.ValueOf(&w.Clients[0]).Elem().FieldByIndex(field.Index).Set(reflect.ValueOf(other))
				}
			}
		}
	}
	for name, change := range changes {
		world := newWorld()
		change(world)
		assert.False(t, memo.hasPassed(check, world), name)
	}
}
