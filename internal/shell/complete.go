package shell

import (
	"cmp"
	"slices"
	"strings"

	"github.com/zkplayground/zkplayground/internal/zk/proto"
)

// Complete returns, sorted, what could replace the text after the line's last space: a command or a whole path.
func Complete(line string, children func(path string) []string) []string {
	line = strings.TrimLeft(withoutPrompt(line), whitespace)
	start := strings.LastIndexAny(line, whitespace) + 1
	word := line[start:]
	if start == 0 {
		return slices.DeleteFunc(commandNames(), func(name string) bool { return !strings.HasPrefix(name, word) })
	}
	parent, prefix := proto.Split(cmp.Or(word, "/"))
	if word != "" && word[0] != '/' || proto.ValidatePath(parent, false) != nil {
		return nil
	}
	var paths []string
	for _, name := range slices.Sorted(slices.Values(children(parent))) {
		if !strings.HasPrefix(name, prefix) {
			continue
		}
		path := proto.Join(parent, name)
		if strings.Contains(name, " ") {
			path = `"` + path + `"`
		}
		paths = append(paths, path)
	}
	return paths
}
