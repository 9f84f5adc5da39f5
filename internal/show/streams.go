package show

import (
	"io"
	"slices"
	"strings"

	"github.com/zkplayground/zkplayground/internal/base/text"
	"github.com/zkplayground/zkplayground/internal/run"
	"github.com/zkplayground/zkplayground/internal/run/trace"
	"github.com/zkplayground/zkplayground/internal/show/frame"
)

// Streams are where a program's own output goes.
type Streams struct{ Stdout, Stderr io.Writer }

// Write passes output on.
func (s Streams) Write(output run.Output) error {
	_, err := io.WriteString(choose(output.Stderr, s.Stderr, s.Stdout), output.Text)
	return err
}

// Relay is Play without the transcript: it passes on what the processes write. It returns the notes that a reader
// needs besides, on processes that have not ended and on failed checks.
func Relay(to Streams, r *run.Run, script trace.Trace, then run.Schedule, view View) (notes []string, err error) {
	ending, err := follow(r, script, then, func(int) error {
		for i := range r.Record().Happenings {
			if h := &r.Record().Happenings[i]; h.Kind == run.Wrote {
				if err := to.Write(run.Output{Text: h.Text, Stderr: h.Stderr}); err != nil {
					return err
				}
			}
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	notes = view.survivors(r, ending)
	for _, failure := range r.Failures() {
		if failure.Check != run.NoError { // the program has printed its own stack trace
			notes = append(notes, view.Explain(failure))
		}
	}
	return notes, orGoesOn(nil, ending)
}

// survivors says what becomes of the processes that are still running where a run is left.
func (v View) survivors(r *run.Run, ending run.Ending) (sentences []string) {
	var running nameList
	for i := range r.Actors() {
		a := &r.Actors()[i]
		if !a.Bare || a.Down != "" {
			continue
		}
		running = append(running, a.Name)
		threads := a.Threads()
		hangs := slices.ContainsFunc(threads, func(t run.ThreadStatus) bool { return t.Hangs() })
		keeper := slices.IndexFunc(threads, func(t run.ThreadStatus) bool { return t.Rests && !t.Daemon })
		if r.Settled() && !hangs && keeper >= 0 {
			t := &threads[keeper]
			sentences = append(sentences, text.M("launch."+choose(t.Line == 0, "stays-alive-idle", "stays-alive"),
				"client", a.Name, "thread", t.Name, "call", speller(verbatim).operation(t.Operation), "file", baseName(t.File), "line", t.Line).In(v.Lang))
		}
	}
	if r.Settled() && r.Setting().Lifelike && r.Failure(run.Progress) == nil {
		for _, waiter := range r.Waiters() {
			if waiter.Plight == run.WaitsForPath {
				sentences = append(sentences, text.M("launch.awaits-outside",
					"client", v.named(waiter), "file", baseName(waiter.File), "line", waiter.Line, "path", waiter.Name).In(v.Lang))
			}
		}
	}
	if ending != "" {
		sentences = append(sentences, text.M("launch."+string(ending), "clients", running, "count", len(running), "time", r.Now()/1000).In(v.Lang))
	}
	return sentences
}

// baseName is a file's name as a stack trace has it.
func baseName(file string) string { return file[strings.LastIndexAny(file, `/\`)+1:] }

// writeOutput adds what a process has written to a transcript.
func writeOutput(b *strings.Builder, client string, output run.Output) {
	for line := range strings.Lines(output.Text) {
		line = strings.TrimSuffix(strings.TrimSuffix(line, "\n"), "\r")
		writeLine(b, frame.LogLine{Client: client, Text: choose(output.Stderr, "! ", "| ") + line})
	}
}

// LastWords is the end of a transcript that a Mistake has cut short: what its stretch had written.
func LastWords(mistake *run.Mistake) string {
	var b strings.Builder
	for _, output := range mistake.Output {
		writeOutput(&b, "", output)
	}
	return b.String()
}
