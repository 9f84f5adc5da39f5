package exam

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/zkplayground/zkplayground/internal/base/text"
	"github.com/zkplayground/zkplayground/internal/lang/java"
	"github.com/zkplayground/zkplayground/internal/lang/recipe"
	"github.com/zkplayground/zkplayground/internal/run"
)

// harmless are the members of Playground that any code may use.
var harmless = []string{"name", "hosts"}

// complete returns the learner's files with the lesson's setting and its fixed files, and with those of the start that
// the learner has left out. Their code may use no more of Playground than the start's did: the rest is how the lesson
// sees the job done.
func (e Exam) complete(submitted string) (string, error) {
	start, err := recipe.ReadProject(e.Start)
	if err != nil {
		return "", err
	}
	theirs, err := recipe.ReadProject(submitted)
	if err != nil {
		return "", err
	}
	whole := recipe.Project{Processes: 1, Setting: start.Setting}
	var mine []declaring
	for _, file := range theirs.Files {
		if !file.Fixed {
			if mine, err = withClasses(mine, file); err != nil {
				return "", err
			}
		}
	}
	var given []declaring
	for _, file := range start.Files {
		if given, err = withClasses(given, file); err != nil {
			return "", err
		}
	}
	wanted := classesOf(given, false)
	if mine, err = unpackaged(mine, wanted); err != nil {
		return "", err
	}
	if len(wanted) > 0 && !slices.ContainsFunc(classesOf(mine, false), func(class string) bool { return slices.Contains(wanted, class) }) {
		// Or the starting code would be judged, and its failure taken for the learner's.
		return "", text.M("setting.no-answer", "classes", strings.Join(wanted, ", "))
	}
	if err := cmp.Or(refuseReserved(mine, given), refuseStrangers(mine, given)); err != nil {
		return "", err
	}
	given = slices.DeleteFunc(given, func(g declaring) bool { return !g.Fixed && slices.ContainsFunc(mine, g.overlaps) })
	for _, file := range mine {
		if slices.ContainsFunc(given, func(g declaring) bool { return g.Name == file.Name }) {
			file.Name = "./" + file.Name
		}
		whole.Files = append(whole.Files, file.SourceFile)
	}
	for _, file := range given {
		whole.Files = append(whole.Files, file.SourceFile)
	}
	return whole.Recipe(), nil
}

// declaring is a file with its classes.
type declaring struct {
	recipe.SourceFile
	classes map[string][]java.Use
}

func withClasses(files []declaring, file recipe.SourceFile) ([]declaring, error) {
	classes, err := java.Declares(java.File{Name: file.Name, Text: file.Text})
	return append(files, declaring{file, classes}), err
}

func (d declaring) overlaps(other declaring) bool {
	for class := range d.classes {
		if _, too := other.classes[class]; too {
			return true
		}
	}
	return d.Name == other.Name
}

func refuseReserved(mine, given []declaring) error {
	allowed, fixed := slices.Clone(harmless), map[string]bool{}
	for _, file := range given {
		for class, uses := range file.classes {
			if fixed[class] = file.Fixed; !file.Fixed {
				for _, use := range uses {
					allowed = append(allowed, use.Member)
				}
			}
		}
	}
	for _, file := range mine {
		for _, class := range slices.Sorted(maps.Keys(file.classes)) {
			for _, use := range file.classes[class] {
				if !fixed[class] && !slices.Contains(allowed, use.Member) { // a copy of a fixed class is never run
					return &run.Mistake{File: file.Name, Line: use.Line, Cause: text.M("setting.reserved", "member", use.Member)}
				}
			}
		}
	}
	return nil
}
