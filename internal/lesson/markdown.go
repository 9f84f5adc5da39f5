package lesson

import (
	"reflect"
	"slices"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/util"
)

// markdown has no parser for HTML, so that "List<String>" is shown as it was typed, and not dropped.
var markdown = goldmark.New(
	goldmark.WithParser(parser.NewParser(
		parser.WithBlockParsers(without(parser.DefaultBlockParsers(), parser.NewHTMLBlockParser())...),
		parser.WithInlineParsers(without(parser.DefaultInlineParsers(), parser.NewRawHTMLParser())...),
		parser.WithParagraphTransformers(parser.DefaultParagraphTransformers()...),
	)),
	goldmark.WithExtensions(
		extension.NewTable(extension.WithTableCellAlignMethod(extension.TableCellAlignAttribute)),
		extension.CJK,
	),
)

func without(parsers []util.PrioritizedValue, unwanted any) []util.PrioritizedValue {
	return slices.DeleteFunc(parsers, func(p util.PrioritizedValue) bool {
		return reflect.TypeOf(p.Value) == reflect.TypeOf(unwanted)
	})
}

func render(source string) HTML {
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
