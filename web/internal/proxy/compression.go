package proxy

import (
	"compress/flate"
	"io"
	"sync"

	"github.com/zkplayground/zkplayground/internal/backend/remote"
)

const (
	worthCompressing = 2 << 10
	// seatFrame is a seat's write buffer. Package websocket starts a new fragment whenever that is full.
	seatFrame = 32 << 10
)

var deflaters = sync.Pool{New: func() any {
	deflater, _ := flate.NewWriter(nil, flate.BestSpeed) // the level of package websocket, and a valid one
	return deflater
}}

// fitsOneFrame tries the compression out, since Safari is reported to drop a websocket that sends it a compressed message
// in fragments (gorilla/websocket#731), and once a fragment has gone it is too late to choose.
func fitsOneFrame(reply *remote.Reply) bool {
	deflater := deflaters.Get().(*flate.Writer)
	defer deflaters.Put(deflater)
	counter := countingWriter{Writer: io.Discard}
	deflater.Reset(&counter)
	const margin = 1 << 10
	return encode(deflater, reply) == nil && deflater.Flush() == nil && counter.count <= seatFrame-margin
}
