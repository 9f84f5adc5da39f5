// Command prebuild writes the packed engine to standard output, for a build with the tag "prebuilt".
package main

import (
	"context"
	"flag"
	"log"
	"os"

	"github.com/zkplayground/zkplayground/internal/engine/wasmbuild"
)

func main() {
	quality := flag.Int("brotli", wasmbuild.BestQuality, "the quality of compression")
	flag.Parse()
	engine, err := wasmbuild.Load(context.Background())
	if err != nil {
		log.Fatal(err)
	}
	archive, err := engine.Recompress(*quality).Pack()
	if err != nil {
		log.Fatal(err)
	}
	if _, err := os.Stdout.Write(archive); err != nil {
		log.Fatal(err)
	}
}
