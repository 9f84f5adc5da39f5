package conventions

import (
	"bytes"
	"encoding/json"
	"go/ast"
	"go/parser"
	"go/token"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const (
	module = "github.com/zkplayground/zkplayground"
	root   = "../.."
)

// layers are folders, from the top down. A package imports only from its own layer and those below.
var layers = [][]string{
	{"test", "examples"},
	{"cmd", "wasm"},
	{"web"},
	{"sim"},
	{"internal/engine"},
	{"internal/lesson"},
	{"internal/show"},
	{"internal/lang"},
	{"internal/run"},
	{"internal/search"},
	{"internal/client", "internal/shell"},
	{"internal/backend"},
	{"internal/zk"},
	{"internal/base"},
	{"."}, // embeds lessons/ and static/
}

type goPackage struct {
	ImportPath, Dir  string
	Imports, GoFiles []string
	Standard         bool
}

func list(t *testing.T, env []string, args ...string) []goPackage {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), "go", append([]string{"list", "-json=ImportPath,Dir,Imports,GoFiles,Standard"}, args...)...)
	cmd.Dir, cmd.Env, cmd.Stderr = root, append(os.Environ(), env...), os.Stderr
	output, err := cmd.Output()
	require.NoError(t, err)
	var packages []goPackage
	for decoder := json.NewDecoder(bytes.NewReader(output)); decoder.More(); {
		var p goPackage
		require.NoError(t, decoder.Decode(&p))
		packages = append(packages, p)
	}
	require.NotEmpty(t, packages)
	watchSources(t)
	return packages
}

var forBrowser = []string{"GOOS=js", "GOARCH=wasm"}

// isIn reports whether a package is one of the module's folders, or inside one. The root holds only itself.
func isIn(importPath string, folders ...string) bool {
	return slices.ContainsFunc(folders, func(folder string) bool {
		return importPath == path.Join(module, folder) || strings.HasPrefix(importPath, module+"/"+folder+"/")
	})
}

func layerOf(importPath string) int {
	return slices.IndexFunc(layers, func(layer []string) bool { return isIn(importPath, layer...) })
}

func TestImportsFlowOneWay(t *testing.T) {
	for _, p := range slices.Concat(list(t, nil, "./..."), list(t, forBrowser, "./wasm")) {
		if len(p.GoFiles) == 0 || strings.Contains(p.ImportPath, "/node_modules/") {
			continue
		}
		if !assert.NotEqual(t, -1, layerOf(p.ImportPath), "%s needs a place in layers", p.ImportPath) {
			continue
		}
		for _, imported := range p.Imports {
			if strings.HasPrefix(imported, module) {
				assert.GreaterOrEqual(t, layerOf(imported), layerOf(p.ImportPath), "%s imports %s, which is above it", p.ImportPath, imported)
			}
		}
	}
}

// Some layers must do without what is below them too, even by way of another package.
func TestLayersKeepToTheirOwnMatters(t *testing.T) {
	for folder, unknown := range map[string][]string{
		"internal/search/...": {"internal/zk", "internal/backend", "internal/client", "internal/shell", "internal/run"},
		"internal/run/...":    {"internal/lang", "internal/show", "internal/backend/handson"},
		"internal/backend":    {"internal/backend/handson"},
	} {
		for _, p := range list(t, nil, "-deps", "./"+folder) {
			assert.False(t, isIn(p.ImportPath, unknown...), "%s depends on %s", folder, p.ImportPath)
			for _, library := range []string{"go.starlark.net", "github.com/go-zookeeper/"} {
				assert.False(t, strings.HasPrefix(p.ImportPath, library), "%s depends on %s", folder, p.ImportPath)
			}
		}
	}
}

func TestTheSimulatorsCoreIsPure(t *testing.T) {
	pure := []string{
		"bytes", "cmp", "container/heap", "crypto/sha1", "encoding/base64", "encoding/binary", "encoding/json", "errors", "fmt", "hash/maphash",
		"iter", "maps", "math", "math/bits", "slices", "sort", "strconv", "strings", "sync", "unicode", "unicode/utf16", "unicode/utf8",
	}
	for _, p := range list(t, nil, "-deps", "./internal/zk/ensemble") {
		// The catalogue reads only what is embedded in it, and x/text's tables.
		if p.Standard || p.ImportPath == module+"/internal/base/text" || strings.HasPrefix(p.ImportPath, "golang.org/x/text/") {
			continue
		}
		for _, imported := range p.Imports {
			if !strings.HasPrefix(imported, module) {
				assert.Contains(t, pure, imported, "%s must do no I/O, and have no clock and no randomness", p.ImportPath)
			}
		}
		for _, name := range p.GoFiles {
			file, err := parser.ParseFile(token.NewFileSet(), filepath.Join(p.Dir, name), nil, 0)
			require.NoError(t, err)
			for node := range ast.Preorder(file) {
				_, startsGoroutine := node.(*ast.GoStmt)
				assert.False(t, startsGoroutine, "%s starts a goroutine", name)
			}
		}
	}
}

func TestTheEngineLeavesOutHeavyPackages(t *testing.T) {
	for _, p := range list(t, forBrowser, "-deps", "./wasm") {
		assert.NotEqual(t, module, p.ImportPath, "the engine would carry every lesson's solution")
		for _, heavy := range []string{"net/", "crypto/tls", "regexp", "text/template", "golang.org/x/text", "go.yaml.in/", "github.com/yuin/goldmark"} {
			assert.False(t, strings.HasPrefix(p.ImportPath, heavy), "the wasm imports %s", p.ImportPath)
		}
	}
}
