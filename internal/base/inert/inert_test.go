package inert_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/zkplayground/zkplayground/internal/base/inert"
)

func TestString(t *testing.T) {
	for text, want := range map[string]string{
		"\x1b]0;title\a":               `\x1b]0;title\x07`,
		"FAILED\rok\b\x7f\x00":         `FAILED\x0dok\x08\x7f\x00`,
		"\u009b2J \x9b2J":              `\u009b2J \x9b2J`,
		"锁\t👩\u200d💻 \ufffd\r\na\\b\n": "锁\t👩\u200d💻 \ufffd\r\na\\b\n",
	} {
		assert.Equal(t, want, inert.String(text))
	}
}
