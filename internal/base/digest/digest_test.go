package digest_test

import (
	"math"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/zkplayground/zkplayground/internal/base/digest"
)

// assertApart checks that no two pairs of the values are written alike, as "a", "bc" and "ab", "c" might be.
func assertApart[T any](t *testing.T, add func(*digest.Buffer, T), values ...T) {
	t.Helper()
	seen := map[digest.Sum][2]T{}
	for _, first := range values {
		for _, second := range values {
			var b digest.Buffer
			add(&b, first)
			add(&b, second)
			if other, taken := seen[b.Sum()]; taken {
				t.Fatalf("%#v and %#v are both % x", other, [2]T{first, second}, b)
			}
			seen[b.Sum()] = [2]T{first, second}
		}
	}
}

func TestDifferentValuesAreNeverWrittenAlike(t *testing.T) {
	assertApart(t, func(b *digest.Buffer, n int64) { b.Int(n) }, 0, 1, -1, 127, 128, 256, 1<<32, math.MinInt64, math.MaxInt64)
	assertApart(t, (*digest.Buffer).Len, -1, 0, 1, 126, 127, 255, 256)
	assertApart(t, func(b *digest.Buffer, s string) { b.String(s) }, "", "\x00", "\x01", "a", "ab", "bc", "c", strings.Repeat("\x01", 256))
	assertApart(t, (*digest.Buffer).Bytes, nil, []byte{}, []byte{0}, []byte{0, 0}, []byte{1})
	assertApart(t, func(b *digest.Buffer, flags [2]bool) { b.Bool(flags[:]...) }, [2]bool{}, [2]bool{true}, [2]bool{false, true}, [2]bool{true, true})
	assertApart(t, (*digest.Buffer).Add, digest.Sum{}, digest.Sum{1, 0}, digest.Sum{0, 1})
}

func TestPlusForgetsTheOrderButNotTheCount(t *testing.T) {
	a, b := digest.Buffer("a").Sum(), digest.Buffer("b").Sum()
	assert.Equal(t, a.Plus(b), b.Plus(a))
	assert.NotEqual(t, a.Plus(a), b.Plus(b), "two clients in one state must not cancel out")
}

func TestBothHalvesOfASumCount(t *testing.T) {
	sum := digest.Buffer("state").Sum()
	assert.NotEqual(t, sum[0], sum[1])
}

func TestABorrowedBufferKeepsNothingOfItsLastUse(t *testing.T) {
	var fresh digest.Buffer
	fresh.String("state")
	for range 10 {
		b := digest.Borrow()
		b.String("state")
		assert.Equal(t, fresh.Sum(), b.Finish())
	}
}
