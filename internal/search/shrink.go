package search

import "slices"

// Shrink drops actions from a failing list until none can go. Each of the groups is tried as a whole first.
// The test plays a list, and says whether it still fails in the same way and which of its actions it used.
func Shrink[A any](best []A, groups []func(A) bool, test func([]A) (used []A, fails bool)) []A {
	try := func(fewer []A) bool {
		if len(fewer) == len(best) {
			return false
		}
		used, fails := test(fewer)
		if fails = fails && len(used) < len(best); fails {
			best = used
		}
		return fails
	}
	for shorter := true; shorter; {
		before := len(best)
		for _, group := range groups {
			try(slices.DeleteFunc(slices.Clone(best), group))
		}
		for size := max(1, len(best)/2); size >= 1; size /= 2 {
			for start := 0; start+size <= len(best); {
				if !try(slices.Concat(best[:start], best[start+size:])) {
					start += size
				}
			}
		}
		shorter = len(best) < before
	}
	return best
}
