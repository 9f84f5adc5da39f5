package sheet

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestCellsStayText(t *testing.T) {
	for cell, want := range map[string]string{
		"张三":               "张三",
		"=1+1":             "'=1+1",
		"+86":              "'+86",
		"-a":               "'-a",
		"@sum":             "'@sum",
		"＝1":               "'＝1",
		"007":              "'007",
		"0":                "0",
		"202100012345":     "202100012345",
		"2021000123456789": "'2021000123456789",
		"-1":               "-1",
		"a;=1":             "a;'=1",
		"a\t=1":            `a\t=1`,
		"a\r\n=1":          `a\r\n=1`,
		"\x1b[2J":          `\x1b[2J`,
		`Li, "Na"`:         `"Li, ""Na"""`,
	} {
		var out strings.Builder
		require.NoError(t, Write(&out, [][]string{{cell, "x"}}))
		assert.Equal(t, "\ufeff"+want+",x\r\n", out.String())
	}
}
