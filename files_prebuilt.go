//go:build prebuilt

package zkplayground

import "embed"

// Files holds lessons/, static/ and the engine that `make engine` built.
//
//go:embed lessons static bin/engine.zip
var Files embed.FS
