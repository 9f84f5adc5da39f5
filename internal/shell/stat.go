package shell

import (
	"fmt"
	"strings"
	"time"

	"github.com/zkplayground/zkplayground/internal/zk/proto"
)

// StatLines returns each field's name and value as zkCli prints them, with times in the local zone.
func StatLines(stat proto.Stat) [][2]string {
	hex := func(n int64) string { return fmt.Sprintf("0x%x", uint64(n)) }
	date := func(millis int64) string { return time.UnixMilli(millis).Format("Mon Jan 02 15:04:05 MST 2006") }
	return [][2]string{
		{"cZxid", hex(stat.Czxid)},
		{"ctime", date(stat.Ctime)},
		{"mZxid", hex(stat.Mzxid)},
		{"mtime", date(stat.Mtime)},
		{"pZxid", hex(stat.Pzxid)},
		{"cversion", fmt.Sprint(stat.Cversion)},
		{"dataVersion", fmt.Sprint(stat.Version)},
		{"aclVersion", fmt.Sprint(stat.Aversion)},
		{"ephemeralOwner", hex(stat.EphemeralOwner)},
		{"dataLength", fmt.Sprint(stat.DataLength)},
		{"numChildren", fmt.Sprint(stat.NumChildren)},
	}
}

func (r *runner) printStat(stat proto.Stat) {
	for _, line := range StatLines(stat) {
		r.println(line[0] + " = " + line[1])
	}
}

func (r *runner) printStatIfAsked(response proto.Response) {
	if r.has('s') && response.Err == proto.OK && response.Stat != nil {
		r.printStat(*response.Stat)
	}
}

var masks = map[string]string{
	"cZxid": "<zxid>", "mZxid": "<zxid>", "pZxid": "<zxid>",
	"ctime": "<time>", "mtime": "<time>",
	"ephemeralOwner": "<session>",
}

// Mask replaces what differs from one run to the next: zxids, times and session ids. An owner of 0x0 stays.
func Mask(output string) string {
	lines := strings.Split(output, "\n")
	for i, line := range lines {
		name, _, isField := strings.Cut(line, " = ")
		if mask, varies := masks[name]; isField && varies && line != "ephemeralOwner = 0x0" {
			lines[i] = name + " = " + mask
		}
	}
	return strings.Join(lines, "\n")
}
