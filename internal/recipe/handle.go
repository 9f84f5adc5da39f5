package recipe

import (
	"slices"

	"go.starlark.net/starlark"

	"github.com/zkplayground/zkplayground/internal/base/text"
	"github.com/zkplayground/zkplayground/internal/client"
	"github.com/zkplayground/zkplayground/internal/zk/proto"
)

// handle is the recipe's zk.
type handle struct {
	opaque
	process *Process
	index   int
	view    HandleView
	watcher client.Watcher
}

var handleFields = append(sortedKeys(methods), "name", "state", "session_id", "timeout")

func (*handle) Type() string   { return "zk" }
func (*handle) String() string { return "zk" }

func (h *handle) Attr(name string) (starlark.Value, error) {
	switch name {
	case "name":
		return starlark.String(h.process.name), nil
	case "state":
		return starlark.String(h.view.State), nil
	case "session_id":
		return starlark.MakeInt64(h.view.SessionID), nil
	case "timeout":
		return starlark.MakeInt(int(h.view.Timeout)), nil
	}
	if _, ok := methods[name]; !ok {
		return nil, noField("zk", name, handleFields)
	}
	return builtin(name, h.call), nil
}

func (h *handle) call(c call) (starlark.Value, error) {
	var callback starlark.Callable
	if i := slices.IndexFunc(c.kwargs, func(pair starlark.Tuple) bool { return pair[0] == starlark.String("callback") }); i >= 0 {
		if err := starlark.UnpackArgs(c.name, nil, c.kwargs[i:i+1], "callback??", &callback); err != nil {
			return nil, err
		}
		c.kwargs = slices.Delete(slices.Clone(c.kwargs), i, i+1)
	}
	request, watch, err := buildRequest(c)
	if err != nil {
		return nil, err
	}
	operation := &Operation{Kind: Call, Request: request, Handle: h.index, Callback: h.process.number(callback)}
	if operation.Watcher, err = h.watcherFor(watch); err != nil {
		return nil, err
	}
	if request.Op == proto.OpAddWatch && operation.Watcher == 0 {
		return nil, badArgument("watch", watch, "watcher")
	}
	operation.Request.Watch = operation.Watcher != 0 && request.Op != proto.OpAddWatch
	input, err := c.perform(operation, nil)
	if err != nil || callback != nil {
		return starlark.None, err
	}
	return resultValue(input.Response), nil
}

func (h *handle) watcherFor(watch starlark.Value) (client.Watcher, error) {
	switch watch := watch.(type) {
	case nil, starlark.NoneType:
		return 0, nil
	case starlark.Callable:
		return h.process.number(watch), nil
	case starlark.Bool:
		if !watch {
			return 0, nil
		}
		if h.watcher == 0 {
			return 0, text.M("recipe.no-default-watcher")
		}
		return h.watcher, nil
	default:
		return 0, badArgument("watch", watch, "watcher")
	}
}

func connect(c call) (starlark.Value, error) {
	var watcher starlark.Callable
	if err := c.unpack("watcher??", &watcher); err != nil {
		return nil, err
	}
	if c.thread == nil {
		return nil, text.M("recipe.outside-client", "name", c.name)
	}
	p := c.thread.process
	if state := p.handles[len(p.handles)-1].view.State; state != client.Closed && state != client.AuthFailed {
		return nil, text.M("recipe.still-open")
	}
	h := &handle{process: p, index: len(p.handles), view: HandleView{State: client.Connecting}, watcher: p.number(watcher)}
	p.handles = append(p.handles, h)
	p.status.Opened, p.status.Watcher = true, h.watcher
	return h, nil
}
