package frame

// Cluster is the picture of a ZAB run: the servers, and what passes between them.
type Cluster struct {
	Servers  []Server  `json:"servers"`
	Links    []Link    `json:"links"`              // one for each pair of servers
	Packets  []Packet  `json:"packets,omitempty"`  // those that this action has ended, and then those in flight, oldest first
	Promises []Promise `json:"promises,omitempty"` // the client's calls, oldest first
	// Choices are the ways in which the learner may change the ensemble itself.
	Choices []Choice `json:"choices,omitempty"`
	// Searchable says that the bug finder is offered without the tools.
	Searchable bool `json:"searchable,omitempty"`
}

// Card is what opens when a server, a link or a packet is selected.
type Card struct {
	Title    string    `json:"title"`
	Text     string    `json:"text,omitempty"`
	Fields   []Field   `json:"fields,omitempty"`
	Controls []Control `json:"controls,omitempty"`
}

// Field is a value under the name that ZooKeeper gives it.
type Field struct {
	Name    string `json:"name"`
	Value   string `json:"value"`
	Meaning string `json:"meaning"`
}

// Server is one place in the ring, and one row of the grid of logs.
type Server struct {
	ID      int    `json:"id"`
	Role    string `json:"role"` // "looking", "following", "leading", "observing" or "stopped"
	Serving bool   `json:"serving,omitempty"`
	Acted   bool   `json:"acted,omitempty"` // the sentence is about it
	Label   string `json:"label"`           // "Follower, syncing"
	Vote    string `json:"vote,omitempty"`  // "votes for 3 · round 2"
	Epochs  string `json:"epochs"`          // both, in words

	AcceptedEpoch int       `json:"acceptedEpoch"`
	CurrentEpoch  int       `json:"currentEpoch"`
	Log           []Entry   `json:"log,omitempty"` // every row starts at the same place in the history
	Timer         *Timer    `json:"timer,omitempty"`
	TimedOut      bool      `json:"timedOut,omitempty"` // in this action, the timer before that one has run out
	Call          *Cell     `json:"call,omitempty"`     // the client's latest here, while it waits or when it has just ended
	Calls         []Control `json:"calls,omitempty"`    // those that the client can make through this server
	Card          Card      `json:"card"`
}

// Entry is a transaction in a server's log, or one that was last taken out of it.
type Entry struct {
	Zxid  string `json:"zxid"` // "1.7": epoch and counter
	Epoch int    `json:"epoch"`
	Value string `json:"value"`
	State string `json:"state"` // "logged", "committed" or "truncated"
	Title string `json:"title"`
}

// Timer is the one of a server's that runs out first.
type Timer struct {
	ID    string  `json:"id"`   // changes when it is set again
	Left  float64 `json:"left"` // the share of it, from 1 down to 0
	Label string  `json:"label"`
}

// Link is the network between two servers, of which A has the lower id.
type Link struct {
	A         int  `json:"a"`
	B         int  `json:"b"`
	Connected bool `json:"connected,omitempty"` // one of them follows the other
	CutToA    bool `json:"cutToA,omitempty"`
	CutToB    bool `json:"cutToB,omitempty"`
	Card      Card `json:"card"`
}

// Packet is a message from one server to another.
type Packet struct {
	ID     int    `json:"id"`
	From   int    `json:"from"`
	To     int    `json:"to"`
	Family string `json:"family"` // "vote", "handshake", "write", "commit" or "close"
	Label  string `json:"label"`  // "PROPOSAL a"
	Short  string `json:"short"`  // for the ring
	Held   bool   `json:"held,omitempty"`
	Fate   string `json:"fate,omitempty"` // "delivered" or "lost", if it is no longer in flight
	Card   Card   `json:"card"`
}

// Promise is a call of the client's, and what the client may rely on.
type Promise struct {
	Call    string `json:"call"` // "write a, through server 1"
	Outcome string `json:"outcome"`
	Tone    Tone   `json:"tone,omitempty"`
}

// Choice is one thing about the ensemble, such as its size or whether a rule is in force.
type Choice struct {
	ID           string        `json:"id"`
	Title        string        `json:"title"`
	IsRule       bool          `json:"isRule,omitempty"` // its two Alternatives are off and on
	Alternatives []Alternative `json:"alternatives"`
}

// Alternative is one value of a Choice.
type Alternative struct {
	Label  string `json:"label"`
	Chosen bool   `json:"chosen,omitempty"`
	Recipe string `json:"recipe"` // of the ensemble with this value
}
