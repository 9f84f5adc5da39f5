package handson

// Class is what a room knows of its people and ZooKeeper does not.
type Class struct {
	Attendees []Attendee `json:"seats,omitzero"`   // the caller's too, in order of arrival
	Teacher   bool       `json:"teacher,omitzero"` // the caller may cut and expire the others
	// Overlap is the first time that two were in one section. It stays until the room is reset.
	Overlap *Overlap `json:"overlap,omitzero"`
	// Trouble says, in the caller's language, why ZooKeeper gives no connection.
	Trouble string `json:"trouble,omitzero"`
}

// Attendee is a student, or an outside program. Its sessions are those with its Name, and it may have none.
type Attendee struct {
	Name   string   `json:"name"`
	Number int      `json:"number"`          // the same on every screen
	Inside []string `json:"inside,omitzero"` // critical sections
	Away   bool     `json:"away,omitzero"`   // its browser has fallen silent
	Cut    bool     `json:"cut,omitzero"`    // by the teacher
	Failed bool     `json:"failed,omitzero"` // its code has stopped on an uncaught error; only a teacher is told
	// Program is no browser, and shows only while it owns a node. A Fixed one cannot be cut or expired.
	Program bool `json:"program,omitzero"`
	Fixed   bool `json:"fixed,omitzero"`
}

// Overlap is several clients in one critical section.
type Overlap struct {
	Section  string   `json:"section"`
	Names    []string `json:"names"`
	Outlived []string `json:"outlived,omitzero"` // those of them whose sessions had ended
}
