// Package recipe runs Starlark recipes. docs/recipes.md describes the language.
//
// Compile gives a Program. Each client is a Process, which does no I/O: it shows the Operation that each of its
// threads is waiting to have carried out, and is resumed with the result.
package recipe

import (
	"strings"
	"unicode/utf8"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"github.com/zkplayground/zkplayground/internal/base/text"
	"github.com/zkplayground/zkplayground/internal/zk/proto"
)

// The limits on a recipe.
const (
	MaxBytes   = 64 << 10
	MaxClients = 100
	MaxNodes   = 5_000
	MaxSteps   = 1_000_000 // between two operations
	MaxDepth   = 200
)

// Source is a file's text, with the name by which errors call it.
type Source struct {
	Name string
	Text string
}

// Program is a compiled recipe with what it declares. Several goroutines may use it at once.
type Program struct {
	Nodes    []Node
	Clients  []Client
	Members  int
	ReadOnly bool
	Faults   []string
	MayWait  bool // a thread that waits for ever is no failure
	Checks   []Check
	Facts    []Fact
	Panels   []Panel

	code      *starlark.Program
	params    map[string]int
	mentions  map[string]bool
	readsStat []bool // by statFields
}

// Node is a node that exists from the start. Parents come before their children.
type Node struct {
	Path string
	Data []byte
	ACL  []proto.ACL
}

// Client is a declared client.
type Client struct {
	Name       string
	Process    string
	Timeout    int32
	Members    []int
	ReadOnly   bool
	Connected  bool
	HasWatcher bool // then its default watcher is FirstWatcher

	part string // the name it was declared by, if Cast has given it another
}

// FirstWatcher is the number of a declared default watcher.
const FirstWatcher = 1

var dialect = &syntax.FileOptions{Set: true, While: true, TopLevelControl: true, GlobalReassign: true, Recursion: true}

// Compile reads a recipe and a lesson's checks, which may be empty. Its errors are of type *Error.
func Compile(recipe, checks Source, params map[string]int) (*Program, error) {
	p := &Program{Members: 1, params: params, mentions: map[string]bool{}}
	var err error
	if p.code, err = p.declare(recipe, false); err != nil {
		return nil, err
	}
	p.MayWait = p.MayWait && checks.Text == "" // an edit must not switch off what a lesson checks
	if _, err = p.declare(checks, true); err != nil {
		return nil, err
	}
	for _, field := range statFields {
		p.readsStat = append(p.readsStat, field == "version" || p.Reads(field)) // printing a Stat shows its version
	}
	for _, c := range p.Clients {
		for _, member := range c.Members {
			if member > p.Members {
				return nil, &Error{File: recipe.Name, Cause: text.M("recipe.no-member", "client", c.Name, "member", member)}
			}
		}
	}
	return p, nil
}

// CheckSyntax finds the mistakes that show without running anything. Its errors are of type *Error.
func CheckSyntax(source Source) error {
	_, err := (&Program{mentions: map[string]bool{}}).parse(source)
	return err
}

// declare runs a file's top level once, and freezes the result so that checks can run on any goroutine.
func (p *Program) declare(source Source, checksOnly bool) (*starlark.Program, error) {
	code, err := p.parse(source)
	if err != nil {
		return nil, err
	}
	shared := &stateObject{}
	thread := newThread(&scope{program: p, declaring: true, checksOnly: checksOnly})
	var globals starlark.StringDict
	metered(thread, func() { globals, err = code.Init(thread, predeclaredWith(shared)) })
	if err != nil {
		return nil, runtimeError(thread, err)
	}
	globals.Freeze()
	shared.Freeze()
	p.freezeJudges()
	return code, nil
}

func (p *Program) parse(source Source) (*starlark.Program, error) {
	if len(source.Text) > MaxBytes {
		return nil, &Error{File: source.Name, Cause: text.M("recipe.too-big", "limit", MaxBytes>>10)}
	}
	if !utf8.ValidString(source.Text) || strings.ContainsRune(source.Text, 0) {
		return nil, &Error{File: source.Name, Cause: text.M("trace.encoding")}
	}
	source.Text = strings.TrimPrefix(source.Text, "\ufeff")
	if mistake := mixedIndentation(source); mistake != nil {
		return nil, mistake
	}
	file, err := dialect.Parse(source.Name, source.Text, 0)
	if err != nil {
		return nil, syntaxError(source.Name, err, nil)
	}
	names, err := p.survey(file)
	if err != nil {
		return nil, err
	}
	boundAllocations(file)
	code, err := starlark.FileProgram(file, predeclaredWith(nil).Has)
	if err != nil {
		return nil, syntaxError(source.Name, err, names)
	}
	return code, nil
}

// Cast returns the program with one client only: a declared one, counting round, under another name.
// With no name it has no client. Checks, facts and panels are left out, since they speak of the declared clients.
func (p *Program) Cast(number int, name string) *Program {
	cast := *p
	cast.Clients, cast.Checks, cast.Facts, cast.Panels = nil, nil, nil, nil
	if name != "" && len(p.Clients) > 0 {
		player := p.Clients[max(number, 0)%len(p.Clients)]
		player.Name, player.part, player.Process = name, player.Name, ""
		cast.Clients = []Client{player}
	}
	return &cast
}

// Reads reports whether the recipe or its checks could read a field of this name.
func (p *Program) Reads(field string) bool { return p.mentions[field] || p.mentions["getattr"] }

// ReadsZxids reports whether the order of all writes can matter to the recipe, and not just their effect.
func (p *Program) ReadsZxids() bool {
	return p.Reads("czxid") || p.Reads("mzxid") || p.Reads("pzxid") || p.Reads("ctime") || p.Reads("mtime")
}

// HasSections reports whether the recipe could enter a critical section.
func (p *Program) HasSections() bool { return p.mentions["enter"] }
