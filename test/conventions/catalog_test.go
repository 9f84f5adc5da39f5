package conventions

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/zkplayground/zkplayground/internal/base/text"
	"github.com/zkplayground/zkplayground/internal/engine/wasmbuild"
)

// sources returns the product's files with an extension, without tests.
func sources(t *testing.T, extension string) map[string]string {
	t.Helper()
	files := map[string]string{}
	for _, dir := range []string{"cmd", "internal", "sim", "static", "test", "wasm", "web"} {
		require.NoError(t, filepath.WalkDir(filepath.Join(root, dir), func(name string, _ fs.DirEntry, err error) error {
			if err != nil || filepath.Ext(name) != extension || strings.HasSuffix(name, "_test.go") || strings.Contains(name, "testdata") {
				return err
			}
			content, err := os.ReadFile(name)
			files[name] = string(content)
			return err
		}))
	}
	require.NotEmpty(t, files)
	return files
}

// watchSources is for a test that looks at the sources through another process. Go reuses a test's result
// until a file that the test itself has opened changes.
func watchSources(t *testing.T) {
	t.Helper()
	sources(t, ".go")
}

func topics(t *testing.T) []string {
	t.Helper()
	files, _ := filepath.Glob(root + "/internal/base/text/catalog/*.json")
	require.NotEmpty(t, files)
	var names []string
	for _, file := range files {
		topic, _, _ := strings.Cut(filepath.Base(file), ".")
		names = append(names, topic)
	}
	return slices.Compact(names)
}

func keyPrefixes() []string {
	prefixes := map[string]bool{}
	for key := range text.Topics(text.English, "*") {
		prefix, _, _ := strings.Cut(key, ".")
		prefixes[prefix] = true
	}
	return slices.Sorted(maps.Keys(prefixes))
}

var placeholder = regexp.MustCompile(`\{(\w+)\}`)

// placeholders lists the arguments that a sentence may print.
func placeholders(sentence string) []string {
	var names []string
	sentence = pluralChoice.ReplaceAllStringFunc(sentence, func(choice string) (forms string) {
		for _, form := range pluralForm.FindAllStringSubmatch(choice, -1) {
			forms += strings.ReplaceAll(form[2], "#", "{"+pluralChoice.FindStringSubmatch(choice)[1]+"}")
		}
		return forms
	})
	for _, match := range placeholder.FindAllStringSubmatch(sentence, -1) {
		names = append(names, match[1])
	}
	slices.Sort(names)
	return slices.Compact(names)
}

func TestEverySentenceIsInBothLanguages(t *testing.T) {
	topicOf := map[string]string{}
	for _, topic := range topics(t) {
		english, chinese := text.Topics(text.English, topic), text.Topics(text.Chinese, topic)
		assert.ElementsMatch(t, slices.Collect(maps.Keys(english)), slices.Collect(maps.Keys(chinese)), topic)
		for key, sentence := range english {
			assert.Empty(t, topicOf[key], "%s is also in the topic %s", key, topic)
			topicOf[key] = topic
			assert.NotEmpty(t, sentence, key)
			assert.Equal(t, strings.TrimSpace(sentence) == "", chinese[key] == "", "%s is empty in Chinese", key)
			assert.Equal(t, placeholders(sentence), placeholders(chinese[key]), key)
		}
	}
}

// Keys are passed around, and some are put together at run time. So any string that starts with a topic
// must be a key, or the start of one if more is added to it.
func TestEveryKeyInTheCodeExists(t *testing.T) {
	keys := slices.Collect(maps.Keys(text.Topics(text.English, "*")))
	literal := regexp.MustCompile("[\"`]((?:" + strings.Join(keyPrefixes(), "|") + `)\.[\w.-]*)(" ?\+|\$\{|%|["` + "`])")
	fileTypes := []string{".star", ".trace", ".yaml", ".json", ".js", ".css", ".html", ".svg", ".txt", ".wasm", ".gz", ".br", ".bin", ".zip"}
	for _, extension := range []string{".go", ".js"} {
		for name, source := range sources(t, extension) {
			for _, match := range literal.FindAllStringSubmatch(source, -1) {
				key, whole := match[1], len(match[2]) == 1 && match[2] != "%" && !strings.HasSuffix(match[1], ".")
				found := slices.ContainsFunc(keys, func(known string) bool { return known == key || !whole && strings.HasPrefix(known, key) })
				assert.True(t, found || slices.Contains(fileTypes, path.Ext(key)), "%s uses the key %s", name, key)
			}
		}
	}
}

func TestThePageAsksOnlyForKnownTopics(t *testing.T) {
	known := keyPrefixes()
	for name, source := range sources(t, ".js") {
		for _, match := range regexp.MustCompile("\\bt\\([\"`](\\w+)").FindAllStringSubmatch(source, -1) {
			assert.Contains(t, known, match[1], name)
		}
	}
}

func TestEveryMessageIsGivenItsArguments(t *testing.T) {
	sentences := text.Topics(text.English, "*")
	checked := 0
	for name, source := range sources(t, ".go") {
		file, err := parser.ParseFile(token.NewFileSet(), name, source, 0)
		require.NoError(t, err)
		for node := range ast.Preorder(file) {
			key, given, ok := literalMessage(node)
			if !ok {
				continue
			}
			checked++
			assert.NotEmpty(t, sentences[key], "%s uses the key %s", name, key)
			for _, needed := range append(placeholders(sentences[key]), counted(sentences[key])...) {
				assert.Contains(t, given, needed, "%s: %s", name, key)
			}
		}
	}
	assert.Positive(t, checked)
}

// literalMessage takes apart a call such as text.M("key", "name", value).
func literalMessage(node ast.Node) (key string, names []string, ok bool) {
	call, ok := node.(*ast.CallExpr)
	if !ok || call.Ellipsis.IsValid() || len(call.Args) == 0 {
		return "", nil, false
	}
	if function, ok := call.Fun.(*ast.SelectorExpr); !ok || function.Sel.Name != "M" {
		return "", nil, false
	}
	for i, arg := range call.Args {
		if i > 0 && i%2 == 0 {
			continue
		}
		literal, ok := arg.(*ast.BasicLit)
		if !ok {
			return "", nil, false
		}
		name, _ := strconv.Unquote(literal.Value)
		names = append(names, name)
	}
	return names[0], names[1:], true
}

func TestTheEngineNeedsNoTopicThatItIsBuiltWithout(t *testing.T) {
	var prefixes []string
	for _, topic := range wasmbuild.PageTopics {
		assert.Contains(t, topics(t), topic)
		for key := range text.Topics(text.English, topic) {
			prefix, _, _ := strings.Cut(key, ".")
			prefixes = append(prefixes, prefix)
		}
	}
	slices.Sort(prefixes)
	use := regexp.MustCompile(`"(` + strings.Join(slices.Compact(prefixes), "|") + `)\.`)
	// The proxy and the rooms send keys, for the engine to translate.
	for _, p := range slices.Concat(list(t, forBrowser, "-deps", "./wasm"), list(t, nil, "./internal/backend/...", "./web/internal/proxy", "./web/internal/room")) {
		for _, name := range p.GoFiles {
			if strings.HasPrefix(p.ImportPath, module) {
				source, err := os.ReadFile(filepath.Join(p.Dir, name))
				require.NoError(t, err)
				assert.Empty(t, use.FindString(string(source)), "%s/%s", p.ImportPath, name)
			}
		}
	}
}
