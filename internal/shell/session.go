package shell

import (
	"fmt"
	"strconv"
	"strings"
)

func (r *runner) close() error {
	if r.alive() {
		r.session.Close()
	}
	return nil
}

func (r *runner) closeAndQuit() error {
	r.quit = true
	return r.close()
}

// connect closes the session even when it refuses, so that what a script meant for another host does not happen here.
func (r *runner) connect() error {
	_ = r.close()
	if host := r.word(1, r.shell.host); plainHost(host) != plainHost(r.shell.host) {
		return failure(fmt.Sprintf("This shell reaches only %s, not %s. Type connect to open a new session there.", r.shell.host, host))
	}
	r.session.Connect()
	return nil
}

func plainHost(host string) string {
	return strings.NewReplacer("127.0.0.1", "localhost").Replace(strings.TrimSuffix(strings.ToLower(host), ":2181"))
}

func (r *runner) history() error {
	const shown = 11
	for i := max(0, len(r.shell.history)-shown); i < len(r.shell.history); i++ {
		r.println(fmt.Sprintf("%d - %s", i, r.shell.history[i]))
	}
	return nil
}

func (r *runner) redo() error {
	if len(r.words) < 2 {
		return nil
	}
	i, err := strconv.ParseInt(r.words[1], 0, 32)
	if err != nil {
		return notANumber(r.words[1])
	}
	history := r.shell.history
	current := len(history) - 1
	if i < 0 || int(i) >= current {
		return failure("Command index out of range")
	}
	if split(history[i])[0] == "redo" {
		return failure("No redoing redos")
	}
	history[current] = history[i]
	r.execute(history[i])
	return nil
}

func (r *runner) version() error {
	if len(r.words) > 1 {
		return r.command().usageError()
	}
	r.println("ZooKeeper CLI version: 3.8.0-playground")
	return nil
}
