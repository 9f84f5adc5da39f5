package sample

import (
	"log"
	"testing"

	"github.com/zkplayground/zkplayground/test/testenv"
)

func TestPasses(t *testing.T) { t.Log("chatter") }

func TestNeedsAProgram(t *testing.T) { testenv.Program(t, "no-such-program", "ask nicely") }

func TestDies(*testing.T) { log.Fatal("last words") }
