package web

import (
	"bytes"
	"compress/gzip"
	"net/http"
	"strconv"
	"strings"
	"sync"
)

// body is a response's content in each encoding that it has. One is made when it is first asked for.
type body struct {
	contentType string
	plain       func() []byte
	gzipped     func() []byte
	brotli      []byte
}

func newBody(contentType string, content []byte) *body {
	return &body{contentType: contentType, plain: func() []byte { return content }, gzipped: sync.OnceValue(func() []byte {
		var buffer bytes.Buffer
		writer := gzip.NewWriter(&buffer)
		_, _ = writer.Write(content) // a Buffer does not fail
		_ = writer.Close()
		return buffer.Bytes()
	})}
}

// encodedFor returns the content in the best encoding that a request accepts.
func (b *body) encodedFor(r *http.Request) (content []byte, encoding string) {
	switch accepted := r.Header.Get("Accept-Encoding"); {
	case b.brotli != nil && strings.Contains(accepted, "br"):
		return b.brotli, "br"
	case strings.Contains(accepted, "gzip"):
		return b.gzipped(), "gzip"
	}
	return b.plain(), ""
}

func (b *body) write(w http.ResponseWriter, r *http.Request, status int) {
	content, encoding := b.encodedFor(r)
	if encoding != "" {
		w.Header().Set("Content-Encoding", encoding)
	}
	w.Header().Set("Vary", "Accept-Encoding")
	w.Header().Set("Content-Type", b.contentType)
	w.Header().Set("Content-Length", strconv.Itoa(len(content)))
	w.WriteHeader(status)
	_, _ = w.Write(content) // the visitor has gone
}
