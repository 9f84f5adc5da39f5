// Package native is the Go side of the library's text and numbers: what Java cannot say, or would be too slow at.
package native

import (
	"github.com/zkplayground/zkplayground/internal/lang/java/machine"
)

// Natives has the native methods of the classes for text and numbers.
func Natives() machine.Natives {
	all := machine.Natives{}
	addStrings(class{all, "java.lang.String"})
	addCharacters(class{all, "java.lang.Character"})
	addNumbers(all)
	addMath(class{all, "java.lang.Math"})
	addBigIntegers(class{all, "java.math.BigInteger"})
	addSerialization(class{all, "java.io.SerialClass"})
	class{all, "java.lang.StrictMath"}.function("log", strictLog)
	all["java.util.regex.Pattern.prepare(int[])"] = preparePattern
	all["java.util.regex.Pattern.search(String,int,int,int,int,int,int[])"] = searchPattern
	all["java.security.MessageDigest.hash(String,byte[])"] = hash
	all["java.util.Arrays.sortNumbers(Object,int,int)"] = sortNumbers
	return all
}

// A class collects its methods under their full keys.
type class struct {
	natives machine.Natives
	name    string
}

func (k class) add(signature string, code machine.Native) { k.natives[k.name+"."+signature] = code }

func intArg(c *machine.Call, i int) int { return int(c.Args[i].Int()) }
func intValue(n int) machine.Value      { return machine.Int(int32(n)) }
