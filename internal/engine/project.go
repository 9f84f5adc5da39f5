package engine

import (
	"encoding/json"
	"errors"
	"strings"
	"unicode"

	"github.com/zkplayground/zkplayground/internal/base/text"
	"github.com/zkplayground/zkplayground/internal/lang/java"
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

// compileProject also tells the project's drivers, if it has got as far as knowing them.
func compileProject(recipe string) (*java.Program, *Drivers, error) {
	var project Project
	err := json.Unmarshal([]byte(recipe), &project)
	if project.Version > projectVersion {
		return nil, nil, &run.Mistake{Cause: text.M("engine.newer-project", "version", project.Version)}
	} else if err != nil {
		return nil, nil, &run.Mistake{Cause: text.M("engine.damaged-project")}
	}
	files := make([]java.File, len(project.Files))
	for i, file := range project.Files {
		files[i] = java.File(file)
	}
	options := java.Options{Main: project.Main, Clients: project.Processes, Args: words(project.Arguments), Nodes: words(project.Nodes)}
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
