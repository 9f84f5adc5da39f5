// Package character numbers Unicode's general categories as java.lang.Character does.
package character

import (
	"strings"
	"unicode"
)

// names has the category of each Type, three bytes apart.
const names = "Cn Lu Ll Lt Lm Lo Mn Me Mc Nd Nl No Zs Zl Zp Cc Cf -- Co Cs Pd Ps Pe Pc Po Sm Sc Sk So Pi Pf"

func tables() [31]*unicode.RangeTable {
	return [...]*unicode.RangeTable{
		1: unicode.Lu, unicode.Ll, unicode.Lt, unicode.Lm, unicode.Lo, unicode.Mn, unicode.Me, unicode.Mc, unicode.Nd, unicode.Nl,
		unicode.No, unicode.Zs, unicode.Zl, unicode.Zp, unicode.Cc, unicode.Cf,
		18: unicode.Co, unicode.Cs, unicode.Pd, unicode.Ps, unicode.Pe, unicode.Pc, unicode.Po, unicode.Sm, unicode.Sc, unicode.Sk,
		unicode.So, unicode.Pi, unicode.Pf,
	}
}

// Type is Character.getType.
func Type(r rune) int {
	for number, table := range tables() {
		if table != nil && unicode.Is(table, r) {
			return number
		}
	}
	return 0
}

// Category has the tables of a category such as Lu, or of all that begin with one letter. It lacks the unassigned.
func Category(name string) (found []*unicode.RangeTable) {
	for number, table := range tables() {
		if table != nil && name != "" && strings.HasPrefix(names[3*number:][:2], name) {
			found = append(found, table)
		}
	}
	return found
}
