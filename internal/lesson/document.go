package lesson

import (
	"errors"
	"io"
	"maps"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/zkplayground/zkplayground/internal/base/text"
)

// document is a YAML file that remembers the line of everything in it.
type document struct {
	folder *folder
	name   string
	lines  []string
	root   *yaml.Node
	prose  bool // its texts are sentences, not names
}

var yamlError = regexp.MustCompile(`^(?:yaml: )?(?:line (\d+): )?((?s).*)`)

// parse returns nil, having reported why, if the file is not YAML.
func (f *folder) parse(name string) *document {
	content, ok := f.read(name)
	if !ok {
		return nil
	}
	d := &document{folder: f, name: name, lines: strings.Split(content, "\n")}
	var top yaml.Node
	documents := yaml.NewDecoder(strings.NewReader(content))
	if err := documents.Decode(&top); err != nil && !errors.Is(err, io.EOF) {
		d.reportYAML(err.Error())
		return nil
	}
	if len(top.Content) == 0 {
		f.report(name, 0, text.M("folder.empty"))
		return nil
	}
	d.root = top.Content[0]
	d.doubtSecondDocument(documents)
	return d
}

// decode fills a struct and reports whether the document has its shape.
func (d *document) decode(into any) bool {
	before := len(d.folder.problems)
	d.checkShape(d.root, reflect.TypeOf(into))
	if len(d.folder.problems) > before {
		return false
	}
	err := d.root.Decode(into)
	if several, ok := errors.AsType[*yaml.TypeError](err); ok {
		for _, message := range several.Errors {
			d.reportYAML(message)
		}
	} else if err != nil {
		d.reportYAML(err.Error())
	}
	return err == nil
}

func (d *document) reportYAML(message string) {
	parts := yamlError.FindStringSubmatch(message)
	line, _ := strconv.Atoi(parts[1])
	line = min(max(line, 1), len(d.lines))
	// The parser may notice a slip one line late or early, and its words do not name what cannot be seen.
	for _, near := range []int{line, max(line-1, 1), min(line+1, len(d.lines))} {
		for _, slip := range slips {
			if slip.pattern.MatchString(d.lines[near-1]) {
				d.folder.report(d.name, near, slip.cause)
				return
			}
		}
	}
	d.folder.report(d.name, line, text.M("folder.yaml", "cause", parts[2]))
}

var slips = []struct {
	pattern *regexp.Regexp
	cause   error
}{
	{regexp.MustCompile(`^ *[\t\x{a0}\x{3000}]`), text.M("folder.slip.indent")},
	{regexp.MustCompile(`^ *[\w-]+(：|:[\x{a0}\x{3000}])`), text.M("folder.slip.colon")},
	{regexp.MustCompile("^```"), text.M("folder.slip.fence")},
}

// checkShape reports unknown keys and values of the wrong kind in a teacher's words, where the decoder would use Go's.
func (d *document) checkShape(node *yaml.Node, t reflect.Type) {
	if d.prose && t.Kind() == reflect.String {
		d.doubtDroppedWords(node)
	}
	if node.Kind == yaml.AliasNode || node.Tag == "!!null" {
		return
	}
	expect := func(ok bool, problem text.Message) bool {
		if !ok {
			d.folder.report(d.name, node.Line, problem)
		}
		return ok
	}
	switch t.Kind() {
	case reflect.Pointer:
		d.checkShape(node, t.Elem())
	case reflect.Struct, reflect.Map:
		if expect(node.Kind == yaml.MappingNode, text.M("folder.expected.keys")) {
			d.checkEntries(node, t)
		}
	case reflect.Slice:
		if expect(node.Kind == yaml.SequenceNode, text.M("folder.expected.list")) {
			for _, item := range node.Content {
				d.checkShape(item, t.Elem())
			}
		}
	case reflect.Int:
		_, err := strconv.Atoi(node.Value)
		if expect(err == nil, text.M("folder.expected.number")) {
			node.Tag, node.Style = "!!int", 0 // it may have been in quotes
		}
	case reflect.Bool:
		expect(node.Decode(new(bool)) == nil, text.M("folder.expected.bool"))
	default:
		expect(node.Kind == yaml.ScalarNode, text.M("folder.expected.text"))
	}
}

func (d *document) checkEntries(mapping *yaml.Node, t reflect.Type) {
	fields := map[string]reflect.Type{}
	if t.Kind() == reflect.Struct {
		for field := range t.Fields() {
			fields[field.Tag.Get("yaml")] = field.Type
		}
		delete(fields, "-")
	}
	for entry := range slices.Chunk(mapping.Content, 2) {
		key, value := entry[0], entry[1]
		switch field, known := fields[key.Value]; {
		case key.Tag == "!!null":
			d.folder.report(d.name, key.Line, text.M("folder.expected.text"))
		case t.Kind() == reflect.Map:
			if d.prose {
				d.doubtCutAtComma(mapping, key, value)
			}
			d.checkShape(value, t.Elem())
		case known:
			d.checkShape(value, field)
		default:
			d.folder.report(d.name, key.Line, unknown("key", key.Value, slices.Sorted(maps.Keys(fields))))
		}
	}
}

// place is somewhere in a document. A place that does not exist has the line of what should hold it.
type place struct {
	document *document
	node     *yaml.Node
	line     int
}

func (d *document) top() place { return place{d, d.root, d.root.Line} }

func (p place) key(name string) place {
	if i := slices.Index(p.keys(), name); i >= 0 {
		return place{p.document, p.node.Content[2*i+1], p.node.Content[2*i].Line}
	}
	return place{p.document, &yaml.Node{}, p.line}
}

func (p place) item(i int) place {
	if i >= len(p.node.Content) {
		return p
	}
	return place{p.document, p.node.Content[i], p.node.Content[i].Line}
}

// keys are in the order in which they were written.
func (p place) keys() []string {
	node := p.node
	if node.Kind == yaml.AliasNode {
		*node = *node.Alias
	}
	var keys []string
	for i := 0; node.Kind == yaml.MappingNode && i < len(node.Content); i += 2 {
		keys = append(keys, node.Content[i].Value)
	}
	return keys
}

func (p place) report(cause error) { p.document.folder.report(p.document.name, p.line, cause) }

// require reports a key whose value is missing.
func (p place) require(key, value string) {
	if value == "" {
		p.key(key).report(text.M("folder.required", "key", key))
	}
}

// resolve returns a name as it is spelt in names, and reports one that is not there.
func (p place) resolve(what, name string, names []string) string {
	if name == "" {
		return ""
	}
	i, err := choose(what, name, names)
	if err != nil {
		p.report(err)
		return name
	}
	return names[i]
}
