package wasmbuild

import (
	"encoding/hex"
	"fmt"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/zkplayground/zkplayground/test/testenv"
)

func TestFunctionsAreTightened(t *testing.T) {
	// A loop around three blocks, whose table sends the numbers 0 and 1 to the second part and 2 to the third.
	const dispatch, place = "0340 0240 0240 0240 2000 0e03 00010102 0b ", "2001 ad 4208 7c a7 "
	for name, c := range map[string]struct{ from, to string }{
		"a forward jump":           {dispatch + "2002 0440 4103 2100 0c03 0b 0b 0b 4100 2100 0c00 0b", dispatch + "2002 0d01 0b 0b 4100 2100 0c00 0b"},
		"a backward jump stays":    {dispatch + "0b 4101 2100 0c01 0b 0b", dispatch + "0b 4101 2100 0c01 0b 0b"},
		"a load":                   {place + "290310 1a", "2001 290318 1a"},
		"a copy between places":    {place + place + "290300 370310", "2001 2001 290308 370318"},
		"a stored address stays":   {"2002 " + place + "360200", "2002 " + place + "360200"},
		"a negative offset stays":  {"2001 ad 4278 7c a7 290300 1a", "2001 ad 4278 7c a7 290300 1a"},
		"a constant is cut to 32":  {"2002 42ffffffff1f a7 1a 1a", "2002 417f 1a 1a"},
		"leaving after a call":     {"0240 1007 0d00 00 0b 4101", "1007 0440 4101 0f 0b 00 4101"},
		"a branch out of its if":   {"2002 0440 0c00 0b", "2002 0440 0c00 0b"},
		"an unknown opcode":        {place + "290300 fd00", place + "290300 fd00"},
		"a branch past every end":  {place + "290300 0c05", place + "290300 0c05"},
		"a block that never ends":  {place + "290300 0240", place + "290300 0240"},
		"a float is not an opcode": {"2002 43ada70b0b 1a 1a", "2002 43ada70b0b 1a 1a"},
	} {
		function := func(code string) string { return "00" + strings.ReplaceAll(code, " ", "") + "0b" }
		body, err := hex.DecodeString(function(c.from))
		require.NoError(t, err, name)
		assert.Equal(t, function(c.to), hex.EncodeToString(tightenFunction(body)), name)
	}
}

func TestSignedNumbersAreLEB128(t *testing.T) {
	assert.Equal(t, []byte{0xc0, 0xbb, 0x78}, appendSigned(nil, -123456))
	for _, number := range []int64{0, 63, 64, -64, -65, math.MaxInt32, math.MinInt64, math.MaxInt64} {
		assert.Equal(t, number, (&reader{rest: appendSigned(nil, number)}).signed())
	}
}

// The program switches goroutines, grows stacks, collects garbage and recovers, each of which resumes functions midway.
func TestAShrunkProgramDoesTheSame(t *testing.T) {
	node := testenv.Program(t, "node", "apt-get install nodejs")
	dir := t.TempDir()
	_, err := runGo(t.Context(), "testdata/resuming", "build", "-trimpath", "-o", filepath.Join(dir, "plain"), ".")
	require.NoError(t, err)
	plain, err := os.ReadFile(filepath.Join(dir, "plain"))
	require.NoError(t, err)
	shrunk, err := shrink(plain)
	require.NoError(t, err)
	require.NoError(t, os.WriteFile(filepath.Join(dir, "shrunk"), shrunk, 0o600))
	assert.Less(t, len(withBrotli(shrunk, 5)), len(withBrotli(plain, 5))*8/10, "this Go writes code that is not recognised")

	goroot, err := runGo(t.Context(), ".", "env", "GOROOT")
	require.NoError(t, err)
	for _, name := range []string{"plain", "shrunk"} {
		cmd := exec.CommandContext(t.Context(), node, filepath.Join(goroot, "lib", "wasm", "wasm_exec_node.js"), filepath.Join(dir, name))
		cmd.Env = []string{} // WebAssembly has little room for it
		output, err := cmd.CombinedOutput()
		require.NoError(t, err, string(output))
		assert.Equal(t, fmt.Sprintln(4*12_502_500, "nil index divide own", -2.5, "<nil>wrapped"), string(output), name)
	}
}
