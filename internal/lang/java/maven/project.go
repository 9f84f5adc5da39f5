// Package maven makes a program into a project that builds and runs without the playground.
//
// The playground takes code as people paste it, and javac does not. So the text is mended where javac needs it, and
// only there: it is cut into files, imports are added or commented out, and loose code gets its class.
package maven

import (
	"archive/zip"
	"bytes"
	_ "embed" // for Playground.java
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/zkplayground/zkplayground/internal/lang/java"
	"github.com/zkplayground/zkplayground/internal/lang/java/machine"
)

// Name is the folder in the archive, and a good name for the archive.
const Name = "zookeeper-recipe"

const (
	mainFolder     = "src/main/java"
	testFolder     = "src/test/java"
	resourceFolder = "src/main/resources"
	traceFile      = "failure.trace"
)

// Playground is the source of a real class that stands in for the playground's own.
//
//go:embed Playground.java
var Playground string

// Project is a program as java.Compile takes it, with what goes beside it.
type Project struct {
	Sources []java.File
	Options java.Options
	Trace   string // a run that fails, if one is known
	Lang    string // of the README
}

// Files returns the project's files by their paths. Its errors are those of java.Compile.
func (p Project) Files() (map[string]string, error) {
	program, err := java.Compile(p.Sources, p.Options)
	if err != nil {
		return nil, err
	}
	sections, err := readSections(p.Sources)
	if err != nil {
		return nil, err
	}
	b := build{Project: p, isTest: program.IsTest()}
	b.main = mend(sections, program.Main())
	b.needs, b.missing = needsOf(sections)

	files := map[string]string{}
	if slices.ContainsFunc(sections, func(s *section) bool { return s.names("playground") }) {
		files[path.Join(mainFolder, "playground/Playground.java")] = Playground
	}
	folderOf := b.folders(sections)
	for _, s := range sections {
		for class, text := range s.files() {
			files[path.Join(folderOf(s), strings.ReplaceAll(s.Package, ".", "/"), class+".java")] = text
		}
	}
	for name, content := range program.Resources() {
		files[resourceFolder+path.Clean("/"+name)] = string(content)
	}
	if p.Trace != "" {
		files[traceFile] = p.Trace
	}
	files["pom.xml"], files["README.md"] = b.pom(), b.readme()
	return files, nil
}

// Zip returns the Files in one folder of an archive. Equal projects give equal bytes.
func (p Project) Zip() ([]byte, error) {
	files, err := p.Files()
	if err != nil {
		return nil, err
	}
	var archive bytes.Buffer
	writer := zip.NewWriter(&archive)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		file, err := writer.CreateHeader(&zip.FileHeader{Name: Name + "/" + name, Method: zip.Deflate, Modified: machine.Epoch})
		if err == nil {
			_, err = file.Write([]byte(files[name]))
		}
		if err != nil {
			return nil, err
		}
	}
	err = writer.Close()
	return archive.Bytes(), err
}

// build is what the pom and the README are made of.
type build struct {
	Project
	main    string
	isTest  bool
	needs   []string // artifacts
	missing []string // imports that no known dependency has
}

// folders puts tests where Maven looks for them, unless the rest of the program needs them.
func (b *build) folders(sections []*section) func(*section) string {
	tests := map[string]bool{}
	for _, s := range sections {
		for _, class := range s.Classes {
			tests[class.Name] = tests[class.Name] || s.hasTests
		}
	}
	entangled := slices.ContainsFunc(sections, func(s *section) bool {
		if s.hasTests {
			return !b.isTest && s.declares(b.main)
		}
		return slices.ContainsFunc(s.body, func(t token) bool { return tests[t.Text] })
	})
	return func(s *section) string {
		if entangled && b.isTest || !entangled && s.hasTests {
			return testFolder
		}
		return mainFolder
	}
}
