package show

import (
	"slices"
	"strconv"
	"strings"

	"github.com/zkplayground/zkplayground/internal/show/frame"
	"github.com/zkplayground/zkplayground/internal/zk/proto"
)

const suffixLength = 10

func sequenceOf(path string) (int, bool) {
	number, err := strconv.ParseUint(path[max(0, len(path)-suffixLength):], 10, 31)
	return int(number), err == nil
}

// queues finds the ephemeral sequential nodes that stand in line for a lock or a leadership.
func (s scene) queues(view View, f *frame.Frame) []frame.Queue {
	var queues []frame.Queue
	if view.Queue != "" {
		queues = []frame.Queue{{Path: view.Queue}}
	}
	for _, node := range f.Nodes {
		number, sequential := sequenceOf(node.Path)
		parent, _ := proto.Split(node.Path)
		if !sequential || node.Kind != "ephemeral" || !s.isQueue(view, parent, node.Path) {
			continue
		}
		i := slices.IndexFunc(queues, func(q frame.Queue) bool { return q.Path == parent })
		if i < 0 {
			i, queues = len(queues), append(queues, frame.Queue{Path: parent})
		}
		place := frame.Place{Path: node.Path, Label: "#" + strconv.Itoa(number), Client: node.Owner, Status: choose(node.Absent, "gone", "waits")}
		queues[i].Places = append(queues[i].Places, place)
	}
	for _, queue := range queues {
		slices.SortFunc(queue.Places, func(a, b frame.Place) int {
			return strings.Compare(a.Path[len(a.Path)-suffixLength:], b.Path[len(b.Path)-suffixLength:])
		})
		describePlaces(view, queue.Places, f)
	}
	return queues
}

// isQueue guesses where a lesson has not said: a registry's nodes are ephemeral and sequential too.
func (s scene) isQueue(view View, parent, path string) bool {
	if view.Queue != "" {
		return parent == view.Queue
	}
	lower := strings.ToLower(path)
	return s.Setting().HasSections ||
		slices.ContainsFunc([]string{"lock", "mutex", "elect", "leader", "latch"}, func(word string) bool { return strings.Contains(lower, word) })
}

func describePlaces(view View, places []frame.Place, f *frame.Frame) {
	labels, inside, watched := map[string]string{}, map[string]bool{}, map[string]string{}
	for _, place := range places {
		labels[place.Path] = place.Label
	}
	for _, card := range f.Clients {
		inside[card.Name] = len(card.Inside) > 0
	}
	for _, watch := range f.Watches {
		if labels[watch.Path] != "" {
			watched[watch.Client] = watch.Path
		}
	}
	first := slices.IndexFunc(places, func(p frame.Place) bool { return p.Status != "gone" })
	// A client with several nodes acts on its newest, so go from the back.
	for i := range slices.Backward(places) {
		place := &places[i]
		switch {
		case place.Status == "gone":
		case inside[place.Client]:
			place.Status, inside[place.Client] = "holds", false
		case i == first:
			place.Status = "first"
		}
		place.Note = view.say("place." + place.Status)
		if path := watched[place.Client]; path != "" && path != place.Path && place.Status != "gone" {
			place.Watches, watched[place.Client] = path, ""
			if place.Status == "waits" {
				place.Note = view.say("place.watches", "place", labels[path])
			}
		}
	}
}
