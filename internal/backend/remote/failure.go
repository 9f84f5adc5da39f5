package remote

import (
	"errors"
	"fmt"

	"github.com/zkplayground/zkplayground/internal/backend"
	"github.com/zkplayground/zkplayground/internal/base/text"
)

// Failure is an error on its way to a page, which chooses the language. It has a Key and Args, or only a Text.
type Failure struct {
	Key  string             `json:"key,omitzero"`
	Args map[string]Failure `json:"args,omitzero"`
	Text string             `json:"text,omitzero"`
	Lost bool               `json:"lost,omitzero"`
}

// FailureOf prepares an error for sending.
func FailureOf(err error) *Failure {
	failure := &Failure{Lost: errors.Is(err, backend.ErrLost)}
	var message text.Message
	if !errors.As(err, &message) {
		failure.Text = err.Error()
		return failure
	}
	failure.Key, failure.Args = message.Key, map[string]Failure{}
	for i := 0; i+1 < len(message.Args); i += 2 {
		value := Failure{Text: fmt.Sprint(message.Args[i+1])}
		if cause, ok := message.Args[i+1].(error); ok {
			value = *FailureOf(cause)
		}
		failure.Args[fmt.Sprint(message.Args[i])] = value
	}
	return failure
}

// Err undoes FailureOf.
func (f Failure) Err() error {
	err := errors.New(f.Text)
	if f.Key != "" {
		message := text.Message{Key: f.Key}
		for name, value := range f.Args {
			message.Args = append(message.Args, name, value.Err())
		}
		err = message
	}
	if f.Lost {
		return backend.Lost(err)
	}
	return err
}
