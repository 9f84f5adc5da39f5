package native_test

import (
	"io"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/zkplayground/zkplayground/internal/lang/java/machine"
	"github.com/zkplayground/zkplayground/internal/lang/java/machine/machinetest"
	"github.com/zkplayground/zkplayground/internal/lang/java/native"
)

// Results are compared with a real JVM by the programs in test/javatest/testdata/text. These are the cases where a JVM
// goes on and the machine must not.
func TestTheRunEndsRatherThanGoWrong(t *testing.T) {
	const endless, memory = "instructions", "memory"
	for code, complaint := range map[string]string{
		`"a".repeat(60).matches("(a|aa)+\\1b");`:                               endless,
		`"a".repeat(200000).indexOf("a".repeat(100000) + "b");`:                endless,
		`java.math.BigInteger.TEN.pow(Integer.MAX_VALUE);`:                     endless,
		`java.math.BigInteger.ONE.shiftLeft(Integer.MAX_VALUE);`:               memory,
		`new java.math.BigDecimal("1e999999999").toPlainString();`:             memory,
		`"ab".repeat(Integer.MAX_VALUE);`:                                      memory,
		`"a".repeat(50000).replace("a", "b".repeat(50000));`:                   memory,
		`String.format("%999999999d", 1);`:                                     memory,
		`"锁".getBytes("GBK");`:                                                 "Charset GBK",
		`"a".getBytes("Shift_JIS");`:                                           "Charset Shift_JIS",
		`"a".matches("\\X");`:                                                  `\X`,
		`"a".matches("a".repeat(20001));`:                                      "20,000",
		`new java.io.PrintWriter("out.txt");`:                                  "java.io.File",
		`java.time.ZoneId.of("Europe/Paris");`:                                 "Europe/Paris",
		`String.format(new java.util.Locale("hi", "IN"), "%,d", 1000);`:        "hi_IN",
		`java.security.MessageDigest.getInstance("SHA-512");`:                  "SHA-512",
		`new java.io.ObjectOutputStream(System.out).writeObject(new Error());`: "java.lang.Error",
	} {
		t.Run(code, func(t *testing.T) {
			source := "class Main { public static void main(String[] args) throws Exception { " + code + " } }"
			program, main, err := machinetest.Load("Main.java", source, native.Natives())
			require.NoError(t, err)
			limits := machine.DefaultLimits
			limits.Instructions = 5_000_000
			m, err := program.Start(main, nil, limits)
			require.NoError(t, err)
			_, err = machinetest.Finish(m, io.Discard, io.Discard)
			assert.ErrorContains(t, err, complaint)
		})
	}
}
