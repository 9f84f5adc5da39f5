//go:build js && wasm

// Command wasm is the engine in a Web Worker. It defines
//
//	zkEngine(request: string, onProgress: (progress: string) => void): Promise<string>
//
// and then calls zkEngineReady(). The strings are the JSON of package engine's messages.
package main

import (
	"encoding/json"
	"runtime/debug"
	"sync"
	"syscall/js"

	"github.com/zkplayground/zkplayground/internal/engine"
	"github.com/zkplayground/zkplayground/internal/lang/starlark"
)

func main() {
	// The collector runs on the only thread, and the heap is small: let it grow further between collections.
	debug.SetGCPercent(400)
	debug.SetMemoryLimit(1 << 30)
	e := &engine.Engine{Dial: dial, DialSeat: dialSeat}
	var heart heartbeat
	starlark.Pulse = heart.pulse
	var turn sync.Mutex
	js.Global().Set("zkEngine", js.FuncOf(func(_ js.Value, args []js.Value) any {
		request, onProgress := args[0].String(), args[len(args)-1]
		return promise(func() string {
			turn.Lock()
			defer turn.Unlock()
			heart = heartbeat{}
			e.Progress = func(progress engine.Progress) {
				if onProgress.Type() == js.TypeFunction {
					encoded, _ := json.Marshal(progress)
					onProgress.Invoke(string(encoded))
				}
			}
			return string(e.HandleJSON([]byte(request)))
		})
	}))
	js.Global().Call("zkEngineReady")
	select {}
}

// promise runs work on a goroutine of its own, which may wait for the websocket. A callback may not.
func promise(work func() string) js.Value {
	executor := js.FuncOf(func(_ js.Value, args []js.Value) any {
		resolve := args[0]
		go func() { resolve.Invoke(work()) }()
		return nil
	})
	defer executor.Release()
	return js.Global().Get("Promise").New(executor)
}
