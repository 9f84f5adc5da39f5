package native

import (
	"crypto/md5"
	"crypto/sha1"
	"crypto/sha256"

	"github.com/zkplayground/zkplayground/internal/lang/java/machine"
)

func hash(c *machine.Call) machine.Value {
	input := c.Bytes(c.Args[1])
	c.Charge(100 + len(input))
	switch c.String(c.Args[0]) {
	case "MD5":
		sum := md5.Sum(input)
		return c.NewBytes(sum[:])
	case "SHA1":
		sum := sha1.Sum(input)
		return c.NewBytes(sum[:])
	}
	sum := sha256.Sum256(input)
	return c.NewBytes(sum[:])
}
