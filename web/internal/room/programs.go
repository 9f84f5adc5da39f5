package room

import (
	"maps"
	"strconv"

	"github.com/zkplayground/zkplayground/internal/backend/handson"
	"github.com/zkplayground/zkplayground/internal/zk/proto"
)

// program is a session from outside the playground, which the class knows by its ephemeral nodes.
type program struct {
	name   string
	number int
	cut    bool
}

// describeProgram needs mu.
func (c *class) describeProgram(session int64) handson.Attendee {
	p := c.programs[session]
	if p == nil {
		p = &program{name: programPrefix + strconv.Itoa(c.arrivals+1), number: c.arrivals}
		c.programs[session] = p
		c.arrivals++
	}
	return handson.Attendee{Name: p.name, Number: p.number, Cut: p.cut, Program: true, Fixed: c.ensemble.Port == nil}
}

// forgetPrograms needs mu. A program between two nodes keeps its name, until there are too many to remember.
func (c *class) forgetPrograms(present []proto.Session) {
	const mostRemembered = 2000
	if len(c.programs) <= mostRemembered {
		return
	}
	here := map[int64]bool{}
	for _, session := range present {
		here[session.ID] = true
	}
	maps.DeleteFunc(c.programs, func(id int64, _ *program) bool { return !here[id] })
}

// programNamed finds one that the playground can act on: only its own simulator lets it.
func (c *class) programNamed(name string) (int64, *program) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for id, p := range c.programs {
		if p.name == name && c.ensemble.Port != nil {
			return id, p
		}
	}
	return 0, nil
}

func (c *class) cutProgram(name string, cut bool) error {
	id, p := c.programNamed(name)
	if p == nil {
		return noStudent(name)
	}
	act := c.ensemble.Port.Heal
	if cut {
		act = c.ensemble.Port.Cut
	}
	if err := act(id); err != nil {
		return err
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	p.cut = cut
	c.changes++
	return nil
}

func (c *class) expireProgram(name string) error {
	id, p := c.programNamed(name)
	if p == nil {
		return noStudent(name)
	}
	return c.ensemble.Port.Expire(id)
}
