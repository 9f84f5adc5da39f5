package recipe

import (
	"cmp"
	"reflect"
	"slices"

	"github.com/zkplayground/zkplayground/internal/base/text"
	"github.com/zkplayground/zkplayground/internal/lang/starlark"
	"github.com/zkplayground/zkplayground/internal/run"
)

// overruled compares what a recipe declares with a lesson's setting. More clients than it declares need no word,
// since a verdict counts them.
func overruled(declared *run.Setting, lesson *starlark.Program) (notes []text.Message) {
	setting := lesson.Setting()
	var strangers, processes bool
	servers := declared.Members != setting.Members || declared.ReadOnly != setting.ReadOnly
	for _, c := range declared.Clients {
		i := slices.IndexFunc(setting.Clients, func(own run.Client) bool { return own.Name == c.Name })
		if i < 0 {
			strangers = true
			continue
		}
		own := setting.Clients[i]
		processes = processes || cmp.Or(c.Process, c.Name) != cmp.Or(own.Process, own.Name)
		servers = servers || !slices.Equal(c.Members, own.Members)
	}
	note := func(differs bool, what string) {
		if differs {
			notes = append(notes, text.M("setting.overruled", "what", text.M("setting.what."+what)))
		}
	}
	note(strangers, "clients")
	note(processes, "processes")
	note(servers, "servers")
	note(!reflect.DeepEqual(declared.Nodes, setting.Nodes), "nodes")
	for _, name := range lesson.Scripted() {
		notes = append(notes, text.M("setting.scripted", "name", name))
	}
	return notes
}
