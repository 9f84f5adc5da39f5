package backend

import "errors"

// ErrLost matches, by errors.Is, the error of a backend that can do nothing more: the run needs a new one.
// After any other error the command has had no effect and the backend goes on.
var ErrLost = errors.New("the backend is lost")

// Lost marks cause as an ErrLost. It reads and translates as cause does.
func Lost(cause error) error { return lost{cause} }

type lost struct{ error }

func (l lost) Is(target error) bool { return target == ErrLost }
func (l lost) Unwrap() error        { return l.error }
