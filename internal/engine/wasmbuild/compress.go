package wasmbuild

import (
	"bytes"
	"compress/gzip"
	"encoding/binary"
	"io"

	"github.com/andybalholm/brotli"
)

// Brotli's highest qualities would add half a minute to every compilation.
var brotliOptions = brotli.WriterOptions{Quality: 8, LGWin: 23}

// Compress makes an Engine of a compiled module and the script that loads it.
func Compress(wasm, execJS []byte) *Engine {
	var gzipped, brotlied bytes.Buffer
	gzipWriter, _ := gzip.NewWriterLevel(&gzipped, gzip.BestCompression) // fails only for an unknown level
	for _, writer := range []io.WriteCloser{gzipWriter, brotli.NewWriterOptions(&brotlied, brotliOptions)} {
		_, _ = writer.Write(wasm) // a Buffer does not fail
		_ = writer.Close()
	}
	return newEngine(gzipped.Bytes(), brotlied.Bytes(), execJS)
}

// Size is the length of the module itself, with which a gzip file ends.
func (e *Engine) Size() int { return int(binary.LittleEndian.Uint32(e.Gzipped[len(e.Gzipped)-4:])) }

// Wasm returns the module itself.
func (e *Engine) Wasm() []byte {
	wasm, _ := io.ReadAll(brotli.NewReader(bytes.NewReader(e.Brotli))) // the archive's checksum has vouched for it
	return wasm
}
