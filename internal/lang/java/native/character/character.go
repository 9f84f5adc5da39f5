// Package character numbers Unicode's general categories as java.lang.Character does.
package character

import "unicode"

// Categories names the category of each Type, three bytes apart.
const Categories = "Cn Lu Ll Lt Lm Lo Mn Me Mc Nd Nl No Zs Zl Zp Cc Cf -- Co Cs Pd Ps Pe Pc Po Sm Sc Sk So Pi Pf"

// Type is Character.getType.
func Type(r rune) int {
	for number, table := range [...]*unicode.RangeTable{
		1: unicode.Lu, unicode.Ll, unicode.Lt, unicode.Lm, unicode.Lo, unicode.Mn, unicode.Me, unicode.Mc, unicode.Nd, unicode.Nl,
		unicode.No, unicode.Zs, unicode.Zl, unicode.Zp, unicode.Cc, unicode.Cf,
		18: unicode.Co, unicode.Cs, unicode.Pd, unicode.Ps, unicode.Pe, unicode.Pc, unicode.Po, unicode.Sm, unicode.Sc, unicode.Sk,
		unicode.So, unicode.Pi, unicode.Pf,
	} {
		if table != nil && unicode.Is(table, r) {
			return number
		}
	}
	return 0
}
