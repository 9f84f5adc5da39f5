package javaset

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

// The expected values are OpenJDK 17's. Package fidelity compares many more with a real server.

func TestHashCountsUTF16Units(t *testing.T) {
	for s, want := range map[string]uint32{"": 0, "lock-0000000001": 3430640611, "锁": 38145, "😀": 1772899} {
		assert.Equal(t, want, Hash(s), s)
	}
}

func TestOrder(t *testing.T) {
	list := func(s Set) string { return strings.Join(s.Append(nil), " ") }
	six := New(8)
	for name := range strings.FieldsSeq("q i a zookeeper b r i") {
		six = six.With(name)
	}
	seven := six.With("j")

	t.Run("names in one bucket keep the order of their arrival", func(t *testing.T) {
		assert.Equal(t, "q i a b r zookeeper", list(six))
	})
	t.Run("the table doubles past three quarters", func(t *testing.T) {
		assert.Equal(t, "q a b r zookeeper i j", list(seven))
	})
	t.Run("it never shrinks, and a name that comes back goes last in its bucket", func(t *testing.T) {
		three := seven.Without("q").With("q").Without("j").Without("b").Without("r").Without("zookeeper")
		assert.Equal(t, "a q i", list(three))
		assert.Equal(t, 16, three.Capacity())
		assert.Equal(t, 8, three.Clone().Capacity())
	})
}
