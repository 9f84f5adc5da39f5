package remote_test

import (
	"io"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/zkplayground/zkplayground/internal/backend"
	"github.com/zkplayground/zkplayground/internal/backend/remote"
)

// script replies in turn, and then fails as a dropped websocket does.
type script struct {
	replies []string
	closes  int
}

func (s *script) RoundTrip([]byte) ([]byte, error) {
	if len(s.replies) == 0 {
		return nil, io.ErrUnexpectedEOF
	}
	reply := s.replies[0]
	s.replies = s.replies[1:]
	return []byte(reply), nil
}

func (s *script) Close() error {
	s.closes++
	return nil
}

func TestALossIsFinalAndNamesItsCause(t *testing.T) {
	for want, replies := range map[string][]string{
		"was lost (unexpected EOF)": nil,
		"could not be read":         {`<html>`, `{"v":1}`},
		"server speaks version 2":   {`{"v":2}`, `{"v":1}`},
		"disk full":                 {`{"v":1,"failure":{"text":"disk full","lost":true}}`, `{"v":1}`},
	} {
		t.Run(want, func(t *testing.T) {
			transport := &script{replies: append([]string{`{"v":1}`}, replies...)}
			b, err := remote.Open(transport)
			require.NoError(t, err)
			for range 2 {
				_, err = b.Snapshot()
				assert.ErrorIs(t, err, backend.ErrLost)
				assert.ErrorContains(t, err, want)
			}
			require.NoError(t, b.Close())
			assert.Equal(t, 1, transport.closes)
		})
	}
}
