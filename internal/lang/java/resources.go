package java

import (
	"path"
	"strings"

	"github.com/zkplayground/zkplayground/internal/lang/java/syntax"
)

// resourcesOf names each resource as a class loader would.
func resourcesOf(files []File, sources []*syntax.File) map[string][]byte {
	resources := map[string][]byte{}
	for _, file := range files {
		if IsResource(file.Name) {
			resources[resourceName(slashed(file.Name), sources)] = []byte(file.Text)
		}
	}
	return resources
}

func slashed(name string) string { return path.Clean("/" + strings.ReplaceAll(name, `\`, "/")) }

// resourceName is the path from Maven's folder of resources, or from the root of some source's packages.
func resourceName(name string, sources []*syntax.File) string {
	const mavens = "/resources/"
	if at := strings.LastIndex(name, mavens); at >= 0 {
		return name[at+len(mavens):]
	}
	for _, source := range sources {
		folder, _ := path.Split(slashed(source.Name))
		root := strings.TrimSuffix(folder, strings.TrimPrefix(strings.ReplaceAll(source.Package, ".", "/")+"/", "/"))
		if relative, under := strings.CutPrefix(name, root); under && (source.Package != "" && root != folder || path.Dir(name)+"/" == folder) {
			return relative
		}
	}
	return path.Base(name)
}
