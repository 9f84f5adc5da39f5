package wasmbuild

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestJoiningSegmentsKeepsMemoryAndTheOtherSections(t *testing.T) {
	const before, after = "\x00asm\x01\x00\x00\x00" + "\x05\x03\x01\x00\x01", "\x00\x02\x01x"
	module := before + "\x0b\x0e\x02" + "\x00\x41\x06\x0b\x02bc" + "\x00\x41\x02\x0b\x01a" + after

	joined, err := shrink([]byte(module))
	require.NoError(t, err)
	assert.Equal(t, before+"\x0b\x0e\x01"+"\x00\x41\x00\x0b\x08\x00\x00a\x00\x00\x00bc"+after, string(joined))

	_, err = shrink([]byte(module[:len(module)-6]))
	assert.ErrorIs(t, err, errLayout)
}
