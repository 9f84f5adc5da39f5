package console

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"unicode"

	"github.com/ergochat/readline"

	"github.com/zkplayground/zkplayground/internal/base/inert"
	"github.com/zkplayground/zkplayground/internal/shell"
)

// Interact runs what is typed at the process's terminal, with history, completion and hints in a language.
// The history is not saved, since addauth takes passwords.
func (c *Console) Interact(ctx context.Context, lang string) error {
	return c.interact(ctx, lang, &readline.Config{Stdin: os.Stdin, Stdout: os.Stdout})
}

func (c *Console) interact(ctx context.Context, lang string, config *readline.Config) error {
	config.AutoComplete, config.Painter = completer{c}, inertEcho
	device := &cursorAtMargin{keys: bufio.NewReader(config.Stdin), screen: config.Stdout}
	config.Stdin, config.Stdout = device, device
	t := &terminal{lang: lang}
	config.Listener = func(line []rune, _ int, _ rune) ([]rune, int, bool) {
		t.halfTyped = len(line) > 0
		return nil, 0, false
	}
	editor, err := readline.NewFromConfig(config)
	if err != nil {
		return err
	}
	defer editor.Close()
	t.Writer, t.editor = inert.Writer{Raw: editor.Stdout()}, editor
	return c.loop(ctx, t)
}

type terminal struct {
	io.Writer // which redraws a half-typed line below what it writes
	editor    *readline.Instance
	lang      string
	prompt    string
	halfTyped bool
}

func (t *terminal) readLine() (string, error) {
	line, err := t.editor.ReadLine()
	if errors.Is(err, readline.ErrInterrupt) {
		if !t.halfTyped {
			return "", io.EOF
		}
		return "", nil // Ctrl-C only drops a half-typed line
	}
	return line, err
}

func (t *terminal) setPrompt(prompt string) {
	if prompt != t.prompt {
		t.prompt = prompt
		t.editor.SetPrompt(inert.String(prompt))
		t.editor.Refresh()
	}
}

func (t *terminal) show(result shell.Result) {
	if result.Output != "" {
		fmt.Fprint(t, result.Output)
	}
	if result.Question != nil {
		fmt.Fprintln(t, result.Question.In(t.lang))
	}
	if result.Hint != nil {
		fmt.Fprintln(t, "→", result.Hint.In(t.lang))
	}
}

// inertEcho shows a pasted line without its control characters, to which the line editor gives no width either.
func inertEcho(line []rune, _ int) []rune {
	return slices.DeleteFunc(slices.Clone(line), func(r rune) bool { return unicode.IsControl(r) && r != '\t' && r != '\n' })
}

type completer struct{ console *Console }

// Do implements readline.AutoCompleter, which wants what each candidate adds, and how much of it is already there.
func (c completer) Do(line []rune, position int) (endings [][]rune, typed int) {
	c.console.mu.Lock()
	defer c.console.mu.Unlock()
	before := string(line[:position])
	word := before[strings.LastIndexAny(before, " \t")+1:]
	for _, candidate := range shell.Complete(before, c.console.session.children) {
		if ending, ok := strings.CutPrefix(candidate, word); ok {
			if !strings.Contains(candidate, "/") {
				ending += " "
			}
			endings = append(endings, []rune(ending))
		}
	}
	return endings, len([]rune(word))
}
