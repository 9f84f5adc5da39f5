// Package room is the classroom: a teacher opens a room, and students join it by its code.
//
//	hub := room.NewHub(room.Config{Secret: room.NewSecret(), Ensembles: ensembles})
//	defer hub.Close()
//	mux.Handle("GET /ws/room", hub)                             // every page in a room
//	mux.Handle("GET /ws/seat", proxy.SeatHandler(hub.OpenSeat)) // a hands-on page's worker
//
// In a follow room the hub relays the teacher's place in a lesson, which each page plays by itself, and counts votes.
// It can set the class a task instead, and then gathers what each page reports into the teacher's board.
// In a hands-on room each student has a seat: sessions on the class's tree, and a journal that outlives the page.
// No recipe runs here. docs/teaching.md lists the messages.
//
// Hub.mu guards rooms and members, and comes before class.mu. Neither is held during I/O.
// The caller checks a websocket's Origin.
package room
