package native

import (
	"slices"

	"github.com/zkplayground/zkplayground/internal/lang/java/machine"
)

// unitsPerInstruction is how many code units Go compares in the time of one of the machine's instructions.
const unitsPerInstruction = 2

func addStrings(k class) {
	k.add("become(String)", func(c *machine.Call) machine.Value {
		c.SetText(c.Args[0], c.Text(c.Args[1]))
		return machine.Null
	})
	k.add("slice(int,int)", func(c *machine.Call) machine.Value {
		return c.NewText(slices.Clone(c.Text(c.Args[0])[intArg(c, 1):intArg(c, 2)]))
	})
	k.add("copyTo(int,int,char[],int)", func(c *machine.Call) machine.Value {
		c.Charge((intArg(c, 2) - intArg(c, 1)) / unitsPerInstruction)
		c.SetChars(c.Args[3], intArg(c, 4), c.Text(c.Args[0])[intArg(c, 1):intArg(c, 2)])
		return machine.Null
	})
	k.add("ofChars(char[],int,int)", func(c *machine.Call) machine.Value {
		return c.NewText(c.Chars(c.Args[0], intArg(c, 1), intArg(c, 1)+intArg(c, 2)))
	})
	k.add("valueOf(char)", func(c *machine.Call) machine.Value { return c.NewText([]uint16{c.Args[0].Char()}) })
	k.add("repeated(int)", func(c *machine.Call) machine.Value {
		c.Reserve(2 * c.Len(c.Args[0]) * intArg(c, 1))
		return c.NewText(slices.Repeat(c.Text(c.Args[0]), intArg(c, 1)))
	})
	k.add("concat(String)", concat)
	k.add("compare(String)", compare)
	k.add("startsWith(String,int)", func(c *machine.Call) machine.Value {
		return machine.Bool(hasAt(c, c.Text(c.Args[0]), c.Text(c.Args[1]), intArg(c, 2)))
	})
	k.add("indexOf(String,int)", func(c *machine.Call) machine.Value {
		text := c.Text(c.Args[0])
		return intValue(find(c, text, c.Text(c.Args[1]), min(max(intArg(c, 2), 0), len(text)), 1))
	})
	k.add("lastIndexOf(String,int)", func(c *machine.Call) machine.Value {
		text, part := c.Text(c.Args[0]), c.Text(c.Args[1])
		return intValue(find(c, text, part, min(intArg(c, 2), len(text)-len(part)), -1))
	})
	k.add("substitute(String,String)", substitute)
	k.add("inCase(boolean)", inCase)
	k.add("encode(String)", encode)
	k.add("decode(byte[],String)", decode)
}

func concat(c *machine.Call) machine.Value {
	first, second := c.Text(c.Args[0]), c.Text(c.Args[1])
	if len(second) == 0 {
		return c.Args[0]
	}
	c.Reserve(2 * (len(first) + len(second)))
	return c.NewText(slices.Concat(first, second))
}

func sharedPrefix(c *machine.Call, a, b []uint16) (length int) {
	for length < len(a) && length < len(b) && a[length] == b[length] {
		length++
	}
	c.Charge(length / unitsPerInstruction)
	return length
}

func compare(c *machine.Call) machine.Value {
	a, b := c.Text(c.Args[0]), c.Text(c.Args[1])
	if at := sharedPrefix(c, a, b); at < len(a) && at < len(b) {
		return intValue(int(a[at]) - int(b[at]))
	}
	return intValue(len(a) - len(b))
}

func hasAt(c *machine.Call, text, part []uint16, at int) bool {
	return at >= 0 && at <= len(text)-len(part) && sharedPrefix(c, text[at:], part) == len(part)
}

// find looks forward or, with a step of -1, back.
func find(c *machine.Call, text, part []uint16, from, step int) int {
	found, at := -1, from
	for ; found < 0 && at >= 0 && at <= len(text)-len(part); at += step {
		if len(part) == 0 || text[at] == part[0] && hasAt(c, text, part, at) {
			found = at
		}
	}
	c.Charge((at - from) * step / unitsPerInstruction)
	return found
}

func substitute(c *machine.Call) machine.Value {
	text, target, replacement := c.Text(c.Args[0]), c.Text(c.Args[1]), c.Text(c.Args[2])
	at := find(c, text, target, 0, 1)
	if at < 0 {
		return c.Args[0]
	}
	next := func(at int) int { return find(c, text, target, at+max(len(target), 1), 1) }
	length := len(text)
	for each := at; each >= 0; each = next(each) {
		length += len(replacement) - len(target)
	}
	c.Reserve(2 * length)
	result, copied := make([]uint16, 0, length), 0
	for ; at >= 0; at = next(at) {
		result = append(append(result, text[copied:at]...), replacement...)
		copied = at + len(target)
	}
	return c.NewText(append(result, text[copied:]...))
}
