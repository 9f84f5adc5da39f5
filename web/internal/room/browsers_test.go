package room_test

import (
	"bufio"
	"bytes"
	"crypto/rand"
	"encoding/binary"
	"io"
	"net"
	"net/http"
	"testing"
	"time"

	"github.com/gorilla/websocket"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/zkplayground/zkplayground/internal/backend"
	"github.com/zkplayground/zkplayground/internal/backend/handson"
	"github.com/zkplayground/zkplayground/internal/backend/remote"
	"github.com/zkplayground/zkplayground/test/backendtest"
	"github.com/zkplayground/zkplayground/web"
	"github.com/zkplayground/zkplayground/web/internal/room"
)

// Both answer every ping. Bo is a client that knows nothing of answering beats.
func TestAFrozenPage(t *testing.T) {
	t.Parallel()
	s := serve(t, web.ServersConfig{Rooms: room.Config{Beat: 500 * time.Millisecond}})
	teacher, code := class(t, s, serverBackend)
	hello := joining(code, "Ann")
	hello["beats"] = true
	annsPage := s.dial(hello)
	ann, bo := s.sit(annsPage, lock), s.student(code, "Bo", lock)
	ann.run("leave")
	bo.run("")
	teacher.untilQueue("Ann", "Bo")

	annsPage.frozen.Store(true)
	bo.takeTurn()
	teacher.untilQueue("Bo")
	assert.Equal(t, "Connected", teacher.card("Bo").Connection)
	annsPage.frozen.Store(false)
	ann.untilConnection("Ann", "Session expired")
}

// recorder keeps what a connection has read.
type recorder struct {
	net.Conn
	read *bytes.Buffer
}

func (r recorder) Read(p []byte) (int, error) { return io.TeeReader(r.Conn, r.read).Read(p) }

type wireFrame struct {
	final, compressed bool
	length            int
}

func framesOf(t *testing.T, stream io.Reader) (frames []wireFrame) {
	t.Helper()
	reader := bufio.NewReader(stream)
	response, err := http.ReadResponse(reader, nil)
	require.NoError(t, err)
	defer response.Body.Close()
	for {
		var head [2]byte
		if _, err := io.ReadFull(reader, head[:]); err != nil {
			return frames
		}
		length := int(head[1])
		if size := map[int]int{126: 2, 127: 8}[length]; size > 0 {
			var long [8]byte
			_, _ = io.ReadFull(reader, long[8-size:])
			length = int(binary.BigEndian.Uint64(long[:]))
		}
		frames = append(frames, wireFrame{head[0]&0x80 != 0, head[0]&0x40 != 0, length})
		_, _ = reader.Discard(length)
	}
}

func TestNoMessageIsBothCompressedAndFragmented(t *testing.T) {
	t.Parallel()
	s := serve(t, web.ServersConfig{})
	_, code := class(t, s, serverBackend)
	ann := s.student(code, "Ann", lock)
	var read bytes.Buffer
	dialer := websocket.Dialer{EnableCompression: true, NetDial: func(network, address string) (net.Conn, error) {
		conn, err := net.Dial(network, address)
		return recorder{conn, &read}, err
	}}
	ann.engine.DialSeat = func(url string) (handson.Seat, error) {
		conn, response, err := dialer.Dial(url, nil)
		if err != nil {
			return nil, backend.Lost(err)
		}
		_ = response.Body.Close()
		return remote.OpenSeat(backendtest.Socket{Conn: conn})
	}
	ann.reopen()
	ann.run("leave")
	for path, size := range map[string]int{"/medium": 15_000, "/large": 60_000} {
		var noise []byte
		for len(noise) < size {
			noise = append(noise, rand.Text()...)
		}
		require.Contains(t, ann.shell("create "+path+" "+string(noise)), "Created")
		require.Contains(t, ann.shell("get "+path), string(noise[:20]))
	}

	var longestCompressed, fragments int
	for _, frame := range framesOf(t, &read) {
		if frame.compressed {
			assert.True(t, frame.final)
			longestCompressed = max(longestCompressed, frame.length)
		} else if !frame.final {
			fragments++
		}
	}
	assert.Greater(t, longestCompressed, 8000, "what fits a frame is still compressed")
	assert.Positive(t, fragments, "what does not is sent plainly")
}
