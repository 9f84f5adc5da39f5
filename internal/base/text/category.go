//go:build !js

package text

import (
	"strconv"
	"strings"

	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
)

var categories = map[plural.Form]string{
	plural.Zero: "zero", plural.One: "one", plural.Two: "two", plural.Few: "few", plural.Many: "many", plural.Other: "other",
}

// pluralCategory is CLDR's name for the form that a decimal number takes.
func pluralCategory(lang, number string) string {
	whole, fraction, _ := strings.Cut(strings.TrimPrefix(number, "-"), ".")
	if _, err := strconv.ParseUint(whole+fraction, 10, 64); err != nil {
		return "other"
	}
	digits := []byte(whole + fraction)
	for i := range digits {
		digits[i] -= '0'
	}
	return categories[plural.Cardinal.MatchDigits(language.Make(lang), digits, len(whole), len(fraction))]
}
