package search

import (
	"iter"
	"slices"
)

// Traps ranges over the ways into each set of states that a run goes round in and cannot be counted on to leave:
// each strongly connected component that has a cycle and no Due move out of it. The nearest comes first.
func (g *Graph[S, A]) Traps() iter.Seq2[[]A, error] {
	return func(yield func([]A, error) bool) {
		for _, entry := range g.trapEntries() {
			if !yield(g.wayTo(entry)) {
				return
			}
		}
	}
}

func (g *Graph[S, A]) edgesOf(number int32) []int32 {
	switch {
	case int(number) >= len(g.nodes)-len(g.waiting):
		return nil
	case number == 0:
		return g.edges[:g.nodes[0].edgesEnd]
	default:
		return g.edges[g.nodes[number-1].edgesEnd:g.nodes[number].edgesEnd]
	}
}

// trapEntries is Tarjan's algorithm, with a stack of its own since a path can be millions of states long.
func (g *Graph[S, A]) trapEntries() (entries []int32) {
	type descent struct{ number, next int32 }
	order, low, component := make([]int32, len(g.nodes)), make([]int32, len(g.nodes)), make([]int32, len(g.nodes))
	var path []descent
	var undecided []int32
	visited := int32(0)
	enter := func(number int32) {
		visited++
		order[number], low[number] = visited, visited
		path, undecided = append(path, descent{number: number}), append(undecided, number)
	}
	for root := range int32(len(g.nodes)) {
		if order[root] == 0 {
			enter(root)
		}
		for len(path) > 0 {
			v := &path[len(path)-1]
			if edges := g.edgesOf(v.number); int(v.next) < len(edges) {
				if target := edges[v.next]; order[target] == 0 {
					enter(target) // the edge is looked at again once the target is done
				} else if v.next++; component[target] == 0 {
					low[v.number] = min(low[v.number], low[target])
				}
				continue
			}
			number := v.number
			if path = path[:len(path)-1]; low[number] < order[number] {
				continue
			}
			first := len(undecided) - 1
			for undecided[first] != number {
				first--
			}
			if members := undecided[first:]; g.closeComponent(members, component) {
				entries = append(entries, slices.Min(members))
			}
			undecided = undecided[:first]
		}
	}
	slices.Sort(entries)
	return entries
}

func (g *Graph[S, A]) closeComponent(members, component []int32) (isTrap bool) {
	id := members[0] + 1
	for _, member := range members {
		component[member] = id
	}
	for _, member := range members {
		edges := g.edgesOf(member)
		if g.nodes[member].open || len(edges) == 0 || slices.ContainsFunc(edges, func(target int32) bool { return component[target] != id }) {
			return false
		}
	}
	return true
}
