package lesson

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestALineBreakIsASpaceExceptInChinese(t *testing.T) {
	assert.Equal(t, HTML("<p>such as\n<code>/app</code> or\n<strong>this</strong></p>"), render("such as\n`/app` or\n**this**"))
	assert.Equal(t, HTML("<p>临时节点</p>"), render("临时\n节点"))
}
