package frame

// Step is the lasting record of one action, for the timeline, the event log, the shell and the console.
// Step 0 is the set-up, and has no Action.
type Step struct {
	Action string      `json:"action,omitempty"`
	Marks  []Mark      `json:"marks,omitempty"`
	Inside []string    `json:"inside,omitempty"` // the clients in a critical section afterwards
	Log    []LogLine   `json:"log,omitempty"`
	Shell  []ShellText `json:"shell,omitempty"`
	Output []Output    `json:"output,omitempty"`
}

// Mark is a point on a client's lane of the timeline, or on the server's if Client is empty.
type Mark struct {
	Client string `json:"client,omitempty"`
	// Kind is "call" (goes to the server), "local", "event" (comes from it), "fault" or "server".
	Kind   string `json:"kind"`
	Label  string `json:"label"`
	Failed bool   `json:"failed,omitempty"`
	// From lists the other lanes from which messages have come to this one.
	From []string `json:"from,omitempty"`
}

// LogLine is a line of the event log. Calls are spelled as in Java.
type LogLine struct {
	Client string `json:"client,omitempty"`
	Text   string `json:"text"`
	Result string `json:"result,omitempty"`
	Tone   Tone   `json:"tone,omitempty"`
}

// ShellText is what appeared in a client's shell: a command after its prompt, output, or a hint of ours.
type ShellText struct {
	Client string `json:"client"`
	Kind   string `json:"kind"` // "command", "output" or "hint"
	Text   string `json:"text"`
}

// Output is what appeared in a process's console. It need not begin or end a line.
type Output struct {
	Client string `json:"client,omitempty"`
	Kind   string `json:"kind"` // "out", "err", or "exit" for a line of ours
	Text   string `json:"text"`
}
