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
	"sync"

	"github.com/zkplayground/zkplayground"
	"github.com/zkplayground/zkplayground/internal/engine/wasmbuild"
	"github.com/zkplayground/zkplayground/web/internal/view"
)

// The system's table is not asked, because on Windows it may call JavaScript plain text.
var contentTypes = map[string]string{
	".css": "text/css; charset=utf-8",
	".js":  "text/javascript; charset=utf-8",
	".svg": "image/svg+xml",
}

// assets serves static/ and the engine, each from a directory named by its hash, so they can be cached for ever.
type assets struct {
	staticDir string
	engine    view.Engine      // with paths from the site's root
	files     map[string]*body // by path from the site's root
}

func newAssets(config Config) *assets {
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
		files:     map[string]*body{},
	}
	for name, content := range static {
		if path.Ext(name) == ".css" {
			content = withImports(static, name)
		}
		a.add(a.staticDir+name, content)
	}
	a.addEngine(config.Engine, config.static)
	return a
}

func (a *assets) addEngine(engine *wasmbuild.Engine, forFileServer bool) {
	dir := "assets/engine-" + engine.Hash + "/"
	if forFileServer {
		// A file server may not compress, so the page inflates. The name is not .gz, which some have the browser inflate.
		a.engine = view.Engine{Wasm: dir + "engine.bin", Size: len(engine.Gzipped), Gzipped: true}
		a.files[a.engine.Wasm] = newBody("application/octet-stream", engine.Gzipped)
	} else {
		a.engine = view.Engine{Wasm: dir + "engine.wasm", Size: engine.Size()}
		a.files[a.engine.Wasm] = &body{
			contentType: "application/wasm",
			plain:       sync.OnceValue(engine.Wasm),
			gzipped:     func() []byte { return engine.Gzipped },
			brotli:      engine.Brotli,
		}
	}
	a.engine.Exec = dir + "wasm_exec.js"
	a.add(a.engine.Exec, engine.ExecJS)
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
		for _, match := range staticImport.FindAllSubmatch(a.files[a.staticDir+modules[i]].plain(), -1) {
			name := path.Join(path.Dir(modules[i]), string(match[1]))
			if a.files[a.staticDir+name] != nil && !slices.Contains(modules, name) {
				modules = append(modules, name)
			}
		}
	}
	return modules
}
