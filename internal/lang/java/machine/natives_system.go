package machine

func systemNatives() Natives {
	return Natives{
		"java.lang.System.currentTimeMillis()": func(c *Call) Value { return Long(Epoch.UnixMilli() + c.Clock().Milliseconds()) },
		// Programs take a nanoTime of zero for one that has not been read.
		"java.lang.System.nanoTime()": func(c *Call) Value { return Long(1e12 + c.Clock().Nanoseconds()) },

		"java.lang.Runtime.maxMemory()":  func(c *Call) Value { return Value(c.limits.Heap) },
		"java.lang.Runtime.freeMemory()": func(c *Call) Value { return Value(c.limits.Heap / 2) },
		"java.lang.Runtime.announce()": func(c *Call) Value {
			c.stop = &Stop{Reason: Exiting}
			return Null
		},
		"java.lang.Runtime.halt(int)": func(c *Call) Value {
			c.Outside()
			c.status, c.end = int(uint8(c.Args[1])), &Stop{Reason: Exited}
			return Null
		},

		"playground.internal.Machine.unsupported(String)": func(c *Call) Value { return c.Unsupported(c.String(c.Args[0])) },
		"playground.internal.Machine.seed()": func(c *Call) Value {
			c.asked.Seed = true
			return Long(c.Seed)
		},
		"playground.internal.Machine.isTimeless()": func(c *Call) Value { return Bool(c.Timeless) },
		"playground.internal.Machine.hush()": func(c *Call) Value {
			c.hushed = !c.SeesPermits
			return Null
		},
		"playground.internal.Machine.heed()": func(c *Call) Value {
			c.hushed = false
			return Null
		},
		"playground.internal.Machine.opened()": func(c *Call) Value {
			c.course.acts = c.course.acts || c.tracks()
			return Null
		},
		"playground.internal.Machine.outrun(Thread)": func(c *Call) Value {
			if t := c.lookAt(c.Args[0]); t != nil && (t.state == Requesting || c.CanRun(t.index)) {
				c.course.Outran = true
			}
			return Null
		},
		"playground.internal.Machine.resource(String)": func(c *Call) Value { return c.NewBytes(c.Resources[c.String(c.Args[0])]) },
		"playground.internal.Machine.stayAlive()": func(c *Call) Value {
			c.wait(Idle, Null)
			return Null
		},
		"playground.internal.Machine.write(int,String)": func(c *Call) Value {
			c.Write(Stream(c.Args[0]), c.String(c.Args[1]))
			return Null
		},
		"playground.internal.Machine.write(int,byte[],int,int)": func(c *Call) Value {
			from, to := int(c.Args[2].Int()), int(c.Args[2].Int())+int(c.Args[3].Int())
			c.span(c.Args[1], from, to)
			c.Write(Stream(c.Args[0]), string(c.bytes(c.Args[1])[from:to]))
			return Null
		},
	}
}
