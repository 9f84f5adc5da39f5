package browsertest

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/zkplayground/zkplayground/internal/lang/recipe"
)

// timeOpening has the page note how long its worker takes over each request to open a run, and what it replies.
const timeOpening = `(window.post = Worker.prototype.postMessage, Worker.prototype.postMessage = function (message) {
	const start = performance.now();
	const note = ({data}) => data.reply && (this.removeEventListener("message", note), window.opened = {time: performance.now() - start, reply: data.reply});
	if (message.startsWith?.('{"op":"open"')) this.addEventListener("message", note);
	post.call(this, message);
})`

// longProject is the test lock with copies of its class, to make up a number of lines.
func longProject(tb testing.TB, length int) recipe.Project {
	tb.Helper()
	lock := javaSource(tb, "DistributedLock")
	project := recipe.Project{Processes: 1, Files: []recipe.SourceFile{{Name: "Demo.java", Text: javaSource(tb, "Demo")}}}
	for lines, name := 0, "DistributedLock"; lines < length; lines, name = lines+strings.Count(lock, "\n"), name+"X" {
		project.Files = append(project.Files, recipe.SourceFile{Name: name + ".java", Text: strings.ReplaceAll(lock, "DistributedLock", name)})
	}
	return project
}

// BenchmarkJava times the engine from 300 lines of source to their first call, which comes once the session is there:
// as a page's first Java, in the place of the sandbox's example, and after an edit.
func BenchmarkJava(b *testing.B) {
	server, project := Serve(b, Options{}), longProject(b, 300)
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

// BenchmarkJavaFinder searches three processes with one crash: up to the first finding in a driven lock of 150 lines,
// and up to the verdict on the sandbox's example. Each figure is the median of three, with the worker's start.
func BenchmarkJavaFinder(b *testing.B) {
	tab, server := visit(b, javaPath)
	search := func(result string) float64 {
		var times []float64
		for range 3 {
			tab.Wait(`($("#searching").hidden || $("#find").click(), $("#searching").hidden)`)
			tab.Wait(`($("#verdict").replaceChildren(), true)`)
			times = append(times, tab.timeUntil(`$("#find").click()`, `$("#verdict [data-result]")`))
			require.Equal(b, 1, tab.Count(`[data-result="`+result+`"]`), tab.Text("#verdict"))
		}
		return median(times)
	}
	tab.set("#start-processes", "3")
	tab.Choose("#faults", "1")
	proof := search("holds")

	recipe := longProject(b, 150).Recipe()
	tab.Visit(server.URL + "/sandbox/" + fragmentOf(b, map[string]any{"lesson": "", "variant": "java", "recipe": recipe, "trace": "", "position": 0}))
	tab.Click("#offer-driver button")
	tab.WaitText("#driver-class", "DistributedLock")
	tab.Choose("#driver-class", "com.example.lock.DistributedLock")
	tab.Click("#driver-accept")
	tab.WaitText("#verdict", "Bug found")
	b.ReportMetric(search("fails"), "first-bug-ms")
	b.ReportMetric(proof, "proof-ms")
}
