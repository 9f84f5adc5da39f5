// Package sheet writes CSV that a spreadsheet opens rightly, and in which people's text stays text.
package sheet

import (
	"encoding/csv"
	"io"
	"regexp"
	"strings"

	"github.com/zkplayground/zkplayground/internal/base/inert"
)

// Write writes rows, of which the first is usually the heading.
func Write(w io.Writer, rows [][]string) error {
	if _, err := io.WriteString(w, "\ufeff"); err != nil { // or Excel reads Chinese as another encoding
		return err
	}
	out := csv.NewWriter(w)
	out.UseCRLF = true
	for _, row := range rows {
		cells := make([]string, len(row))
		for i, cell := range row {
			cells[i] = noFormula(breaks.Replace(inert.String(cell)))
			if losesDigits.MatchString(cell) {
				cells[i] = "'" + cell
			}
		}
		if err := out.Write(cells); err != nil {
			return err
		}
	}
	out.Flush()
	return out.Error()
}

// losesDigits matches a student's number of which a spreadsheet would drop the first zeros, or round the end.
var losesDigits = regexp.MustCompile(`^(0\d+|\d{16,})$`)

// breaks would each begin a new cell in some spreadsheet, where the rest could be a formula.
var breaks = strings.NewReplacer("\r", `\r`, "\n", `\n`, "\t", `\t`)

// noFormula puts an apostrophe wherever a spreadsheet could begin a formula. In many countries it splits cells at semicolons.
func noFormula(cell string) string {
	parts := strings.Split(cell, ";")
	for i, part := range parts {
		if cell != "-1" && strings.IndexAny(strings.TrimLeft(part, " \"\u3000\u00a0"), "=+-@＝＋－＠") == 0 {
			parts[i] = "'" + part
		}
	}
	return strings.Join(parts, ";")
}
