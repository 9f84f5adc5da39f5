package web

import (
	"bytes"
	"compress/gzip"
	"net/http"
	"strconv"
	"strings"
	"sync"
)

// body is a response's content, compressed when that is first asked for.
type body struct {
	contentType string
	content     []byte
	gzipped     func() []byte
}

func newBody(contentType string, content []byte) *body {
	return &body{contentType: contentType, content: content, gzipped: sync.OnceValue(func() []byte {
		var buffer bytes.Buffer
		writer := gzip.NewWriter(&buffer)
		_, _ = writer.Write(content) // a Buffer does not fail
		_ = writer.Close()
		return buffer.Bytes()
	})}
}

func (b *body) write(w http.ResponseWriter, r *http.Request, status int) {
	content := b.content
	if b.contentType != contentTypes[".bin"] {
		w.Header().Set("Vary", "Accept-Encoding")
		if strings.Contains(r.Header.Get("Accept-Encoding"), "gzip") {
			w.Header().Set("Content-Encoding", "gzip")
			content = b.gzipped()
		}
	}
	w.Header().Set("Content-Type", b.contentType)
	w.Header().Set("Content-Length", strconv.Itoa(len(content)))
	w.WriteHeader(status)
	_, _ = w.Write(content) // the visitor has gone
}
