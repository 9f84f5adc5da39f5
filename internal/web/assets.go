package web

import (
	"crypto/sha256"
	"fmt"
	"io/fs"
	"maps"
	"net/http"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/zkplayground/zkplayground"
	"github.com/zkplayground/zkplayground/internal/wasmbuild"
)

// The system's table is not asked, because on Windows it may call JavaScript plain text.
var contentTypes = map[string]string{
	".css": "text/css; charset=utf-8",
	".js":  "text/javascript; charset=utf-8",
	".svg": "image/svg+xml",
	".bin": "application/octet-stream",
}

// engineFile is gzip that the page inflates. Some file servers would send a .gz name as already inflated.
const engineFile = "engine.bin"

// assets serves static/ and the engine, each from a directory named by its hash, so they can be cached for ever.
type assets struct {
	staticDir string
	engineDir string
	files     map[string]*body // by path from the site's root
}

func newAssets(engine *wasmbuild.Engine) *assets {
	static := map[string][]byte{}
	hash := sha256.New()
	// Embedded files cannot fail to be read.
	_ = fs.WalkDir(zkplayground.Files, "static", func(name string, entry fs.DirEntry, _ error) error {
		if !entry.IsDir() {
			content, _ := zkplayground.Files.ReadFile(name)
			static[strings.TrimPrefix(name, "static/")] = content
			fmt.Fprintf(hash, "%s %d\n%s", name, len(content), content)
		}
		return nil
	})
	a := &assets{
		staticDir: fmt.Sprintf("assets/%x/", hash.Sum(nil)[:6]),
		engineDir: "assets/engine-" + engine.Hash + "/",
		files:     map[string]*body{},
	}
	for name, content := range static {
		if path.Ext(name) == ".css" {
			content = withImports(static, name)
		}
		a.add(a.staticDir+name, content)
	}
	a.add(a.engineDir+engineFile, engine.Gzipped)
	a.add(a.engineDir+"wasm_exec.js", engine.ExecJS)
	return a
}

var styleImport = regexp.MustCompile(`(?m)^@import url\("(.+)"\);`)

// withImports writes a style sheet's imports out in place, since each would hold up the first paint by a request.
func withImports(static map[string][]byte, name string) []byte {
	return styleImport.ReplaceAllFunc(static[name], func(rule []byte) []byte {
		return withImports(static, path.Join(path.Dir(name), string(styleImport.FindSubmatch(rule)[1])))
	})
}

func (a *assets) add(name string, content []byte) {
	a.files[name] = newBody(contentTypes[path.Ext(name)], content)
}

func (a *assets) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	file, ok := a.files[strings.TrimPrefix(r.URL.Path, "/")]
	if !ok {
		http.NotFound(w, r)
		return
	}
	w.Header().Set("Cache-Control", "public, max-age=31536000, immutable")
	file.write(w, r, http.StatusOK)
}

func (a *assets) paths() []string {
	var paths []string
	for _, name := range slices.Sorted(maps.Keys(a.files)) {
		paths = append(paths, "/"+name)
	}
	return paths
}

var staticImport = regexp.MustCompile(`(?m)^import [^;]*"(\.[^"]+)";`)

// imports lists a module and all that it imports, for a browser to fetch at once and not level by level.
func (a *assets) imports(module string) []string {
	modules := []string{module}
	for i := 0; i < len(modules); i++ {
		for _, match := range staticImport.FindAllSubmatch(a.files[a.staticDir+modules[i]].content, -1) {
			name := path.Join(path.Dir(modules[i]), string(match[1]))
			if a.files[a.staticDir+name] != nil && !slices.Contains(modules, name) {
				modules = append(modules, name)
			}
		}
	}
	return modules
}
