package recipe

import (
	"go.starlark.net/starlark"

	"github.com/zkplayground/zkplayground/internal/client"
	"github.com/zkplayground/zkplayground/internal/zk/proto"
)

// Kind says what an Operation is. Apart from Call, it is the name of the recipe's function.
type Kind string

// The kinds of operation.
const (
	Call      Kind = "call"
	Enter     Kind = "enter"
	Leave     Kind = "leave"
	Await     Kind = "latch.wait"
	Doze      Kind = "monitor.wait" // starts to wait; until then a notify is lost
	Wake      Kind = "monitor.wake"
	Sleep     Kind = "sleep"
	Pick      Kind = "pick"
	Acquire   Kind = "acquire"
	Release   Kind = "release"
	StoreGet  Kind = "store.get"
	StoreSet  Kind = "store.set"
	StoreAdd  Kind = "store.add"
	StoreWait Kind = "store.wait"
)

// Operation is what a thread is waiting to have carried out. It is never changed.
type Operation struct {
	Kind Kind
	Name string // a section, a lock or a key

	Request  proto.Request
	Handle   int // which of the client's handles, from 0
	Watcher  client.Watcher
	Callback client.Watcher // for an async call

	Choices []string // for Pick

	value starlark.Value
	token *int64
}

// Thread numbers a client's threads.
type Thread int

// The two threads.
const (
	App Thread = iota
	Events
)

// Phase is what a thread is doing.
type Phase string

// Only the event thread is ever Idle, and only the application thread Done or Failed.
const (
	Idle    Phase = "idle"
	Ready   Phase = "ready"
	Waiting Phase = "waiting"
	Done    Phase = "done"
	Failed  Phase = "failed"
)

// ThreadStatus is where a thread stands.
type ThreadStatus struct {
	Phase     Phase
	Operation *Operation
	Line      int
	Failure   *Error
}

// Status is where a client stands after a step, and what its code did on the way. It is never changed.
type Status struct {
	Threads [2]ThreadStatus
	Said    []string
	Failure *Error
	// Opened says that the code called connect(), with Watcher as the default watcher.
	Opened  bool
	Watcher client.Watcher
}

// HandleView is what a recipe can read of its newest handle.
type HandleView struct {
	State     client.State
	SessionID int64
	Timeout   int32
}

// Task is a job for the event thread: an event for a watcher or, if Response is set, a result for a callback.
type Task struct {
	Function client.Watcher
	Handle   int
	Event    proto.Event
	Response *proto.Response
}

// Input resumes a thread with its operation's result or, if it is Idle, gives it a Task.
type Input struct {
	Thread   Thread
	Handle   HandleView
	Task     *Task
	Response proto.Response
	Choice   int
	Stored   Stored
}

// Runner is a client's running code. Process runs it, and Memo remembers what it did.
type Runner interface {
	Status() *Status
	// State is a frozen copy of the recipe's state object.
	State() (*State, error)
	// Resume returns the runner to use from then on. An error means that a limit was passed.
	Resume(Input) (Runner, error)
	Stop()
}

// Starter starts the code of Program.Clients[index]. Life counts its restarts.
type Starter interface {
	Start(index, life int, handle HandleView) (Runner, error)
}
