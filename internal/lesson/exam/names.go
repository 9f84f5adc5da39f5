package exam

import (
	"maps"
	"slices"
	"strings"

	"github.com/zkplayground/zkplayground/internal/base/text"
	"github.com/zkplayground/zkplayground/internal/lang/java/library"
	"github.com/zkplayground/zkplayground/internal/lang/java/syntax"
	"github.com/zkplayground/zkplayground/internal/run"
)

// classesOf lists the qualified names in those files that are fixed, or in those that are not.
func classesOf(files []declaring, fixed bool) (names []string) {
	for _, file := range files {
		if file.Fixed == fixed {
			names = append(names, slices.Sorted(maps.Keys(file.classes))...)
		}
	}
	return names
}

func splitName(qualified string) (pkg, simple string) {
	dot := strings.LastIndexByte(qualified, '.')
	return qualified[:max(dot, 0)], qualified[dot+1:]
}

// unpackaged takes a learner's files out of their packages, if the classes that they were to write are in none.
// An IDE puts each class of a new project in one, where the lesson's own files would not see it.
func unpackaged(mine []declaring, wanted []string) (moved []declaring, err error) {
	own := classesOf(mine, false)
	isMisplaced := func(class string) bool {
		_, simple := splitName(class)
		return slices.Contains(wanted, simple) && !slices.Contains(own, simple)
	}
	if !slices.ContainsFunc(own, isMisplaced) {
		return mine, nil
	}
	packages := map[string]bool{}
	for _, class := range own {
		pkg, _ := splitName(class)
		packages[pkg] = true
	}
	for _, file := range mine {
		if len(file.classes) > 0 {
			file.Text = withoutPackages(file.Text, packages)
		}
		if moved, err = withClasses(moved, file.SourceFile); err != nil {
			return nil, err
		}
	}
	return moved, nil
}

// withoutPackages drops their declarations, their imports, and their part of qualified names. No line moves.
func withoutPackages(source string, packages map[string]bool) string {
	tokens := syntax.Tokens(strings.TrimPrefix(source, "\ufeff"))
	// qualifier is how many tokens from there on spell one of the packages, with the dot or semicolon after it.
	qualifier := func(from int) (length int) {
		name := ""
		for i := from; i+1 < len(tokens) && i < from+64; i += 2 {
			if name += tokens[i].Text; packages[name] && (tokens[i+1].Text == "." || tokens[i+1].Text == ";") {
				length = i + 2 - from
			}
			if name += "."; tokens[i+1].Text != "." {
				break
			}
		}
		return length
	}
	var out strings.Builder
	dropUntil := 0
	for i, token := range tokens {
		if i >= dropUntil && (i == 0 || tokens[i-1].Text != ".") {
			end := i + 1 + qualifier(i+1)
			switch isStatement := end > i+1; {
			case isStatement && token.Text == "package":
				dropUntil = end
			case isStatement && token.Text == "import" && end+1 < len(tokens) && tokens[end+1].Text == ";":
				dropUntil = end + 2
			case i+qualifier(i) < len(tokens) && isCapitalised(tokens[i+qualifier(i)].Text): // and no variable's member
				dropUntil = i + qualifier(i)
			}
		}
		if out.WriteString(token.Gap); i >= dropUntil {
			out.WriteString(token.Text)
		}
	}
	return out.String()
}

func isCapitalised(word string) bool { return word != "" && word[0] >= 'A' && word[0] <= 'Z' }

// refuseStrangers keeps a learner's further classes from taking the place of the library's, or of any that the lesson's
// own files name. Those would then no longer do what the lesson says.
func refuseStrangers(mine, given []declaring) error {
	known, named := slices.Concat(classesOf(given, true), classesOf(given, false)), map[string]bool{"Playground": true}
	for _, file := range given {
		if file.Fixed && len(file.classes) > 0 {
			for _, token := range syntax.Tokens(file.Text) {
				named[token.Text] = true
			}
		}
	}
	for _, file := range mine {
		for _, class := range slices.Sorted(maps.Keys(file.classes)) {
			pkg, simple := splitName(class)
			isBesideFixed := slices.ContainsFunc(known, func(other string) bool { otherPkg, _ := splitName(other); return otherPkg == pkg })
			if !slices.Contains(known, class) && (isBesideFixed && named[simple] || len(library.Classes(pkg)) > 0) {
				return &run.Mistake{File: file.Name, Cause: text.M("setting.taken-name", "class", class)}
			}
		}
	}
	return nil
}
