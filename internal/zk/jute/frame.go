// Package jute is ZooKeeper's wire format, for both ends of a connection.
//
// Each Append function adds one whole frame, length field included, to a buffer. Each Decode function takes a
// frame's body, as ReadFrame returns it, and keeps no reference to it. Bytes after the last field are ignored,
// as they are by Java.
package jute

import (
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"slices"
)

// The xids that are not a request's own.
const (
	XidEvent      int32 = -1
	XidPing       int32 = -2
	XidAuth       int32 = -4
	XidSetWatches int32 = -8
)

// LengthSize is the size of the length field that opens a frame.
const LengthSize = 4

var (
	// ErrFrameLength is a length field that is negative or over the limit.
	ErrFrameLength = errors.New("bad frame length")
	// ErrMalformed is a body that ends early or holds an impossible value.
	ErrMalformed = errors.New("malformed frame")
	// ErrUnknownOp is a request whose opcode package proto does not know.
	ErrUnknownOp = errors.New("unknown opcode")
)

// firstRead bounds what a length field alone can make ReadFrame allocate.
const firstRead = 4096

// ReadFrame returns the body of the next frame, in buf if it fits. The buffer grows only as bytes arrive.
func ReadFrame(r io.Reader, buf []byte, limit int) ([]byte, error) {
	buf = slices.Grow(buf[:0], LengthSize)[:LengthSize]
	if _, err := io.ReadFull(r, buf); err != nil {
		return nil, err
	}
	length := int(int32(binary.BigEndian.Uint32(buf)))
	if length < 0 || length > limit {
		return nil, fmt.Errorf("%w: %d bytes, and the limit is %d", ErrFrameLength, length, limit)
	}
	for buf = buf[:0]; len(buf) < length; {
		have := len(buf)
		want := min(length, max(cap(buf), 2*have, firstRead))
		buf = slices.Grow(buf, want-have)[:want]
		if _, err := io.ReadFull(r, buf[have:]); errors.Is(err, io.EOF) {
			return nil, io.ErrUnexpectedEOF
		} else if err != nil {
			return nil, err
		}
	}
	return buf, nil
}

// AppendFrame adds a body that is already encoded.
func AppendFrame(dst, body []byte) []byte {
	return append(appendInt(dst, int32(len(body))), body...)
}

// seal fills in the length field that was reserved at start.
func seal(dst []byte, start int) []byte {
	binary.BigEndian.PutUint32(dst[start:], uint32(len(dst)-start-LengthSize))
	return dst
}
