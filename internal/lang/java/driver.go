package java

import (
	"slices"
	"strings"

	"github.com/zkplayground/zkplayground/internal/base/suggest"
	"github.com/zkplayground/zkplayground/internal/base/text"
	"github.com/zkplayground/zkplayground/internal/lang/java/derive"
	"github.com/zkplayground/zkplayground/internal/lang/java/syntax"
)

// driver is something that can start a program: a main method, all of a class's tests, or one of them.
type driver struct {
	name  string // as Options.Main takes it
	file  string // of a main method
	suite *derive.Suite
	test  string
}

// chooseDriver returns the files that the program needs besides its own.
func (p *Program) chooseDriver(drivers []driver, options Options) ([]*syntax.File, error) {
	for _, d := range drivers {
		p.drivers = append(p.drivers, d.name)
	}
	meant := driversMeant(drivers, options.Main)
	if len(meant) != 1 {
		return nil, &DriverError{Asked: options.Main, Drivers: p.drivers}
	}
	chosen := meant[0]
	p.main, p.roles = chosen.name, []role{{start: chosen.name, file: chosen.file, args: slices.Clone(options.Args)}}
	if chosen.suite == nil {
		return nil, nil
	}
	file, class, err := chosen.suite.Driver(chosen.test)
	if err != nil {
		return nil, err
	}
	p.roles[0].start, p.roles[0].file, p.isTest = class, file.Name, true
	return []*syntax.File{file}, nil
}

// driversOf lists the main methods, and then the tests.
func driversOf(sources []*syntax.File) (drivers []driver) {
	for _, source := range sources {
		for _, class := range source.Classes {
			drivers = withMains(drivers, source.Name, strings.TrimPrefix(source.Package+"."+class.Name, "."), class)
		}
	}
	mains := drivers
	for _, suite := range derive.Suites(sources) {
		if !slices.ContainsFunc(mains, func(main driver) bool { return main.name == suite.Class }) {
			drivers = append(drivers, driver{name: suite.Class, suite: suite})
		}
		for _, test := range suite.Tests {
			drivers = append(drivers, driver{name: suite.Class + "#" + test, suite: suite, test: test})
		}
	}
	return drivers
}

func withMains(drivers []driver, file, binary string, class *syntax.Class) []driver {
	for _, member := range class.Members {
		switch member := member.(type) {
		case *syntax.Method:
			if isMain(member, class) {
				drivers = append(drivers, driver{name: binary, file: file})
			}
		case *syntax.Class:
			drivers = withMains(drivers, file, binary+"$"+member.Name, member)
		}
	}
	return drivers
}

func isMain(method *syntax.Method, class *syntax.Class) bool {
	public := method.Modifiers.Has(syntax.Public) || class.Kind == syntax.Interface && !method.Modifiers.Has(syntax.Private)
	if method.Name != "main" || !public || !method.Modifiers.Has(syntax.Static) || len(method.Params) != 1 {
		return false
	}
	args := method.Params[0].Type
	return method.Result != nil && method.Result.Name == "void" && args != nil && args.Elem != nil && args.Elem.Name == "String"
}

// driversMeant are those that a name could stand for. No name stands for the main methods, or else the classes of tests.
func driversMeant(drivers []driver, name string) []driver {
	dotted := strings.NewReplacer("$", ".").Replace
	rules := []func(driver) bool{
		func(d driver) bool { return d.name == name },
		func(d driver) bool { return strings.HasSuffix("."+dotted(d.name), "."+dotted(name)) },
	}
	if name == "" {
		rules = []func(driver) bool{func(d driver) bool { return d.suite == nil }, func(d driver) bool { return d.test == "" }}
	}
	for _, rule := range rules {
		var meant []driver
		for _, d := range drivers {
			if rule(d) {
				meant = append(meant, d)
			}
		}
		if len(meant) > 0 {
			return meant
		}
	}
	return nil
}

// DriverError says that a program has nothing to start it, that it has several, or that the one asked for is not there.
type DriverError struct {
	Asked   string
	Drivers []string // those that it has, as Options.Main takes them
}

// maxListed bounds the drivers in a message.
const maxListed = 30

// In returns the message in a language.
func (e *DriverError) In(lang string) string {
	list := strings.Join(e.Drivers[:min(len(e.Drivers), maxListed)], ", ")
	if len(e.Drivers) > maxListed {
		list += ", …"
	}
	asked := text.Shorten(e.Asked, 100)
	names := slices.Clone(e.Drivers)
	for _, name := range e.Drivers {
		if short := name[strings.LastIndexByte(name, '.')+1:]; short != e.Asked {
			names = append(names, short)
		}
	}
	switch near := suggest.Nearest(e.Asked, names); {
	case len(e.Drivers) == 0:
		return text.M("launch.no-driver").In(lang)
	case e.Asked == "":
		return text.M("launch.several-drivers", "list", list).In(lang)
	case near != "":
		return text.M("launch.no-such-driver-near", "name", asked, "near", near).In(lang)
	default:
		return text.M("launch.no-such-driver", "name", asked, "list", list).In(lang)
	}
}

func (e *DriverError) Error() string { return e.In(text.English) }
