//go:build !prebuilt

package zkplayground

import "embed"

// Files holds lessons/, static/ and the sources from which the browser's engine is built.
// A pattern cannot say "not", so the four endings below spell out "any Go file but a test".
//
//go:embed lessons static go.mod go.sum wasm
//go:embed internal/*/*[^t].go internal/*/*[^s]t.go internal/*/*[^e]st.go internal/*/*[^t]est.go
//go:embed internal/*/*/*[^t].go internal/*/*/*[^s]t.go internal/*/*/*[^e]st.go internal/*/*/*[^t]est.go
//go:embed internal/*/*/*/*[^t].go internal/*/*/*/*[^s]t.go internal/*/*/*/*[^t]est.go
//go:embed internal/lang/java/native/*/*[^t].go internal/lang/java/library/lacking/lacking.go
//go:embed internal/base/text/catalog internal/lang/java/library/source internal/lang/java/library/lacking/*.txt internal/lang/java/maven/*.java
var Files embed.FS
