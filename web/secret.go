package web

import (
	"fmt"

	"github.com/zkplayground/zkplayground/web/internal/room"
)

// DefaultMaxRooms is how many rooms may be open at once, unless ServersConfig says otherwise.
const DefaultMaxRooms = room.DefaultMaxRooms

const shortestSecret = 12

// TeacherSecret returns the secret that opens rooms: the chosen one if it is hard enough to guess, or a new one for "".
func TeacherSecret(chosen string) (string, error) {
	if chosen == "" {
		return room.NewSecret(), nil
	}
	if len(room.Plain(chosen)) < shortestSecret {
		return "", fmt.Errorf("must have at least %d letters or digits", shortestSecret)
	}
	return chosen, nil
}
