package shell

import (
	"strings"

	"github.com/zkplayground/zkplayground/internal/base/text"
	"github.com/zkplayground/zkplayground/internal/zk/proto"
)

const (
	persistentMode = "PERSISTENT"
	recursiveMode  = "PERSISTENT_RECURSIVE"
)

// addWatch keeps the last -m for later commands, as zkCli does despite its usage line.
func (r *runner) addWatch() error {
	if len(r.words) != 2 {
		return r.command().usageError()
	}
	if r.has('m') {
		mode := strings.ToUpper(r.options['m'])
		if mode != persistentMode && mode != recursiveMode {
			return r.command().usageError()
		}
		r.shell.addWatchMode = mode
	} else if r.shell.addWatchMode != recursiveMode {
		r.setHint(text.M("zkcli.hint.mode"))
	}
	_, err := r.call(proto.Request{Op: proto.OpAddWatch, Path: r.words[1], Recursive: r.shell.addWatchMode == recursiveMode})
	return err
}

func (r *runner) removeWatches() error {
	kind := proto.WatchAny
	if r.has('c') {
		kind = proto.WatchChildren
	} else if r.has('d') {
		kind = proto.WatchData
	}
	_, err := r.call(proto.Request{Op: proto.OpRemoveWatches, Path: r.words[1], WatchType: kind})
	return err
}

func (r *runner) printWatches() error {
	switch {
	case len(r.words) > 1:
		r.shell.hideWatches = r.words[1] != "on"
	case r.shell.hideWatches:
		r.println("printwatches is off")
	default:
		r.println("printwatches is on")
	}
	return nil
}
