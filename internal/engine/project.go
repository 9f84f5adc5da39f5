package engine

import (
	"encoding/json"
	"errors"
	"strings"
	"unicode"

	"github.com/zkplayground/zkplayground/internal/base/text"
	"github.com/zkplayground/zkplayground/internal/lang/java"
	"github.com/zkplayground/zkplayground/internal/lang/java/maven"
	"github.com/zkplayground/zkplayground/internal/run"
)

const (
	projectVersion = 1
	projectOpening = `{"java":`
)

// Project is a Java recipe. Written as JSON it is a text like a Starlark recipe, and is stored and shared in the same way.
// static/js/java/project.js writes the same bytes.
type Project struct {
	Version int          `json:"java"`
	Files   []SourceFile `json:"files"`
	// Main is the driver to start. If the files have no such driver, it is their first.
	Main      string `json:"main"`
	Processes int    `json:"processes"`
	Arguments string `json:"arguments"` // as on a command line
	Nodes     string `json:"nodes"`     // likewise
}

// SourceFile is one of a Project's files.
type SourceFile struct {
	Name string `json:"name"`
	Text string `json:"text"`
}

// Recipe returns the project as Setup takes it.
func (p Project) Recipe() string {
	p.Version = projectVersion
	var recipe strings.Builder
	encoder := json.NewEncoder(&recipe)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(p) // a Project holds nothing that cannot be encoded
	return strings.TrimSuffix(recipe.String(), "\n")
}

func isProject(recipe string) bool { return strings.HasPrefix(recipe, projectOpening) }

func readProject(recipe string) (*Project, error) {
	var project Project
	err := json.Unmarshal([]byte(recipe), &project)
	if project.Version > projectVersion {
		return nil, &run.Mistake{Cause: text.M("engine.newer-project", "version", project.Version)}
	} else if err != nil {
		return nil, &run.Mistake{Cause: text.M("engine.damaged-project")}
	}
	return &project, nil
}

func (p *Project) files() []java.File {
	files := make([]java.File, len(p.Files))
	for i, file := range p.Files {
		files[i] = java.File(file)
	}
	return files
}

func (p *Project) options() java.Options {
	return java.Options{Main: p.Main, Clients: p.Processes, Args: words(p.Arguments), Nodes: words(p.Nodes)}
}

// compileProject also tells the project's drivers, if it has got as far as knowing them.
func compileProject(recipe string) (*java.Program, *Drivers, error) {
	project, err := readProject(recipe)
	if err != nil {
		return nil, nil, err
	}
	files, options := project.files(), project.options()
	program, err := java.Compile(files, options)
	unchosen, isUnchosen := errors.AsType[*java.DriverError](err)
	if isUnchosen && len(unchosen.Drivers) > 0 {
		options.Main = unchosen.Drivers[0]
		program, err = java.Compile(files, options)
	}
	if err == nil {
		return program, &Drivers{All: program.Drivers(), Chosen: program.Main()}, nil
	}
	if _, isPlaced := errors.AsType[*run.Mistake](err); !isPlaced {
		err = &run.Mistake{Cause: err}
	}
	if isUnchosen {
		return nil, &Drivers{All: unchosen.Drivers, Chosen: options.Main}, err
	}
	return nil, nil, err
}

// pack makes a Maven project of a recipe.
func pack(setup Setup, failure string) (*Archive, error) {
	_, drivers, err := compileProject(setup.Recipe)
	if err != nil {
		return nil, err
	}
	project, _ := readProject(setup.Recipe) // it has just been read
	project.Main = drivers.Chosen
	content, err := maven.Project{Sources: project.files(), Options: project.options(), Trace: failure, Lang: setup.Lang}.Zip()
	if err != nil {
		return nil, err
	}
	return &Archive{Name: maven.Name + ".zip", Content: content}, nil
}

// joinWords adds to a line what words will give back.
func joinWords(line string, more []string) string {
	for _, word := range more {
		if strings.ContainsFunc(word, unicode.IsSpace) {
			word = `"` + word + `"`
		}
		line += " " + word
	}
	return strings.TrimSpace(line)
}

// words splits a line at its spaces, except between quotes. A quote that is not closed runs to the end.
func words(line string) []string {
	var all []string
	var word strings.Builder
	quote, begun := rune(0), false
	for _, letter := range line {
		switch {
		case quote != 0 && letter == quote:
			quote = 0
		case quote == 0 && (letter == '"' || letter == '\''):
			quote, begun = letter, true
		case quote != 0 || !unicode.IsSpace(letter):
			word.WriteRune(letter)
			begun = true
		case begun:
			all, begun = append(all, word.String()), false
			word.Reset()
		}
	}
	if begun {
		all = append(all, word.String())
	}
	return all
}
