// Package text is the message catalogue. The files catalog/TOPIC.LANGUAGE.json map keys to sentences,
// in which {name} stands for an argument, and {name, plural, one {# step} other {# steps}} for one that is counted.
package text

import (
	"embed"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"strings"
	"sync"
)

// The languages of the interface.
const (
	English = "en"
	Chinese = "zh"
)

// Languages lists them, the default first.
var Languages = []string{English, Chinese}

//go:embed catalog/*.json
var files embed.FS

// catalogs has each language's topics, and all of them as "*". Each is read when first needed, since a cold engine reads slowly.
var catalogs = sync.OnceValue(func() map[[2]string]func() map[string]string {
	all := map[[2]string]func() map[string]string{}
	entries, _ := files.ReadDir("catalog")
	for _, entry := range entries {
		parts := strings.Split(entry.Name(), ".")
		for _, topic := range []string{parts[0], "*"} {
			all[[2]string{parts[1], topic}] = sync.OnceValue(func() map[string]string { return Topics(parts[1], topic) })
		}
	}
	return all
})

// lookUp tries first the topic that a key begins with, where most keys are.
func lookUp(lang, key string) (sentence string, ok bool) {
	likely, _, _ := strings.Cut(key, ".")
	for _, topic := range [...]string{likely, "*"} {
		if sentences := catalogs()[[2]string{lang, topic}]; sentences != nil && !ok {
			sentence, ok = sentences()[key]
		}
	}
	return sentence, ok
}

// Topics returns the sentences of the topics that match the patterns, for a page to format by itself.
func Topics(lang string, patterns ...string) map[string]string {
	sentences := map[string]string{}
	for _, pattern := range patterns {
		names, _ := fs.Glob(files, "catalog/"+pattern+"."+lang+".json")
		for _, name := range names {
			content, _ := files.ReadFile(name)
			if err := json.Unmarshal(content, &sentences); err != nil {
				panic(fmt.Sprintf("%s: %v", name, err))
			}
		}
	}
	return sentences
}

// Message is a sentence whose language is not yet chosen. As an error it speaks English.
type Message struct {
	Key  string
	Args []any // names and values in turn; a value that is an error is translated too
}

// M makes a Message.
func M(key string, args ...any) Message { return Message{Key: key, Args: args} }

// In returns the sentence in a language, or in English if that language is unknown.
func (m Message) In(lang string) string {
	sentence, ok := lookUp(lang, m.Key)
	if !ok {
		lang = English
		if sentence, ok = lookUp(lang, m.Key); !ok {
			sentence = m.Key
		}
	}
	return m.fill(sentence, lang)
}

// Chinese sets a space beside Latin letters but none beside these, so an argument that begins or ends with one takes the space's place.
const (
	wideOpeners = "（“「《"
	wideClosers = "）”」》。"
)

func (m Message) fill(sentence, lang string) string {
	sentence = m.withForms(sentence, lang)
	var b strings.Builder
	for {
		before, rest, opened := strings.Cut(sentence, "{")
		name, after, closed := strings.Cut(rest, "}")
		if !opened || !closed {
			return b.String() + sentence
		}
		value := m.argument(name, lang)
		if lang == Chinese && strings.TrimLeft(value, wideOpeners) != value {
			before = strings.TrimSuffix(before, " ")
		}
		if lang == Chinese && strings.TrimRight(value, wideClosers) != value {
			after = strings.TrimPrefix(after, " ")
		}
		b.WriteString(before)
		b.WriteString(value)
		sentence = after
	}
}

func (m Message) argument(name, lang string) string {
	for i := 0; i+1 < len(m.Args); i += 2 {
		if m.Args[i] != name {
			continue
		}
		if err, ok := m.Args[i+1].(error); ok {
			return Explain(err, lang)
		}
		return fmt.Sprint(m.Args[i+1])
	}
	return "{" + name + "}"
}

func (m Message) Error() string { return m.In(English) }

// Explain returns an error in a language if it can be translated, and as it is otherwise.
func Explain(err error, lang string) string {
	var translatable interface{ In(lang string) string }
	if errors.As(err, &translatable) {
		return translatable.In(lang)
	}
	return err.Error()
}

// Shorten cuts s to at most limit characters and marks the cut.
func Shorten(s string, limit int) string {
	count := 0
	for i := range s {
		if count == limit {
			return s[:i] + "…"
		}
		count++
	}
	return s
}
