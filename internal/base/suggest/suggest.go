// Package suggest finds the word that someone probably meant to type.
package suggest

import (
	"strings"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
)

// Nearest returns the candidate closest to word, ignoring letter case, or "" if none is near.
// Of candidates equally near, the first wins.
func Nearest(word string, candidates []string) string {
	word = strings.ToLower(word)
	length := utf8.RuneCountInString(word)
	best, least := "", length/3+1
	for _, candidate := range candidates {
		lower := strings.ToLower(candidate)
		if gap := utf8.RuneCountInString(lower) - length; gap >= least || -gap >= least {
			continue // which also keeps a huge word cheap
		}
		distance := levenshtein.ComputeDistance(word, lower)
		if distance == 2 && swapsTwoLetters(word, lower) {
			distance = 1
		}
		if distance < least {
			best, least = candidate, distance
		}
	}
	return best
}

// swapsTwoLetters spots "setp" for "step": one slip of the fingers, but two edits.
func swapsTwoLetters(a, b string) bool {
	for i := range min(len(a), len(b)) - 1 {
		if a[i] != b[i] {
			return a[i] == b[i+1] && a[i+1] == b[i] && a[i+2:] == b[i+2:]
		}
	}
	return false
}
