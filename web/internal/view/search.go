package view

import (
	"html"
	"net/url"
	"regexp"
	"slices"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/zkplayground/zkplayground/internal/base/text"
	"github.com/zkplayground/zkplayground/internal/lang/recipe"
	"github.com/zkplayground/zkplayground/internal/lesson"
	"github.com/zkplayground/zkplayground/web/internal/glossary"
)

// SearchIndexFile is beside each language's home page. A page fetches it when its search is first used.
const SearchIndexFile = "search.json"

// SearchEntry is a term or a lesson, for static/js/search.
type SearchEntry struct {
	Kind    string   `json:"kind"` // in words
	Path    string   `json:"path"` // from the language's home page
	Title   string   `json:"title"`
	Aliases []string `json:"aliases"`
	Summary string   `json:"summary"`
	Text    string   `json:"text"`
}

// SearchIndex lists the terms and the lessons. Each is also known by its name in the other language.
func SearchIndex(course *lesson.Course, lang string) (entries []SearchEntry) {
	terms := slices.DeleteFunc(slices.Clone(glossary.Terms()), func(term *glossary.Term) bool { return !course.Teaches(term.Lesson) })
	for _, term := range terms {
		entry := SearchEntry{
			Kind: text.M("home.search.term").In(lang), Path: glossaryPath + "#" + term.ID, Title: term.In(lang).Name, Summary: term.In(lang).Text,
		}
		for _, other := range text.Languages {
			entry.Aliases = append(append(entry.Aliases, term.In(other).Name), term.In(other).Aliases()...)
		}
		entries = append(entries, entry)
	}
	for _, l := range course.Lessons(lang) {
		l = l.In(recipe.Java)
		entry := SearchEntry{
			Kind: text.M("home.search.lesson").In(lang), Path: "lessons/" + url.PathEscape(l.ID) + "/",
			Title: l.Title, Aliases: []string{l.ID}, Summary: l.Summary, Text: searchableText(l),
		}
		for _, other := range text.Languages {
			translated, _ := course.Lesson(l.ID, other)
			entry.Aliases = append(entry.Aliases, translated.Title)
		}
		for _, term := range terms {
			if term.Lesson == l.ID {
				entry.Aliases = append(entry.Aliases, term.In(lang).Name)
			}
		}
		entries = append(entries, entry)
	}
	return entries
}

var anyTag = regexp.MustCompile(`<[^>]*>`)

// searchableText leaves out hints and solutions, which an excerpt would give away.
func searchableText(l *lesson.Lesson) string {
	plain := func(markup lesson.HTML) string {
		return html.UnescapeString(anyTag.ReplaceAllString(string(markup), ""))
	}
	var parts []string
	for _, stage := range l.Stages {
		parts = append(parts, plain(stage.Text), stage.Question, stage.PlainGoal())
	}
	for _, line := range l.Remember {
		parts = append(parts, plain(line))
	}
	return strings.Join(strings.Fields(strings.Join(append(parts, l.Java...), " ")), " ")
}

// searchBox is a combobox, for static/js/search/box.js.
func searchBox(p Page) g.Node {
	name := p.T("home.search")
	return h.Div(h.ID("search"), h.Role("search"), Icon("search"), h.Data("index", p.link(SearchIndexFile)),
		h.Input(h.Type("search"), h.Role("combobox"), h.Aria("label", name), h.Placeholder(name),
			h.Aria("expanded", "false"), h.Aria("controls", "search-results"), h.Aria("autocomplete", "list"),
			h.AutoComplete("off"), g.Attr("autocapitalize", "off"), g.Attr("spellcheck", "false")),
		h.Div(h.Class("search-panel"),
			h.Div(h.ID("search-results"), h.Role("listbox"), h.Aria("label", name), h.TabIndex("-1"), hidden()),
			h.P(h.ID("search-status"), live()),
		),
	)
}
