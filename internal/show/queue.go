package show

import (
	"slices"
	"strconv"
	"strings"

	"github.com/zkplayground/zkplayground/internal/run"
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
		s.describePlaces(view, queue.Places, f)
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

func (s scene) describePlaces(view View, places []frame.Place, f *frame.Frame) {
	if first := slices.IndexFunc(places, isPresent); first >= 0 {
		places[first].Status = "first"
	}
	for _, card := range f.Clients {
		if card.Console {
			s.placeThreads(s.Actor(card.Name), places)
		} else {
			placeClient(card, places, f.Watches)
		}
	}
	for i := range places {
		place := &places[i]
		if place.Note = view.say("place." + place.Status); place.Status == "waits" && place.Watches != "" {
			place.Note = view.say("place.watches", "place", places[placeAt(places, place.Watches)].Label)
		} else if place.Status == "holds" && s.Setting().Term != "" {
			place.Note = view.say("place.leads")
		}
	}
}

func isPresent(place frame.Place) bool { return place.Status != "gone" }

func placeAt(places []frame.Place, path string) int {
	return slices.IndexFunc(places, func(place frame.Place) bool { return place.Path == path })
}

// placeClient is for a client that is one contender. If it has several nodes, it acts on its newest.
func placeClient(card frame.Client, places []frame.Place, watches []frame.Watch) {
	inside, watched := len(card.Inside) > 0, ""
	for _, watch := range watches {
		if watch.Client == card.Name && watch.State != "used" && placeAt(places, watch.Path) >= 0 {
			watched = watch.Path
		}
	}
	for i, place := range slices.Backward(places) {
		if place.Client != card.Name || !isPresent(place) {
			continue
		}
		if inside {
			places[i].Status, inside = "holds", false
		}
		if watched != place.Path {
			places[i].Watches, watched = watched, ""
		}
	}
}

// placeThreads is for a process whose threads contend with each other. Where they share a session, the oldest nodes
// are taken for the holders', and a watch for that of the next node in line.
func (s scene) placeThreads(a *run.Actor, places []frame.Place) {
	for h := range s.HandlesOf(a) {
		own := s.placesOf(h.SessionID, places)
		holders := 0
		for _, o := range a.Inside {
			if used := a.Threads()[o.Thread].Handle; used != run.NoHandle && s.HandleOf(a, used) == h && holders < len(own) {
				places[own[holders]].Status = "holds"
				holders++
			}
		}
		for _, watch := range h.Watches() {
			ahead := placeAt(places, watch.Path)
			if next, _ := slices.BinarySearch(own, ahead+1); ahead >= 0 && next < len(own) {
				places[own[next]].Watches = watch.Path
			}
		}
	}
}

// placesOf gives the indexes of a session's places, in order.
func (s scene) placesOf(session int64, places []frame.Place) (own []int) {
	for i := range s.snapshot.Nodes {
		if node := &s.snapshot.Nodes[i]; session != 0 && node.Stat.EphemeralOwner == session {
			if at := placeAt(places, node.Path); at >= 0 {
				own = append(own, at)
			}
		}
	}
	slices.Sort(own)
	return own
}
