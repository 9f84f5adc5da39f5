package lesson

import (
	"regexp"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/zkplayground/zkplayground/internal/base/text"
)

var (
	// A comment that is set apart, with two spaces before its # and one after, is taken to be meant.
	trailingComment = regexp.MustCompile(`^(?:[ \t]#|[ \t]+#\S).*`)
	wrappedComment  = regexp.MustCompile(`^ *#[^\s#].*`)
)

// doubtDroppedWords reports the words of a sentence that YAML takes for something else, and so leaves out.
// They may be a real comment, which format 1 allows, so the lesson still loads.
func (d *document) doubtDroppedWords(node *yaml.Node) {
	if node.Style&yaml.TaggedStyle != 0 && !strings.HasPrefix(node.Tag, "!!") {
		d.doubtDropped(node.Line, node.Tag)
	}
	if node.Kind != yaml.ScalarNode || node.Style&^yaml.TaggedStyle != 0 || node.Line > len(d.lines) {
		return
	}
	line, rest := d.endOf(node)
	if comment := trailingComment.FindString(rest); comment != "" {
		d.doubtDropped(line, comment)
	} else if line < len(d.lines) && rest == "" && indentOf(d.lines[line]) >= d.wrapIndent(node) {
		if comment := wrappedComment.FindString(d.lines[line]); comment != "" {
			d.doubtDropped(line+1, comment)
		}
	}
}

// doubtCutAtComma reports the "b" of {key: a, b}, which YAML takes for a key without a value.
func (d *document) doubtCutAtComma(mapping, key, value *yaml.Node) {
	if mapping.Style&yaml.FlowStyle != 0 && value.Tag == "!!null" && value.Value == "" {
		d.doubtDropped(key.Line, key.Value)
	}
}

func (d *document) doubtDropped(line int, words string) {
	d.folder.doubt(d.name, line, text.M("folder.dropped", "words", text.Shorten(strings.TrimSpace(words), 40)))
}

// doubtSecondDocument reports what follows a line of three dashes.
func (d *document) doubtSecondDocument(rest *yaml.Decoder) {
	var second yaml.Node
	if rest.Decode(&second) == nil && second.Content[0].Tag != "!!null" {
		d.folder.doubt(d.name, second.Line, text.M("folder.second-document"))
	}
}

// endOf returns the line on which an unquoted text ends, and what follows it there.
func (d *document) endOf(node *yaml.Node) (line int, rest string) {
	line = node.Line
	_, rest = d.splitAt(node)
	for word := range strings.FieldsSeq(node.Value) {
		for !strings.Contains(rest, word) && line < len(d.lines) {
			line, rest = line+1, d.lines[line]
		}
		_, rest, _ = strings.Cut(rest, word)
	}
	return line, rest
}

// wrapIndent is the least indentation of a line that carries a text on.
func (d *document) wrapIndent(node *yaml.Node) int {
	before, _ := d.splitAt(node)
	if strings.TrimSpace(before) == "" {
		return len(before)
	}
	return indentOf(before) + 1
}

func (d *document) splitAt(node *yaml.Node) (before, from string) {
	letters := []rune(d.lines[node.Line-1])
	column := min(node.Column-1, len(letters))
	return string(letters[:column]), string(letters[column:])
}

func indentOf(line string) int { return len(line) - len(strings.TrimLeft(line, " ")) }
