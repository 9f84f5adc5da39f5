package compile

func (f *Function) compile() *Code { return &Code{Function: f} }

// Assigned reports whether a local has a value.
func (c *Code) Assigned(Local, int) bool { return true }
