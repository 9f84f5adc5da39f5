package wasmbuild

import (
	"bytes"
	"compress/gzip"
	"encoding/binary"
	"io"

	"github.com/andybalholm/brotli"
)

// Brotli's best quality saves an eighth, but would add most of a minute to a first start.
const (
	quickQuality = 8
	BestQuality  = brotli.BestCompression
)

// Compress makes an Engine of a compiled module and the script that loads it.
func Compress(wasm, execJS []byte) *Engine {
	var gzipped bytes.Buffer
	writer, _ := gzip.NewWriterLevel(&gzipped, gzip.BestCompression) // fails only for an unknown level
	writeAll(writer, wasm)
	return newEngine(gzipped.Bytes(), withBrotli(wasm, quickQuality), execJS)
}

// Recompress returns the engine with another quality of Brotli.
func (e *Engine) Recompress(quality int) *Engine {
	return newEngine(e.Gzipped, withBrotli(e.Wasm(), quality), e.ExecJS)
}

func withBrotli(wasm []byte, quality int) []byte {
	var compressed bytes.Buffer
	writeAll(brotli.NewWriterOptions(&compressed, brotli.WriterOptions{Quality: quality, LGWin: 24}), wasm)
	return compressed.Bytes()
}

// writeAll is for a writer that ends in a Buffer, which does not fail.
func writeAll(writer io.WriteCloser, content []byte) {
	_, _ = writer.Write(content)
	_ = writer.Close()
}

// Size is the length of the module itself, with which a gzip file ends.
func (e *Engine) Size() int { return int(binary.LittleEndian.Uint32(e.Gzipped[len(e.Gzipped)-4:])) }

// Wasm returns the module itself.
func (e *Engine) Wasm() []byte {
	wasm, _ := io.ReadAll(brotli.NewReader(bytes.NewReader(e.Brotli))) // the archive's checksum has vouched for it
	return wasm
}
