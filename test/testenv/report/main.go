// Command report reads the output of `go test -json`. It prints each package's result and what failed,
// and ends with the tests that were skipped and how to install what they need.
package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"os"
	"slices"
	"strings"

	"github.com/zkplayground/zkplayground/test/testenv"
)

// event is a line of `go doc test2json`'s format.
type event struct{ Action, Package, Test, Output string }

type test struct{ pkg, name string }

type report struct {
	out     io.Writer
	running map[test]string     // the output so far
	skipped map[string][]string // by reason
	counts  map[string]int      // of tests, by action
	failed  bool
}

func main() {
	if !summarise(os.Stdin, os.Stdout) {
		os.Exit(1)
	}
}

// summarise reports whether tests ran and none failed.
func summarise(in io.Reader, out io.Writer) bool {
	r := report{out: out, running: map[test]string{}, skipped: map[string][]string{}, counts: map[string]int{}}
	lines := bufio.NewScanner(in)
	for lines.Scan() {
		var e event
		if json.Unmarshal(lines.Bytes(), &e) == nil {
			r.take(e)
		} else {
			fmt.Fprintln(out, lines.Text())
		}
	}
	if r.failed || r.counts["pass"] == 0 || len(r.running) > 0 || lines.Err() != nil {
		r.failed = true
		fmt.Fprintln(out, "FAIL")
	}
	fmt.Fprintf(out, "\n%d passed, %d failed, %d skipped\n", r.counts["pass"], r.counts["fail"], r.counts["skip"])
	r.listSkipped()
	return !r.failed
}

func (r *report) take(e event) {
	t := test{e.Package, e.Test}
	if e.Test != "" {
		r.counts[e.Action]++
	}
	switch e.Action {
	case "build-output":
		fmt.Fprint(r.out, e.Output)
	case "start", "output":
		if !strings.HasPrefix(e.Output, "=== ") {
			r.running[t] += e.Output
		}
	case "pass":
		if e.Test == "" {
			output := strings.Split(strings.TrimSpace(r.running[t]), "\n")
			fmt.Fprintln(r.out, output[len(output)-1])
		}
		delete(r.running, t)
	case "skip":
		if e.Test != "" {
			r.skip(t)
		}
		delete(r.running, t)
	case "fail":
		r.fail(t)
	}
}

// fail also prints what was still running in a failed package, which is where a panic or a time-out is told.
func (r *report) fail(failed test) {
	r.failed = true
	for t, output := range r.running {
		if failed.name == "" && t.pkg == failed.pkg && t != failed {
			fmt.Fprint(r.out, output)
			delete(r.running, t)
		}
	}
	fmt.Fprint(r.out, r.running[failed])
	delete(r.running, failed)
}

func (r *report) skip(t test) {
	reason, _, _ := strings.Cut(strings.TrimSpace(r.running[t]), "\n")
	for line := range strings.Lines(r.running[t]) {
		if what, how, ok := testenv.ParseMissing(line); ok {
			reason = fmt.Sprintf("they need %s. To install it: %s", what, how)
		}
	}
	r.skipped[reason] = append(r.skipped[reason], strings.TrimPrefix(t.pkg, "github.com/zkplayground/zkplayground/")+" "+t.name)
	r.failed = r.failed || os.Getenv("CI") == "true"
}

func (r *report) listSkipped() {
	for _, reason := range slices.Sorted(maps.Keys(r.skipped)) {
		fmt.Fprintf(r.out, "\n    %s\nThose were skipped: %s\n", strings.Join(r.skipped[reason], "\n    "), reason)
	}
}
