package engine

import (
	"github.com/zkplayground/zkplayground/internal/lang/java/maven"
	"github.com/zkplayground/zkplayground/internal/lang/recipe"
)

// pack makes a Maven project of a recipe.
func pack(setup Setup, failure string) (*Archive, error) {
	project, err := recipe.ReadProject(setup.Recipe)
	if err != nil {
		return nil, err
	}
	compiled, err := compile(setup)
	if err != nil {
		return nil, err
	}
	content, err := maven.Project{Sources: project.Sources(), Options: compiled.Java, Trace: failure, Lang: setup.Lang}.Zip()
	if err != nil {
		return nil, err
	}
	return &Archive{Name: maven.Name + ".zip", Content: content}, nil
}
