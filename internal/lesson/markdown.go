package lesson

import (
	"reflect"
	"slices"
	"strings"
	"unicode"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/util"
)

// The CJK extension joins Chinese lines without a space, but also drops the space of an English line that ends
// just before `code` or **emphasis**. So it is kept for text that needs it.
var spaced, unspaced = newMarkdown(), newMarkdown(extension.CJK)

// newMarkdown has no parser for HTML, so that "List<String>" is shown as it was typed, and not dropped.
func newMarkdown(more ...goldmark.Extender) goldmark.Markdown {
	return goldmark.New(
		goldmark.WithParser(parser.NewParser(
			parser.WithBlockParsers(without(parser.DefaultBlockParsers(), parser.NewHTMLBlockParser())...),
			parser.WithInlineParsers(without(parser.DefaultInlineParsers(), parser.NewRawHTMLParser())...),
			parser.WithParagraphTransformers(parser.DefaultParagraphTransformers()...),
		)),
		goldmark.WithExtensions(extension.NewTable(extension.WithTableCellAlignMethod(extension.TableCellAlignAttribute))),
		goldmark.WithExtensions(more...),
	)
}

func without(parsers []util.PrioritizedValue, unwanted any) []util.PrioritizedValue {
	return slices.DeleteFunc(parsers, func(p util.PrioritizedValue) bool {
		return reflect.TypeOf(p.Value) == reflect.TypeOf(unwanted)
	})
}

func render(source string) HTML {
	markdown := spaced
	if strings.ContainsFunc(source, func(r rune) bool { return unicode.Is(unicode.Han, r) }) {
		markdown = unspaced
	}
	var html strings.Builder
	_ = markdown.Convert([]byte(source), &html) // only a writer can fail, and a Builder does not
	return HTML(strings.TrimSpace(html.String()))
}

func renderAll(sources []string) []HTML {
	all := make([]HTML, len(sources))
	for i, source := range sources {
		all[i] = render(source)
	}
	return all
}
