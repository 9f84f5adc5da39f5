//go:build !prebuilt

package zkplayground

import "embed"

// Files holds lessons/, static/ and the sources from which the browser's engine is built.
//
//go:embed lessons static go.mod go.sum internal wasm
var Files embed.FS
