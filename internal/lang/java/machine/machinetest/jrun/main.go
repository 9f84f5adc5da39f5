// Command jrun runs one Java file on a machine alone, for those who work on the library.
//
//	jrun run FILE [--stdout]
package main

import (
	"fmt"
	"os"
	"path/filepath"

	"github.com/zkplayground/zkplayground/internal/lang/java/machine"
	"github.com/zkplayground/zkplayground/internal/lang/java/machine/machinetest"
)

func main() {
	status, err := run(os.Args[min(2, len(os.Args)-1)])
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		status = 2
	}
	os.Exit(status)
}

func run(path string) (int, error) {
	source, err := os.ReadFile(path)
	if err != nil {
		return 0, err
	}
	program, class, err := machinetest.Load(filepath.Base(path), string(source))
	if err != nil {
		return 0, err
	}
	m, err := program.Start(class, nil, machine.DefaultLimits)
	if err != nil {
		return 0, err
	}
	return machinetest.Finish(m, os.Stdout, os.Stderr)
}
