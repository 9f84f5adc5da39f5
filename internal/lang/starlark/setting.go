package starlark

import (
	"cmp"
	"slices"
	"strings"

	"go.starlark.net/starlark"

	"github.com/zkplayground/zkplayground/internal/base/text"
	"github.com/zkplayground/zkplayground/internal/run"
)

// CompileSetting reads a lesson's setting and its checks. A setting is a recipe whose clients name a role in place of
// a function. Only those that it gives a script can be started. The guest is the Starlark that is to run in it, if any.
// Its errors are of type *run.Mistake.
func CompileSetting(setting, checks Source, guest string, params map[string]int) (*Program, error) {
	p := newProgram(params)
	p.isSetting, p.guest = true, guest
	return p.compile(setting, checks)
}

// declareRole is client() in a setting.
func declareRole(c call, counts bool) error {
	declared := run.Client{Connected: true}
	var script starlark.Callable
	args, servers := starlark.NewList(nil), starlark.NewList(nil)
	err := c.unpack("name", &declared.Name, "role", &declared.Role, "args??", &args, "state??", &declared.Subject,
		"timeout?", &declared.Timeout, "servers??", &servers, "read_only?", &declared.ReadOnly, "process??", &declared.Process,
		"script??", &script)
	if err != nil {
		return err
	}
	if !counts {
		c.starting.adopt(declared.Name, script, nil)
		return nil
	}
	for arg := range args.Elements() {
		declared.Args = append(declared.Args, plain(arg))
	}
	if declared.Members, err = membersOf(servers); err != nil {
		return err
	}
	if script != nil {
		c.program.scripted = append(c.program.scripted, declared.Name)
	}
	return c.program.addClient(declared, script)
}

func declareSection(c call) (starlark.Value, error) {
	if counts, err := c.counts(false); !counts {
		return starlark.None, err
	}
	if c.program.setting.Section != "" {
		return nil, text.M("recipe.twice", "name", c.name+"()")
	}
	return starlark.None, c.unpack("name", &c.program.setting.Section)
}

// recipeHas lets a setting suit an edit of an earlier release's recipe.
func recipeHas(c call) (starlark.Value, error) {
	var part string
	err := c.unpack("text", &part)
	return starlark.Bool(strings.Contains(c.program.guest, part)), err
}

// staged is a recipe's code in a lesson's setting.
type staged struct {
	setting run.Setting
	// The recipe's program runs every client but those that the lesson's has a script for.
	recipe, lesson run.Program
	scripted       []string
}

// In returns the recipe's code in a setting, which takes the place of all that the recipe declares but its checks.
// A client runs the function of the declared one of its name, or else that of the first of its role.
func (p *Program) In(lesson *Program) (run.Program, error) {
	recipe, scripts := *p, *lesson
	setting := lesson.setting
	setting.Checks, setting.Facts, setting.Panels = p.setting.Checks, p.setting.Facts, p.setting.Panels
	setting.HasSections, setting.ReadsPast = p.setting.HasSections || setting.HasSections, p.setting.ReadsPast
	setting.Clients, recipe.parts = slices.Clone(setting.Clients), make([]string, len(setting.Clients))
	for i := range setting.Clients {
		c := &setting.Clients[i]
		if !slices.Contains(lesson.scripted, c.Name) {
			player := p.playerOf(i, lesson)
			if player == nil {
				return nil, &run.Mistake{File: p.code.Filename(), Cause: text.M("setting.no-client", "name", c.Name)}
			}
			recipe.parts[i], c.Connected, c.HasWatcher, c.Timeout = player.Name, player.Connected, player.HasWatcher, cmp.Or(c.Timeout, player.Timeout)
		}
		c.Timeout = cmp.Or(c.Timeout, run.DefaultTimeout)
	}
	recipe.setting, scripts.setting = setting, setting
	return &staged{setting: setting, recipe: &recipe, lesson: &scripts, scripted: lesson.scripted}, nil
}

// playerOf finds the declared client whose function one of a lesson's runs. If there is only one role, any will do.
func (p *Program) playerOf(index int, lesson *Program) *run.Client {
	wanted, oneRole := lesson.setting.Clients[index], true
	names := []string{wanted.Name}
	for _, other := range lesson.setting.Clients {
		if other.Role == wanted.Role {
			names = append(names, other.Name)
		} else if !slices.Contains(lesson.scripted, other.Name) {
			oneRole = false
		}
	}
	for _, name := range names {
		if player := p.client(name); player != nil {
			return player
		}
	}
	i := slices.IndexFunc(p.setting.Clients, func(c run.Client) bool { return !slices.Contains(lesson.scripted, c.Name) })
	if !oneRole || i < 0 {
		return nil
	}
	return &p.setting.Clients[i]
}

func (p *Program) client(name string) *run.Client {
	if i := slices.IndexFunc(p.setting.Clients, func(c run.Client) bool { return c.Name == name }); i >= 0 {
		return &p.setting.Clients[i]
	}
	return nil
}

// Scripted lists the clients of a setting that run its own code, and not a recipe's.
func (p *Program) Scripted() []string { return p.scripted }

func (s *staged) Setting() *run.Setting { return &s.setting }

func (s *staged) Start(birth run.Birth) (run.Process, error) {
	if slices.Contains(s.scripted, s.setting.Clients[birth.Client].Name) {
		return s.lesson.Start(birth)
	}
	return s.recipe.Start(birth)
}

func (s *staged) Copyable(aspects run.Aspects) run.CopyableProgram {
	c := &stagedCopy{staged: *s, parts: [2]run.CopyableProgram{s.recipe.Copyable(aspects), s.lesson.Copyable(aspects)}}
	c.recipe, c.lesson = c.parts[0], c.parts[1]
	return c
}

type stagedCopy struct {
	staged
	parts [2]run.CopyableProgram
}

func (c *stagedCopy) Size() int { return c.parts[0].Size() + c.parts[1].Size() }

func (c *stagedCopy) Work() int64 { return c.parts[0].Work() + c.parts[1].Work() }

func (c *stagedCopy) Stop() {
	c.parts[0].Stop()
	c.parts[1].Stop()
}
