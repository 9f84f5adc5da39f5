// Package handin is the file that a student hands in: their one source file, or a zip of several. Its last line names
// the exercise, in a comment, so that nothing takes it for a program that brings its own checks.
package handin

import (
	"archive/zip"
	"bytes"
	"path"
	"slices"
	"strings"

	"github.com/zkplayground/zkplayground/internal/lang/java"
	"github.com/zkplayground/zkplayground/internal/lang/java/machine"
	"github.com/zkplayground/zkplayground/internal/lang/recipe"
)

const (
	keyword = "zk-exercise"
	version = "1"
)

// Label says whose answer a file is, and to what.
type Label struct {
	Lesson  string `json:"lesson"`
	Stage   string `json:"stage"`   // may be empty
	Student string `json:"student"` // may be empty
}

// Pack leaves out the lesson's own files. The code need not compile.
func Pack(label Label, written string) (name string, content []byte, err error) {
	name = strings.Join(append([]string{label.Lesson}, strings.FieldsFunc(label.Student, isUnfitForName)...), "-")
	if recipe.LanguageOf(written) == recipe.Starlark {
		return name + ".star", []byte(label.under(written, "#")), nil
	}
	project, err := recipe.ReadProject(written)
	if err != nil {
		return "", nil, err
	}
	files := slices.DeleteFunc(project.Files, func(file recipe.SourceFile) bool { return file.Fixed })
	for i, file := range files {
		if !java.IsResource(file.Name) {
			files[i].Text = label.under(file.Text, "//")
		}
	}
	if len(files) == 1 {
		return name + ".java", []byte(files[0].Text), nil
	}
	var archive bytes.Buffer
	writer := zip.NewWriter(&archive)
	for _, file := range files {
		entry, err := writer.CreateHeader(&zip.FileHeader{Name: path.Clean("/" + file.Name)[1:], Method: zip.Deflate, Modified: machine.Epoch})
		if err == nil {
			_, err = entry.Write([]byte(file.Text))
		}
		if err != nil {
			return "", nil, err
		}
	}
	err = writer.Close()
	return name + ".zip", archive.Bytes(), err
}

func isUnfitForName(r rune) bool { return r <= ' ' || strings.ContainsRune("\u3000/\\:*?\"<>|", r) }

// under puts the label last, where it moves no line of the code, in the place of any earlier one.
func (l Label) under(code, comment string) string {
	code, _ = split(code)
	return code + "\n\n" + comment + " " + keyword + " " + version + " " + strings.TrimSuffix(l.Lesson+":"+l.Stage, ":") + "\n"
}

// ExerciseOf is the ids of the lesson and the stage that a file says that it answers. Either may be "".
func ExerciseOf(code string) (lesson, stage string) {
	_, exercise := split(code)
	lesson, stage, _ = strings.Cut(exercise, ":")
	return lesson, stage
}

// Unlabelled is a file without its label, if it has one.
func Unlabelled(file string) string {
	code, _ := split(file)
	return code
}

func split(labelled string) (code, exercise string) {
	labelled = strings.TrimRight(labelled, " \t\r\n")
	start := strings.LastIndexByte(labelled, '\n') + 1
	if words := strings.SplitN(labelled[start:], " ", 4); len(words) == 4 && words[1] == keyword {
		return strings.TrimRight(labelled[:start], " \t\r\n"), words[3]
	}
	return labelled, ""
}
