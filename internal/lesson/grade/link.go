package grade

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"encoding/json"
	"net/url"

	"github.com/zkplayground/zkplayground/internal/lang/recipe"
)

// place is what a share link holds. static/js/saved/link.js reads it, up to maxPlace bytes.
type place struct {
	Lesson   string `json:"lesson"`
	Stage    string `json:"stage"`
	Variant  string `json:"variant"`
	Recipe   string `json:"recipe"`
	Search   int    `json:"search"`
	Trace    string `json:"trace"`
	Position int    `json:"position"`
}

const maxPlace = 512 << 10

// link is "" if no page would open it.
func link(p place) string {
	encoded, _ := json.Marshal(p) // it is all strings and numbers
	if len(encoded) > maxPlace {
		return ""
	}
	var deflated bytes.Buffer
	writer, _ := zlib.NewWriterLevel(&deflated, zlib.BestCompression) // a Buffer does not fail
	_, _ = writer.Write(encoded)
	_ = writer.Close()
	version := map[string]string{recipe.Starlark: "v1.", recipe.Java: "v2."}[recipe.LanguageOf(p.Recipe)]
	return "lessons/" + url.PathEscape(p.Lesson) + "/#" + version + base64.RawURLEncoding.EncodeToString(deflated.Bytes())
}
