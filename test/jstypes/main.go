// Jstypes writes TypeScript declarations of the JSON that Go exchanges with the page's scripts.
// `npm run lint` runs it in the module's root, and checks the scripts against the result.
package main

import (
	"log"
	"os"
)

const output = "types/generated.d.ts"

var page = generator{
	module: "github.com/zkplayground/zkplayground",
	roots: []typeID{
		{"internal/engine", "Request"},
		{"internal/engine", "Reply"},
		{"internal/engine", "Progress"},
		{"internal/lang/recipe", "Project"},
		{"web", "invitation"},
		{"web", "outline"},
		{"web/internal/monitor", "Action"},
		{"web/internal/monitor", "View"},
		{"web/internal/room", "request"},
		{"web/internal/room", "message"},
		{"web/internal/view", "pageData"},
		{"web/internal/view", "RoomParts"},
	},
	renamed: map[typeID]string{
		{"internal/engine", "Participant"}:       "Seat",
		{"internal/engine", "Request"}:           "EngineRequest",
		{"internal/lang/java/complete", "Class"}: "JavaClass",
		{"internal/lesson/exam", "Search"}:       "LessonSearch",
		{"internal/show", "Line"}:                "InvolvedLine",
		{"internal/show/frame", "Node"}:          "Znode",
		{"web/internal/monitor", "Action"}:       "ProgramAction",
		{"web/internal/monitor", "Finding"}:      "ProgramFinding",
		{"web/internal/monitor", "Line"}:         "ProgramLine",
		{"web/internal/monitor", "View"}:         "ProgramsView",
		{"web/internal/room", "Progress"}:        "PupilProgress",
		{"web/internal/room", "Standing"}:        "Pupil",
		{"web/internal/room", "ballot"}:          "Poll",
		{"web/internal/room", "request"}:         "RoomRequest",
		{"web/internal/room", "summary"}:         "RoomSummary",
		{"web/internal/view", "Engine"}:          "EngineFiles",
	},
}

func main() {
	log.SetFlags(0)
	declarations, err := page.generate(".")
	if err == nil {
		err = os.WriteFile(output, []byte(declarations), 0o644)
	}
	if err != nil {
		log.Fatal("jstypes: ", err)
	}
}
