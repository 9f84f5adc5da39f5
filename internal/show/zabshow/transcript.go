package zabshow

import (
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/zkplayground/zkplayground/internal/base/text"
	"github.com/zkplayground/zkplayground/internal/run/trace"
	"github.com/zkplayground/zkplayground/internal/show"
	"github.com/zkplayground/zkplayground/internal/show/frame"
)

// Play carries out a trace and then, if there is one, a schedule. It writes the transcript as it goes.
func (r *Run) Play(out io.Writer, script trace.Trace, then func() (trace.Action, bool), view show.View) error {
	for position := 0; ; position++ {
		if _, err := io.WriteString(out, r.lastAction(position, view)); err != nil {
			return err
		}
		action, ok := trace.Action{}, position < len(script.Actions)
		if ok {
			action = script.Actions[position]
		} else if then != nil {
			action, ok = then()
		}
		switch {
		case !ok:
			return r.summarize(out, view)
		case position == trace.MaxActions:
			return text.M("search.endless", "limit", trace.MaxActions)
		}
		if err := r.Apply(action); err != nil {
			return script.Misfit(position, err) // a schedule offers only what is possible
		}
	}
}

func (r *Run) lastAction(position int, view show.View) string {
	step, written := r.Step(view), "start\n"
	if position > 0 {
		written = fmt.Sprintf("%d. %s\n", position, step.Action)
	}
	for _, line := range step.Log {
		written += "    " + line.Text + "\n"
	}
	return written
}

func (r *Run) summarize(out io.Writer, view show.View) error {
	f, err := r.Frame(view)
	if err != nil {
		return err
	}
	var b strings.Builder
	b.WriteString("servers\n")
	for _, s := range f.Cluster.Servers {
		fmt.Fprintf(&b, "    %d  %s; acceptedEpoch %d, currentEpoch %d; log:%s\n", s.ID, s.Label, s.AcceptedEpoch, s.CurrentEpoch, logLine(s.Log))
	}
	heading := "in flight\n"
	for _, packet := range f.Cluster.Packets {
		if packet.Fate == "" {
			fmt.Fprintf(&b, "%s    %s from %d to %d%s\n", heading, packet.Label, packet.From, packet.To, choose(packet.Held, " (waits)", ""))
			heading = ""
		}
	}
	for i, promise := range f.Cluster.Promises {
		fmt.Fprintf(&b, "%s    %s -> %s\n", choose(i == 0, "client\n", ""), promise.Call, promise.Outcome)
	}
	for _, name := range slices.Sorted(maps.Keys(f.Facts)) {
		b.WriteString(show.OneLine("fact "+name+" = "+f.Facts[name]) + "\n")
	}
	b.WriteString("checks\n")
	for _, check := range f.Checks {
		fmt.Fprintf(&b, "    %-7s %s%s\n", choose(check.State == "failed", "FAILED", check.State), check.ID, choose(check.Detail == "", "", ": "+check.Detail))
	}
	_, err = io.WriteString(out, b.String())
	return err
}

func logLine(entries []frame.Entry) (line string) {
	for _, entry := range entries {
		line += fmt.Sprintf(" %s@%s%s", entry.Value, entry.Zxid, choose(entry.State == "committed", "", "("+entry.State+")"))
	}
	return choose(line == "", " empty", line)
}
