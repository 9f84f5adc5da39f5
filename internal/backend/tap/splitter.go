package tap

import (
	"encoding/binary"

	"github.com/zkplayground/zkplayground/internal/zk/jute"
)

const (
	// longestHandshake tells ZooKeeper's protocol from a four-letter word or TLS, whose first bytes read as a huge length.
	longestHandshake = 256
	// Of a frame that comes in pieces, the first leastKept bytes are always copied, and up to mostKept while there is room.
	leastKept    = 2 << 10
	mostKept     = 2 << 20
	mostGathered = 16 << 20
)

// A splitter finds the frames in one direction of a connection.
type splitter struct {
	opaque bool // these bytes are not frames
	frames int
	length []byte // the part of a length field that has come
	left   int    // of the present frame's body
	body   []byte
	cut    bool // body has stopped growing
}

// split calls whole with the body of each frame that ends in chunk. If that returns false, it stops and reports
// how much of chunk came before the frame. gathered counts what all splitters keep between chunks.
func (s *splitter) split(chunk []byte, gathered *int, whole func(body []byte) bool) (passed int, ok bool) {
	for at := 0; at < len(chunk) && !s.opaque; {
		start := at
		if s.left == 0 {
			n := min(jute.LengthSize-len(s.length), len(chunk)-at)
			s.length, at = append(s.length, chunk[at:at+n]...), at+n
			if len(s.length) < jute.LengthSize {
				break
			}
			s.left, s.length = int(int32(binary.BigEndian.Uint32(s.length))), s.length[:0]
			if s.opaque = s.left <= 0 || s.frames == 0 && s.left > longestHandshake; s.opaque {
				break
			}
		}
		body := chunk[at : at+min(s.left, len(chunk)-at)]
		at, s.left = at+len(body), s.left-len(body)
		if s.left > 0 || s.body != nil {
			s.gather(body, gathered)
			body = s.body
		}
		if s.left > 0 {
			break
		}
		s.frames++
		s.release(gathered)
		if !whole(body) {
			return start, false
		}
	}
	return len(chunk), true
}

func (s *splitter) gather(piece []byte, gathered *int) {
	if s.cut {
		return
	}
	if s.cut = len(s.body)+len(piece) > mostKept || *gathered+len(piece) > mostGathered; s.cut {
		piece = piece[:min(len(piece), max(0, leastKept-len(s.body)))]
	}
	s.body = append(s.body, piece...)
	*gathered += len(piece)
}

func (s *splitter) release(gathered *int) {
	*gathered -= len(s.body)
	s.body, s.cut = nil, false
}
