// Package java is the front end for Java programs. docs/java.md describes what it takes.
//
// Compile reads source (package syntax), completes it (derive), checks it (check and flow) and chooses what starts it.
// Each client is then a process on a machine of its own (compile and machine), whose threads package run moves.
package java

import (
	"errors"

	"github.com/zkplayground/zkplayground/internal/run"
)

// Program is checked source with the driver that starts it. Several goroutines may use it at once.
type Program struct {
	setting run.Setting
	drivers []string
	main    string
}

// Compile reads a program. An error in a file is a *run.Mistake, and one about Options.Main a *DriverError.
func Compile(_ []File, options Options) (*Program, error) {
	if _, err := options.setting(); err != nil {
		return nil, err
	}
	return nil, errors.ErrUnsupported
}

// Setting implements run.Program.
func (p *Program) Setting() *run.Setting { return &p.setting }

// Drivers lists all that could start the program, as Options.Main takes them.
func (p *Program) Drivers() []string { return p.drivers }

// Main is the one of the Drivers that does.
func (p *Program) Main() string { return p.main }

// Start implements run.Program.
func (p *Program) Start(run.Birth) (run.Process, error) { return nil, errors.ErrUnsupported }

// Copyable implements run.Program.
func (p *Program) Copyable(run.Aspects) run.CopyableProgram { return nil }

// Cast returns the program with one client of a name, or with none if that is empty.
func (p *Program) Cast(_ int, name string) *Program {
	cast := *p
	if cast.setting.Clients = nil; name != "" {
		cast.setting.Clients = []run.Client{{Name: name, Bare: true}}
	}
	return &cast
}
