package lesson

import (
	"io/fs"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/zkplayground/zkplayground/internal/base/suggest"
	"github.com/zkplayground/zkplayground/internal/base/text"
	"github.com/zkplayground/zkplayground/internal/lang/recipe"
)

const (
	manifestFile = "lesson.yaml"
	checksFile   = "checks.star"
)

// folder is a lesson's files while they are read. It collects the mistakes in them.
type folder struct {
	id       string
	files    fs.FS
	dir      string            // as messages name it
	names    map[string]string // each file's name, by its lower case
	builtIn  bool
	version  int
	language string   // of the code that is being read
	omitted  []string // the traces that are only for the other
	problems Problems
	doubts   Problems // what is probably a mistake, but does not stop the lesson
}

// translations is one lesson by language, with at least one.
type translations map[string]*Lesson

func (t translations) in(lang string) *Lesson {
	for _, lang := range append([]string{lang}, text.Languages...) {
		if lesson, ok := t[lang]; ok {
			return lesson
		}
	}
	return nil
}

func openFolder(id string, files fs.FS, dir string) *folder {
	f := &folder{id: id, files: files, dir: dir, names: map[string]string{}}
	entries, err := fs.ReadDir(files, ".")
	if err != nil {
		f.report("", 0, withoutPath(err))
	}
	for _, entry := range entries {
		if !entry.IsDir() && !IsHidden(entry.Name()) {
			f.list(entry.Name())
		}
	}
	return f
}

func (f *folder) list(name string) {
	if twin, taken := f.names[strings.ToLower(name)]; taken && twin != name {
		f.report(name, 0, text.M("folder.twins", "a", twin, "b", name))
	}
	f.names[strings.ToLower(name)] = name
}

// IsHidden covers what version control, editors and archivers leave behind.
func IsHidden(name string) bool { return strings.HasPrefix(name, ".") || name == "__MACOSX" }

// load returns the lesson, or nil if there is a mistake in it.
func (f *folder) load() translations {
	all := f.loadIn(recipe.Starlark)
	if len(f.problems) == 0 && slices.ContainsFunc(slices.Collect(maps.Keys(f.names)), isInJavaFolder) {
		for lang, inJava := range f.loadIn(recipe.Java) {
			switch {
			case len(f.problems) > 0 || !inJava.hasCodeIn(recipe.Java):
			case all[lang].hasCodeIn(recipe.Starlark):
				all[lang].twin, inJava.twin = inJava, all[lang]
			default:
				all[lang] = inJava
			}
		}
	}
	if len(f.problems) > 0 {
		return nil
	}
	for _, lesson := range all {
		for _, form := range lesson.Forms() {
			form.Doubts, form.translations = f.doubts, all
			if !f.builtIn {
				form.Folder = f.dir
			}
		}
	}
	return all
}

func isInJavaFolder(name string) bool { return strings.HasPrefix(name, javaFolder+"/") }

// loadIn reads the lesson for one language of code.
func (f *folder) loadIn(language string) translations {
	f.language, f.omitted = language, nil
	base := f.readManifest()
	if base == nil {
		return nil
	}
	all := translations{}
	for _, lang := range text.Languages {
		if f.has(lang + ".yaml") {
			all[lang] = f.readProse(*base, lang)
		}
	}
	if len(all) == 0 {
		f.report("", 0, text.M("folder.no-language"))
	}
	return all
}

func (f *folder) has(name string) bool { return f.names[strings.ToLower(name)] != "" }

// withExtension returns the lower-case names of such files, sorted and without it.
func (f *folder) withExtension(extension string) []string {
	var stems []string
	for name := range f.names {
		if path.Ext(name) == extension {
			stems = append(stems, strings.TrimSuffix(name, extension))
		}
	}
	slices.Sort(stems)
	return stems
}

// read reports a file that is missing or unreadable.
func (f *folder) read(name string) (string, bool) {
	if !f.has(name) {
		f.report("", 0, f.missing(name))
		return "", false
	}
	content, problem := readText(f.files.Open(f.names[strings.ToLower(name)]))
	if problem != nil {
		f.report(name, problem.Line, problem.Cause)
	}
	return content, problem == nil
}

// readFor is read for a file that a place in a document asks for.
func (f *folder) readFor(asker place, name string) string {
	if !f.has(name) {
		asker.report(f.missing(name))
		return ""
	}
	content, _ := f.read(name)
	return content
}

func (f *folder) missing(name string) error {
	near := f.names[strings.ToLower(name)+".txt"] // as Notepad saves it
	if near == "" {
		others := slices.DeleteFunc(slices.Sorted(maps.Values(f.names)), func(other string) bool {
			return path.Ext(other) != path.Ext(name) && path.Ext(other) != ".yml"
		})
		near = suggest.Nearest(name, others)
	}
	if near != "" {
		return text.M("folder.missing.near", "name", name, "near", near)
	}
	return text.M("folder.missing", "name", name)
}

// path names a file for a message; "" is the folder itself.
func (f *folder) path(name string) string {
	if f.has(name) {
		name = f.names[strings.ToLower(name)]
	}
	return filepath.Join(f.dir, name)
}

func (f *folder) report(name string, line int, cause error) {
	f.problems = f.problems.with(Problem{Lesson: f.id, File: f.path(name), Line: line, Cause: cause})
}

func (f *folder) doubt(name string, line int, cause error) {
	f.doubts = f.doubts.with(Problem{Lesson: f.id, File: f.path(name), Line: line, Cause: cause})
}
