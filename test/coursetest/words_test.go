package coursetest

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/zkplayground/zkplayground/internal/base/text"
	"github.com/zkplayground/zkplayground/internal/lesson/audit"
)

func TestTwoHoldersAreExplainedInTheLessonsWords(t *testing.T) {
	l, _ := course().Lesson("sequential-lock", text.Chinese)
	require.NotNil(t, l)
	all, err := audit.Frames(l, "taught", "taught")
	require.NoError(t, err)
	assert.Contains(t, all[len(all)-1].Detail, "同时处在临界区“领订单号”里")
}
