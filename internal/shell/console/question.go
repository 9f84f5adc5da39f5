package console

import (
	"slices"
	"strings"

	"github.com/zkplayground/zkplayground/internal/shell"
)

// answerPrompt stands in for the shell's while a question is open.
const answerPrompt = "[y/N] "

// AskBeforeDeleting makes deleteall wait for a yes. It is for a person at a real tree.
func (c *Console) AskBeforeDeleting() { c.shell.AskBeforeDeleting() }

func isYes(answer string) bool {
	return slices.Contains([]string{"y", "yes", "是"}, strings.ToLower(strings.TrimSpace(answer)))
}

// run takes a line as the answer to a question, if one is open, and otherwise as a command.
func (c *Console) run(line string) (result shell.Result) {
	if c.shell.Asking() {
		result = c.shell.Answer(c.session, isYes(line))
	} else {
		result = c.shell.Run(c.session, line)
	}
	if refusal := c.session.takeRefusal(); refusal != nil {
		result = result.Refused()
		result.Output += refusal.Error() + "\n"
	}
	return result
}

func (c *Console) prompt() string {
	if c.shell.Asking() {
		return answerPrompt
	}
	return c.shell.Prompt(c.session)
}
