package java

// Resources are the files that the program can load, by the names that its class loader knows. Do not change them.
func (p *Program) Resources() map[string][]byte { return p.resources }

// IsTest reports whether Main is a class of tests, or one test, and not a main method.
func (p *Program) IsTest() bool { return p.isTest }
