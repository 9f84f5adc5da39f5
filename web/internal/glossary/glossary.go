// Package glossary holds the course's terms, and finds them in a lesson's text.
package glossary

import (
	_ "embed"
	"sync"

	"go.yaml.in/yaml/v3"

	"github.com/zkplayground/zkplayground/internal/base/text"
)

// Term is one entry of terms.yaml.
type Term struct {
	ID      string  `yaml:"id"`
	Lesson  string  `yaml:"lesson"` // the one that teaches it
	English Wording `yaml:"en"`
	Chinese Wording `yaml:"zh"`
}

// Wording is a term in one language, as plain text.
type Wording struct {
	Name  string   `yaml:"name"`
	Forms []string `yaml:"forms"`
	Not   []string `yaml:"not"`
	Text  string   `yaml:"text"`
}

//go:embed terms.yaml
var source []byte

// Terms returns every term, in the course's order. They are shared: do not change them.
var Terms = sync.OnceValue(func() (terms []*Term) {
	if err := yaml.Unmarshal(source, &terms); err != nil {
		panic(err)
	}
	return terms
})

// In returns the term in a language, or in English if that language is unknown.
func (t *Term) In(lang string) Wording {
	if lang == text.Chinese {
		return t.Chinese
	}
	return t.English
}
