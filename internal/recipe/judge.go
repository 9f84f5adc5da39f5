package recipe

import (
	"slices"

	"go.starlark.net/starlark"

	"github.com/zkplayground/zkplayground/internal/base/text"
	"github.com/zkplayground/zkplayground/internal/show/frame"
)

// The names of the built-in checks.
const (
	Exclusive = "exclusive"
	Progress  = "progress"
	NoError   = "no-error"
)

// judge is a named function of the world. An error in it is a mistake in the file, not a failed check.
type judge struct {
	Name    string
	program *Program
	fn      starlark.Callable
}

// Check is declared by always or at_end.
type Check struct {
	judge
	AtEnd bool
}

// Fact is declared by fact.
type Fact struct{ judge }

// Panel is declared by panel.
type Panel struct {
	judge
	Columns []string
}

func (j judge) ask(world *World) (answer starlark.Value, err error) {
	thread := newThread(&scope{program: j.program})
	metered(thread, func() { answer, err = starlark.Call(thread, j.fn, starlark.Tuple{worldValue{World: world}}, nil) })
	if err != nil {
		return nil, runtimeError(thread, err)
	}
	return answer, nil
}

// Failed runs the check. The message may be empty.
func (c Check) Failed(world *World) (failed bool, message string, err error) {
	if world.Memo.hasPassed(c, world) {
		return false, "", nil
	}
	answer, err := c.ask(world)
	if written, ok := answer.(starlark.String); ok && written != "" {
		return true, plain(written), nil
	}
	if err != nil || answer == starlark.False {
		return err == nil, "", err
	}
	world.Memo.notePassed(c, world)
	return false, "", nil
}

// Value works the fact out, as str() would write it.
func (f Fact) Value(world *World) (string, error) {
	answer, err := f.ask(world)
	if err != nil {
		return "", err
	}
	return plain(answer), nil
}

// Rows works the panel out. One that answers None is not shown.
func (p Panel) Rows(world *World) (rows []frame.Row, shown bool, err error) {
	answer, err := p.ask(world)
	if err != nil || answer == starlark.None {
		return nil, false, err
	}
	rows, err = p.rowsOf(answer)
	return rows, err == nil, err
}

func (p Panel) rowsOf(answer starlark.Value) ([]frame.Row, error) {
	list, ok := answer.(*starlark.List)
	if !ok {
		return nil, p.misshapen()
	}
	var rows []frame.Row
	for item := range list.Elements() {
		pair, ok := item.(starlark.Tuple)
		if !ok || len(pair) != 2 {
			return nil, p.misshapen()
		}
		cells, ok := pair[1].(*starlark.List)
		if !ok {
			return nil, p.misshapen()
		}
		row := frame.Row{Label: plain(pair[0])}
		for cell := range cells.Elements() {
			row.Cells = append(row.Cells, cellOf(cell))
		}
		rows = append(rows, row)
	}
	return rows, nil
}

func cellOf(value starlark.Value) frame.Cell {
	if pair, ok := value.(starlark.Tuple); ok && len(pair) == 2 {
		tone := frame.Tone(plain(pair[1]))
		if !slices.Contains([]frame.Tone{frame.Good, frame.Bad, frame.Warn, frame.Muted}, tone) {
			tone = ""
		}
		return frame.Cell{Text: plain(pair[0]), Tone: tone}
	}
	return frame.Cell{Text: plain(value)}
}

func (p Panel) misshapen() error {
	cause := text.M("recipe.panel-shape", "name", p.Name)
	if fn, ok := p.fn.(*starlark.Function); ok {
		return errorAt(fn.Position(), cause)
	}
	return &Error{File: p.program.code.Filename(), Cause: cause}
}

func declareJudge(c call, more ...any) (j judge, counts bool, err error) {
	if counts, err = c.counts(true); !counts {
		return j, false, err
	}
	j.program = c.program
	err = c.unpack(append([]any{"name", &j.Name, "fn", &j.fn}, more...)...)
	return j, err == nil, err
}

func declareCheck(c call) (starlark.Value, error) {
	j, counts, err := declareJudge(c)
	if !counts {
		return starlark.None, err
	}
	p := c.program
	if slices.Contains([]string{Exclusive, Progress, NoError}, j.Name) ||
		slices.ContainsFunc(p.Checks, func(other Check) bool { return other.Name == j.Name }) {
		return nil, text.M("recipe.twice", "name", j.Name)
	}
	p.Checks = append(p.Checks, Check{judge: j, AtEnd: c.name == "at_end"})
	return starlark.None, nil
}

func declareFact(c call) (starlark.Value, error) {
	j, counts, err := declareJudge(c)
	if counts {
		c.program.Facts = append(c.program.Facts, Fact{j})
	}
	return starlark.None, err
}

func declarePanel(c call) (starlark.Value, error) {
	columns := starlark.NewList(nil)
	j, counts, err := declareJudge(c, "columns??", &columns)
	if counts {
		panel := Panel{judge: j}
		for column := range columns.Elements() {
			panel.Columns = append(panel.Columns, plain(column))
		}
		c.program.Panels = append(c.program.Panels, panel)
	}
	return starlark.None, err
}

// freezeJudges keeps a check from remembering anything, which would make it depend on the order of a search.
func (p *Program) freezeJudges() {
	for _, check := range p.Checks {
		check.fn.Freeze()
	}
	for _, fact := range p.Facts {
		fact.fn.Freeze()
	}
	for _, panel := range p.Panels {
		panel.fn.Freeze()
	}
}
