package proxy

import (
	"errors"
	"io"
	"net/http"
	"slices"

	streaming "github.com/go-json-experiment/json"
	streamingv1 "github.com/go-json-experiment/json/v1"
	"github.com/gorilla/websocket"

	"github.com/zkplayground/zkplayground/internal/backend"
	"github.com/zkplayground/zkplayground/internal/backend/remote"
	"github.com/zkplayground/zkplayground/web/internal/quota"
)

// maxGreeting bounds what a websocket can make the proxy hold before it counts as a visitor.
const maxGreeting = 1024

// claim sets what the message on its way costs.
func (v *visit) claim(cost int) error {
	if v.backend == nil {
		return nil
	}
	return v.message.Set(max(cost-smallCost, 0))
}

// read claims memory for a message as it arrives. A message that is refused is read to its end and thrown away.
// Its length is bounded after inflating too, which the websocket's own limit does not do.
func (v *visit) read(reader io.Reader) (message []byte, refusal, err error) {
	longest := int64(remote.MaxRequest)
	if v.backend == nil && v.ousted == nil {
		longest = maxGreeting
	}
	reader = http.MaxBytesReader(nil, io.NopCloser(reader), longest)
	if v.ousted != nil {
		refusal = backend.Lost(v.ousted)
	}
	for refusal == nil {
		if len(message) == cap(message) {
			more := max(len(message), maxGreeting/2)
			if refusal = v.claim(2 * (len(message) + more)); refusal != nil {
				break
			}
			message = slices.Grow(message, more)
		}
		n, err := reader.Read(message[len(message):cap(message)])
		if message = message[:len(message)+n]; errors.Is(err, io.EOF) {
			return message, v.claim(requestCost(message)), nil
		} else if err != nil {
			return nil, nil, err
		}
	}
	_ = v.claim(0)
	_, err = io.Copy(io.Discard, reader)
	return nil, refusal, err
}

// write encodes a reply as it sends it. Package encoding/json would first make three copies of a whole tree.
func (v *visit) write(reply *remote.Reply) (size int, err error) {
	reply.Version = remote.Version
	compress := false
	if v.inClass && v.backend != nil && replyCost(reply) > worthCompressing {
		compressor := v.account.Claim(quota.Memory)
		compress = compressor.Try(compressorCost) && fitsOneFrame(reply)
		defer compressor.Release()
	}
	v.conn.EnableWriteCompression(compress)
	_ = v.conn.SetWriteDeadline(v.deadline()) // never fails
	writer, err := v.conn.NextWriter(websocket.TextMessage)
	if err != nil {
		return 0, err
	}
	counter := countingWriter{Writer: writer}
	if err := encode(&counter, reply); err != nil {
		return 0, err
	}
	return counter.count, writer.Close()
}

func encode(w io.Writer, reply *remote.Reply) error {
	return streaming.MarshalWrite(w, reply, streamingv1.DefaultOptionsV1())
}

type countingWriter struct {
	io.Writer
	count int
}

func (w *countingWriter) Write(p []byte) (int, error) {
	w.count += len(p)
	return w.Writer.Write(p)
}
