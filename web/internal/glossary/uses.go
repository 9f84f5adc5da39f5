package glossary

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/zkplayground/zkplayground/internal/base/text"
	"github.com/zkplayground/zkplayground/internal/lesson"
)

// Use is a place where a term is written, as a range of bytes.
type Use struct {
	*Term
	Start, End int
	Bold       bool
}

// form is one way to write a term. Its strings are in lower case.
type form struct {
	term          *Term // nil for a phrase that only looks like one
	before, words string
}

// formsByInitial has the longest forms first, so that "ephemeral node" is not taken for "ephemeral" and "node".
var formsByInitial = sync.OnceValue(func() map[string]map[byte][]form {
	all := map[string]map[byte][]form{}
	for _, lang := range text.Languages {
		all[lang] = map[byte][]form{}
		for _, term := range Terms() {
			for _, phrase := range term.In(lang).Not {
				all[lang][fold(phrase)[0]] = append(all[lang][fold(phrase)[0]], form{words: fold(phrase)})
			}
			for _, written := range term.In(lang).spellings() {
				before, words, bracketed := strings.Cut(fold(written), "[")
				if !bracketed {
					before, words = "", before
				}
				all[lang][words[0]] = append(all[lang][words[0]], form{term, before, strings.TrimSuffix(words, "]")})
			}
		}
		for _, forms := range all[lang] {
			slices.SortStableFunc(forms, func(a, b form) int { return cmp.Compare(len(b.words), len(a.words)) })
		}
	}
	return all
})

func (w Wording) spellings() []string {
	if len(w.Forms) == 0 {
		return []string{w.Name}
	}
	return w.Forms
}

// Aliases are the other words by which someone may look a term up.
func (w Wording) Aliases() []string {
	return slices.DeleteFunc(slices.Clone(w.Forms), func(form string) bool { return strings.Contains(form, "[") })
}

// fold lowers ASCII and joins lines. Every byte keeps its place.
func fold(s string) string {
	folded := []byte(s)
	for i, b := range folded {
		if 'A' <= b && b <= 'Z' {
			folded[i] += 'a' - 'A'
		} else if b == '\n' {
			folded[i] = ' '
		}
	}
	return string(folded)
}

// A lesson's HTML is made from Markdown with all other "<" and ">" escaped, so this finds exactly its tags.
var tag = regexp.MustCompile(`<(/?)(\w+)[^>]*>`)

// Uses finds the terms in a lesson's prose, in order. It passes over code and links.
func Uses(lang string, html lesson.HTML) (uses []Use) {
	source, forms := fold(string(html)), formsByInitial()[lang]
	open := map[string]int{}
	scan := func(start, end int) {
		for at := start; at < end && open["code"]+open["a"] == 0; at++ {
			for _, f := range forms[source[at]] {
				if length := f.lengthAt(source[:end], at); length > 0 {
					if f.term != nil {
						uses = append(uses, Use{f.term, at, at + length, open["strong"] > 0})
					}
					at += length - 1
					break
				}
			}
		}
	}
	from := 0
	for _, match := range tag.FindAllStringSubmatchIndex(source, -1) {
		scan(from, match[0])
		if name := source[match[4]:match[5]]; match[2] == match[3] {
			open[name]++
		} else {
			open[name]--
		}
		from = match[1]
	}
	scan(from, len(source))
	return uses
}

// lengthAt is 0 if the form is not written there.
func (f form) lengthAt(source string, at int) int {
	if !strings.HasPrefix(source[at:], f.words) {
		return 0
	}
	lead := strings.TrimSuffix(source[:at], "<strong>")
	if !strings.HasSuffix(lead, f.before) || f.before != "" && inWord(lead, len(lead)-len(f.before)-1) ||
		inWord(f.words, 0) && inWord(source, at-1) {
		return 0
	}
	if !inWord(f.words, len(f.words)-1) {
		return len(f.words) // Chinese has no spaces between words
	}
	for _, ending := range []string{"", "s", "es"} {
		if length := len(f.words + ending); strings.HasPrefix(source[at:], f.words+ending) && !inWord(source, at+length) {
			return length
		}
	}
	return 0
}

// inWord takes paths and hyphenated names for one word.
func inWord(s string, i int) bool {
	return i >= 0 && i < len(s) && strings.IndexByte("abcdefghijklmnopqrstuvwxyz0123456789_/-", s[i]) >= 0
}

// Choose returns the first use of each of the terms that a reader of this piece of a lesson most likely lacks, in order.
// Those are the ones that the lesson does not itself define in bold, and among them the ones that the course teaches last.
func Choose(l *lesson.Lesson, html lesson.HTML, most int) []Use {
	var firsts []Use
	for _, use := range Uses(l.Lang, html) {
		if !slices.ContainsFunc(firsts, func(first Use) bool { return first.Term == use.Term }) {
			firsts = append(firsts, use)
		}
	}
	if len(firsts) <= most {
		return firsts
	}
	need := map[*Term]int{}
	for i, term := range Terms() {
		need[term] = 1 + i
	}
	for _, stage := range l.Stages {
		for _, use := range Uses(l.Lang, stage.Text) {
			if use.Bold {
				need[use.Term] = 0
			}
		}
	}
	slices.SortStableFunc(firsts, func(a, b Use) int { return need[b.Term] - need[a.Term] })
	return slices.SortedFunc(slices.Values(firsts[:most]), func(a, b Use) int { return a.Start - b.Start })
}
