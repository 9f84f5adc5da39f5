package wasmbuild

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"go/parser"
	"go/token"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
)

const (
	modulePrefix = "github.com/zkplayground/zkplayground/"
	mainPackage  = "wasm"
)

// sources is the content of every file that goes into the engine, by its path in the module.
type sources map[string][]byte

// collect follows imports from the engine's main package, so that a change to anything else causes no rebuild.
func collect(module fs.FS) (sources, error) {
	s := sources{}
	names := []string{"go.mod", "go.sum"}
	seen := map[string]bool{}
	for dirs := []string{mainPackage}; len(dirs) > 0; dirs = dirs[1:] {
		if seen[dirs[0]] {
			continue
		}
		seen[dirs[0]] = true
		own, err := packageFiles(module, dirs[0])
		if err != nil {
			return nil, err
		}
		names = append(names, own...)
		for _, name := range names {
			if s[name], err = fs.ReadFile(module, name); err != nil {
				return nil, err
			}
			dirs = append(dirs, localImports(name, s[name])...)
		}
		names = nil
	}
	return s, nil
}

// packageFiles lists a package's code and whatever it could embed, without its tests or the packages below it.
func packageFiles(module fs.FS, dir string) ([]string, error) {
	var names []string
	err := fs.WalkDir(module, dir, func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case !entry.IsDir():
			if !strings.HasSuffix(name, "_test.go") && !onlyForPages(name) {
				names = append(names, name)
			}
		case name != dir:
			if code, _ := fs.Glob(module, name+"/*.go"); len(code) > 0 || entry.Name() == "testdata" {
				return fs.SkipDir
			}
		}
		return nil
	})
	return names, err
}

// PageTopics are the parts of the catalogue that only pages speak from. The engine is built without them.
var PageTopics = []string{"app", "browser", "class", "editor", "exercise", "glossary", "home", "liverun", "page", "picture", "programs", "ring"}

func onlyForPages(name string) bool {
	topic, _, _ := strings.Cut(path.Base(name), ".")
	return path.Dir(name) == "internal/base/text/catalog" && slices.Contains(PageTopics, topic)
}

func localImports(name string, content []byte) []string {
	if path.Ext(name) != ".go" {
		return nil
	}
	file, err := parser.ParseFile(token.NewFileSet(), name, content, parser.ImportsOnly)
	if err != nil {
		return nil // the compiler will say what is wrong
	}
	var dirs []string
	for _, spec := range file.Imports {
		if dir, ok := strings.CutPrefix(strings.Trim(spec.Path.Value, "\"`"), modulePrefix); ok {
			dirs = append(dirs, dir)
		}
	}
	return dirs
}

// key names the engine that these sources give.
func (s sources) key() string {
	hash := sha256.New()
	fmt.Fprintln(hash, runtime.Version(), buildArgs)
	own, _ := shrinker.ReadDir(".")
	for _, file := range own {
		content, _ := shrinker.ReadFile(file.Name())
		hash.Write(content)
	}
	for _, name := range slices.Sorted(maps.Keys(s)) {
		fmt.Fprintln(hash, name, len(s[name]))
		hash.Write(s[name])
	}
	return hex.EncodeToString(hash.Sum(nil)[:16])
}

func (s sources) writeTo(dir string) error {
	for name, content := range s {
		file := filepath.Join(dir, filepath.FromSlash(name))
		if err := os.MkdirAll(filepath.Dir(file), 0o750); err != nil {
			return err
		}
		if err := os.WriteFile(file, content, 0o600); err != nil {
			return err
		}
	}
	return nil
}
