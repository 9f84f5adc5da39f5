package recipe

import (
	"fmt"
	"hash/crc32"
	"strings"

	"go.starlark.net/starlark"

	"github.com/zkplayground/zkplayground/internal/base/text"
)

// What a client says between two operations is cut to maxLines lines of maxSaid characters.
const (
	maxSaid  = 500
	maxLines = 100
)

const maxChoices = 100

func newLatch(c call) (starlark.Value, error) {
	open := false
	return withMethods("latch", map[string]function{
		// It ignores its arguments, so that it can be a watcher or a callback as it is.
		"open": func(c call) (starlark.Value, error) {
			if c.thread != nil || c.starting != nil {
				open = true
			}
			return starlark.None, nil
		},
		"wait": func(c call) (starlark.Value, error) {
			if err := c.unpack(); err != nil {
				return nil, err
			}
			return c.pass(&Operation{Kind: Await}, func() bool { return open })
		},
	}), c.unpack()
}

func newMonitor(c call) (starlark.Value, error) {
	notifies := 0
	return withMethods("monitor", map[string]function{
		"notify_all": func(c call) (starlark.Value, error) {
			if c.thread != nil {
				notifies++
			}
			return starlark.None, nil
		},
		"wait": func(c call) (starlark.Value, error) {
			if err := c.unpack(); err != nil {
				return nil, err
			}
			if _, err := c.perform(&Operation{Kind: Doze}, nil); err != nil {
				return nil, err
			}
			before := notifies
			return c.pass(&Operation{Kind: Wake}, func() bool { return notifies > before })
		},
	}), c.unpack()
}

func newLocalLock(c call) (starlark.Value, error) {
	var name string
	operate := func(c call) (starlark.Value, error) {
		if err := c.unpack(); err != nil {
			return nil, err
		}
		return c.pass(&Operation{Kind: Kind(c.name), Name: name}, nil)
	}
	return withMethods("local_lock", map[string]function{"acquire": operate, "release": operate}), c.unpack("name", &name)
}

func section(c call) (starlark.Value, error) {
	var name string
	if err := c.unpack("name", &name); err != nil {
		return nil, err
	}
	return c.pass(&Operation{Kind: Kind(c.name), Name: text.Shorten(name, maxSaid)}, nil)
}

func sleep(c call) (starlark.Value, error) {
	if err := c.unpack(); err != nil {
		return nil, err
	}
	return c.pass(&Operation{Kind: Sleep}, nil)
}

func pick(c call) (starlark.Value, error) {
	var choices starlark.Indexable
	if err := c.unpack("choices", &choices); err != nil {
		return nil, err
	}
	if choices.Len() == 0 || choices.Len() > maxChoices {
		return nil, badArgument("choices", choices, "choices")
	}
	// The other thread may change the list before the pick is made.
	values := make([]starlark.Value, choices.Len())
	operation := &Operation{Kind: Pick}
	for i := range values {
		values[i] = choices.Index(i)
		operation.Choices = append(operation.Choices, show(values[i]))
	}
	input, err := c.perform(operation, nil)
	return values[input.Choice], err
}

func uniqueID(c call) (starlark.Value, error) {
	process := c.starting
	if c.thread != nil {
		process = c.thread.process
	}
	seed := []byte(nil)
	if process != nil {
		process.ids++
		seed = fmt.Appendf(nil, "%s %d %d", process.name, process.life, process.ids)
	}
	return starlark.String(fmt.Sprintf("%08x", crc32.ChecksumIEEE(seed))), c.unpack()
}

func say(c call) (starlark.Value, error) {
	separator := " "
	if err := starlark.UnpackArgs(c.name, nil, c.kwargs, "sep?", &separator); err != nil || c.thread == nil {
		return starlark.None, err
	}
	words := make([]string, len(c.args))
	for i, arg := range c.args {
		words[i] = plain(arg)
	}
	status := c.thread.process.status
	if len(status.Said) < maxLines {
		status.Said = append(status.Said, text.Shorten(strings.Join(words, separator), maxSaid))
	} else {
		status.Said[maxLines-1] = "…"
	}
	return starlark.None, nil
}
