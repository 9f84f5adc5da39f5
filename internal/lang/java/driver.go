package java

import (
	"strings"

	"github.com/zkplayground/zkplayground/internal/base/suggest"
	"github.com/zkplayground/zkplayground/internal/base/text"
)

// DriverError says that a program has nothing to start it, that it has several, or that the one asked for is not there.
type DriverError struct {
	Asked   string
	Drivers []string // those that it has, as Options.Main takes them
}

// maxListed bounds the drivers in a message.
const maxListed = 30

// In returns the message in a language.
func (e *DriverError) In(lang string) string {
	list := strings.Join(e.Drivers[:min(len(e.Drivers), maxListed)], ", ")
	if len(e.Drivers) > maxListed {
		list += ", …"
	}
	asked := text.Shorten(e.Asked, 100)
	switch near := suggest.Nearest(e.Asked, e.Drivers); {
	case len(e.Drivers) == 0:
		return text.M("launch.no-driver").In(lang)
	case e.Asked == "":
		return text.M("launch.several-drivers", "list", list).In(lang)
	case near != "":
		return text.M("launch.no-such-driver-near", "name", asked, "near", near).In(lang)
	default:
		return text.M("launch.no-such-driver", "name", asked, "list", list).In(lang)
	}
}

func (e *DriverError) Error() string { return e.In(text.English) }
