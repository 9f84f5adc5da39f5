package shell

import (
	"strings"

	"github.com/zkplayground/zkplayground/internal/base/suggest"
	"github.com/zkplayground/zkplayground/internal/base/text"
)

// setHint keeps the first hint, which is nearest to the cause.
func (r *runner) setHint(hint text.Message) {
	if r.hint == nil {
		r.hint = &hint
	}
}

var (
	removedCommands = map[string]string{"ls2": "ls -s", "rmr": "deleteall"}
	unixHabits      = map[string]string{"exit": "quit", "rm": "delete", "cat": "get", "mkdir": "create", "touch": "create"}
)

func (r *runner) hintAtCommand(word string) {
	if modern, ok := removedCommands[word]; ok {
		r.setHint(text.M("zkcli.hint.removed", "old", word, "new", modern))
	} else if meant, ok := unixHabits[word]; ok {
		r.setHint(text.M("zkcli.hint.near", "command", meant))
	} else if meant := suggest.Nearest(word, commandNames()); meant != "" {
		r.setHint(text.M("zkcli.hint.near", "command", meant))
	}
}

// hintAtLookalikes spots the spaces, quotes and dashes that blogs and Chinese input methods put in place of ASCII's.
func (r *runner) hintAtLookalikes(words []string) {
	for i, word := range words {
		first, _, _ := strings.Cut(word, "/")
		opensOddly := strings.IndexAny(word, "“‘–—－／") == 0
		if opensOddly || i < 2 && strings.ContainsAny(first, "\u00a0\u3000") {
			r.setHint(text.M("zkcli.hint.lookalike", "word", word))
		}
	}
}
