package ensemble

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"hash/adler32"
	"math"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/zkplayground/zkplayground/internal/zk/proto"
	"github.com/zkplayground/zkplayground/test/wiretest"
	"github.com/zkplayground/zkplayground/test/zktest"
)

const nearTheEnd = math.MaxInt32 - 1

// record encodes fields as jute does.
func record(t *testing.T, fields ...any) []byte {
	t.Helper()
	var out bytes.Buffer
	for _, field := range fields {
		if s, ok := field.(string); ok {
			field = append(record(t, int32(len(s))), s...)
		}
		require.NoError(t, binary.Write(&out, binary.BigEndian, field))
	}
	return out.Bytes()
}

// serverNearTheEnd starts from a log in which /q has had two billion children, of which /q/x is left.
func serverNearTheEnd(t *testing.T) string {
	t.Helper()
	log := record(t, []byte("ZKLG"), int32(2), int64(0))
	for i, create := range []struct {
		path    string
		counter int32
	}{{"/q", 1}, {"/q/x", nearTheEnd}} {
		header := record(t, int64(0), int32(0), int64(i+1), int64(0), proto.OpCreate)
		txn := record(t, header, create.path, "", int32(1), proto.PermAll, "world", "anyone", false, create.counter)
		log = append(log, record(t, int64(adler32.Checksum(txn)), string(txn), byte('B'))...)
	}
	dir := t.TempDir()
	require.NoError(t, os.Mkdir(filepath.Join(dir, "version-2"), 0o700))
	require.NoError(t, os.WriteFile(filepath.Join(dir, "version-2", "log.1"), log, 0o600))
	return zktest.Start(t, zktest.Config{Lines: []string{"dataLogDir=" + dir}, Properties: []string{"zookeeper.snapshot.trust.empty=true"}}).Addr()
}

func passTheEnd(call func(proto.Request) proto.Response) (seen []string) {
	for _, prefix := range []string{"a", "a", "a", "b"} {
		created := call(wiretest.Create("/q/"+prefix, proto.PersistentSequential))
		parent := call(proto.Request{Op: proto.OpExists, Path: "/q"}).Stat
		seen = append(seen, fmt.Sprint(created.Err, " ", created.Path, " ", parent.Cversion, " ", parent.Pzxid == created.Zxid))
	}
	return seen
}

func TestTheSequenceCounterSticksAtItsEnd(t *testing.T) {
	c := wiretest.Open(t, serverNearTheEnd(t), time.Minute)
	want := passTheEnd(func(request proto.Request) proto.Response { return c.Call(request).Response })
	require.Contains(t, want[3], "/q/b2147483647")

	e := New(Config{})
	e.Connect(Handshake{Session: 1, New: true, Member: 1})
	call := func(request proto.Request) proto.Response { return e.Call(1, &request) }
	call(wiretest.Create("/q", proto.Persistent))
	call(wiretest.Create("/q/x", proto.Persistent))
	e.member(1).tree.get("/q").creates = nearTheEnd
	assert.Equal(t, want, passTheEnd(call))
}
