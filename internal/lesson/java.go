package lesson

import (
	"cmp"
	"errors"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/zkplayground/zkplayground/internal/base/text"
	"github.com/zkplayground/zkplayground/internal/lang/java"
	"github.com/zkplayground/zkplayground/internal/lang/recipe"
	"github.com/zkplayground/zkplayground/internal/run"
)

const (
	javaFolder  = "java"
	fixedFolder = "fixed"
)

// listJava adds the files under java/ to the folder's names.
func (f *folder) listJava() {
	entries, _ := fs.ReadDir(f.files, ".") // a failure has been reported
	for _, top := range entries {
		if !top.IsDir() || !strings.EqualFold(top.Name(), javaFolder) {
			continue
		}
		_ = fs.WalkDir(f.files, top.Name(), func(name string, entry fs.DirEntry, err error) error {
			switch {
			case err != nil:
				f.report(name, 0, withoutPath(err))
			case IsHidden(entry.Name()) && entry.IsDir():
				return fs.SkipDir
			case !IsHidden(entry.Name()) && !entry.IsDir():
				f.list(name)
			}
			return nil
		})
	}
}

// inLanguage is the file that a language reads for a name: one under java/ takes the place of the shared one.
func (f *folder) inLanguage(name, language string) string {
	if own := path.Join(javaFolder, name); language == recipe.Java && f.has(own) {
		return own
	}
	return name
}

// javaIn lists the sources and resources that are directly in a folder under java/.
func (f *folder) javaIn(folder ...string) (names []string) {
	wanted := strings.ToLower(path.Join(javaFolder, path.Join(folder...)))
	for _, lower := range slices.Sorted(maps.Keys(f.names)) {
		if path.Dir(lower) == wanted && (path.Ext(lower) == ".java" || java.IsResource(lower)) {
			names = append(names, f.names[lower])
		}
	}
	return names
}

func (f *folder) hasJava(variant string) bool {
	return len(f.javaIn(variant))+len(f.javaIn(variant, fixedFolder)) > 0
}

// readProject puts the learner's files first. Of those with one name, the variant's own counts.
func (f *folder) readProject(variant, setting string) string {
	project := recipe.Project{Processes: 1, Setting: setting}
	for i, names := range [][]string{f.javaIn(variant), f.javaIn(variant, fixedFolder), f.javaIn()} {
		for _, name := range names {
			file := recipe.SourceFile{Name: path.Base(name), Fixed: i > 0}
			if slices.ContainsFunc(project.Files, func(other recipe.SourceFile) bool { return other.Name == file.Name }) {
				continue
			}
			file.Text, _ = f.read(name)
			if mistake, ok := errors.AsType[*run.Mistake](java.CheckSyntax(java.File{Name: name, Text: file.Text})); ok {
				f.report(name, mistake.Line, mistake.Cause)
			}
			project.Files = append(project.Files, file)
		}
	}
	return project.Recipe()
}

// readVariant reads it in the language that the folder is being read in, or else in the one that it has.
func (f *folder) readVariant(at place, name, javaName string) Variant {
	if f.isOnZAB() {
		return f.readEnsemble(at, name)
	}
	file := name + ".star"
	v := Variant{Name: name, Language: recipe.Starlark, File: f.path(file)}
	if javaName = cmp.Or(javaName, name); f.hasJava(javaName) && (f.language == recipe.Java || !f.has(file)) {
		v.Language, v.File = recipe.Java, f.path(path.Join(javaFolder, javaName))
	}
	for _, setting := range []string{recipe.SettingFile, name + "." + recipe.SettingFile} {
		if setting = f.inLanguage(setting, v.Language); f.version > 1 && f.has(setting) {
			v.Setting, v.SettingFile = f.readRecipe(at, setting), f.path(setting)
		}
	}
	if v.Language == recipe.Java {
		if v.Setting == "" {
			at.report(text.M("folder.missing", "name", recipe.SettingFile))
		}
		v.Recipe = f.readProject(javaName, v.Setting)
		return v
	}
	v.Recipe = f.readRecipe(at, file)
	if released := name + releasedSuffix + ".star"; f.has(released) {
		v.Released = f.readRecipe(at, released)
	}
	return v
}
