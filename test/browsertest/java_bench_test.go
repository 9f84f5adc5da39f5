package browsertest

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/zkplayground/zkplayground/internal/engine"
)

// timeOpening has the page note how long its worker takes over each request to open a run, and what it replies.
const timeOpening = `(window.post = Worker.prototype.postMessage, Worker.prototype.postMessage = function (message) {
	const start = performance.now();
	const note = ({data}) => data.reply && (this.removeEventListener("message", note), window.opened = {time: performance.now() - start, reply: data.reply});
	if (message.startsWith?.('{"op":"open"')) this.addEventListener("message", note);
	post.call(this, message);
})`

// longProject is the test lock with copies of its class, to make 300 lines.
func longProject(tb testing.TB) engine.Project {
	tb.Helper()
	lock := javaSource(tb, "DistributedLock")
	project := engine.Project{Processes: 1, Files: []engine.SourceFile{{Name: "Demo.java", Text: javaSource(tb, "Demo")}}}
	for lines, name := 0, "DistributedLock"; lines < 300; lines, name = lines+strings.Count(lock, "\n"), name+"X" {
		project.Files = append(project.Files, engine.SourceFile{Name: name + ".java", Text: strings.ReplaceAll(lock, "DistributedLock", name)})
	}
	return project
}

// BenchmarkJava times the engine from 300 lines of source to their first call, which comes once the session is there:
// as a page's first Java, in the place of the sandbox's example, and after an edit.
func BenchmarkJava(b *testing.B) {
	server, project := Serve(b, Options{}), longProject(b)
	open := func(tab *Tab) float64 {
		project.Arguments += "x" // so that the address changes
		fragment := fragmentOf(b, map[string]any{
			"lesson": "", "variant": "java", "recipe": project.Recipe(), "trace": "step A event\nstep A event\nstep A", "position": 3,
		})
		tab.Wait(`(window.opened = undefined, location.hash = %s)`, fragment)
		tab.Wait("window.opened")
		require.Contains(b, Eval[string](tab, "opened.reply"), `"next":"exists(`)
		return Eval[float64](tab, "opened.time")
	}
	times := map[string][]float64{}
	for range repeats {
		for name, path := range map[string]string{"first": "/sandbox/", "pasted": javaPath} {
			tab := NewTab(b)
			tab.Visit(server.URL + path)
			tab.Wait(timeOpening)
			times[name] = append(times[name], open(tab))
			times["edited"] = append(times["edited"], open(tab))
			tab.Navigate("about:blank")
		}
	}
	for name, all := range times {
		b.ReportMetric(median(all), name+"-ms")
	}
}
