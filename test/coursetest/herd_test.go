package coursetest

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/zkplayground/zkplayground/internal/base/text"
	"github.com/zkplayground/zkplayground/internal/engine"
)

// The figures at 10 and 50 are those of the Java client on a real server.
func TestTheHerdIsMeasuredAsOnARealServer(t *testing.T) {
	herd, _ := course().Lesson("herd", text.English)
	require.NotNil(t, herd)
	for name, wakeups := range map[string]map[int]int{
		"same-name":   {2: 1, 10: 45, 50: 1225},
		"sequential":  {2: 1, 10: 9, 50: 49},
		"one-session": {2: 1, 10: 9, 50: 49},
	} {
		for _, form := range herd.Forms() {
			for contenders, want := range wakeups {
				t.Run(fmt.Sprintf("herd/%s/%s wakes %d times for %d contenders", form.Code, name, want, contenders), func(t *testing.T) {
					reply := new(engine.Engine).Handle(engine.Request{Op: "measure", Setup: engine.Setup{
						Recipe: variantOf(t, form, name).Recipe, Checks: herd.Checks, Params: map[string]int{"contenders": contenders},
					}})
					require.Nil(t, reply.Problem)
					assert.Equal(t, want, reply.Measure.Wakeups)
				})
			}
		}
	}
}
