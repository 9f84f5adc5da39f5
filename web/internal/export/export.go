// Package export writes the course as a static site: the server's own pages and assets, plus a service worker
// that keeps them all for use offline.
package export

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"net/http/httptest"
	"net/url"
	"slices"
	"strings"

	"github.com/zkplayground/zkplayground"
)

const (
	indexFile = "index.html"
	// workerFile is at the top because a service worker controls only what is below it.
	workerFile   = "service-worker.js"
	workerSource = "static/js/export/service-worker.js"
)

// Files is a site's content, by slash-separated path.
type Files map[string][]byte

// Render asks a site for each of its paths. A page's path ends in a slash.
func Render(site http.Handler, paths []string) (Files, error) {
	files := Files{}
	for _, path := range paths {
		response := httptest.NewRecorder()
		site.ServeHTTP(response, httptest.NewRequest(http.MethodGet, "http://localhost"+escape(path), nil))
		if response.Code != http.StatusOK {
			return nil, fmt.Errorf("the page %s could not be rendered: status %d", path, response.Code)
		}
		if strings.HasSuffix(path, "/") {
			path += indexFile
		}
		files[path[1:]] = response.Body.Bytes()
	}
	var err error
	files[workerFile], err = serviceWorker(files)
	return files, err
}

func escape(path string) string { return (&url.URL{Path: path}).EscapedPath() }

// serviceWorker changes whenever any file does, which is what makes a browser fetch the site again.
func serviceWorker(files Files) ([]byte, error) {
	hash := sha256.New()
	var paths []string
	for _, name := range slices.Sorted(maps.Keys(files)) {
		fmt.Fprintf(hash, "%s %d\n%s", name, len(files[name]), files[name])
		paths = append(paths, strings.TrimSuffix(name, indexFile))
	}
	site, err := json.Marshal(map[string]any{"hash": fmt.Sprintf("%x", hash.Sum(nil)[:8]), "paths": paths})
	if err != nil {
		return nil, err
	}
	source, err := zkplayground.Files.ReadFile(workerSource)
	return fmt.Appendf(nil, "self.site = %s;\n\n%s", site, source), err
}
