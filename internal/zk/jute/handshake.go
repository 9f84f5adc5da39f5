package jute

// PasswordSize is the length of a session's password.
const PasswordSize = 16

// ConnectRequest is a client's first frame.
type ConnectRequest struct {
	LastZxid  int64
	Timeout   int32
	SessionID int64 // 0 asks for a new session
	Password  []byte
	// HasReadOnly says that the optional last byte, ReadOnly, is there. A reply has it only if the request did.
	HasReadOnly, ReadOnly bool
}

// ConnectResponse is a server's first frame. A session that is over gets Timeout 0 and SessionID 0.
type ConnectResponse struct {
	Timeout               int32
	SessionID             int64
	Password              []byte
	HasReadOnly, ReadOnly bool
}

const protocolVersion int32 = 0

// AppendConnectRequest adds a client's first frame.
func AppendConnectRequest(dst []byte, c ConnectRequest) []byte {
	start := len(dst)
	dst = appendInt(appendInt(dst, int32(0)), protocolVersion)
	dst = appendLong(appendInt(appendLong(dst, c.LastZxid), c.Timeout), c.SessionID)
	dst = appendBuffer(dst, c.Password)
	if c.HasReadOnly {
		dst = appendBool(dst, c.ReadOnly)
	}
	return seal(dst, start)
}

// DecodeConnectRequest reads a client's first frame.
func DecodeConnectRequest(body []byte) (ConnectRequest, error) {
	r := reader{rest: body}
	r.int()
	c := ConnectRequest{LastZxid: r.long(), Timeout: r.int(), SessionID: r.long(), Password: r.buffer()}
	c.HasReadOnly = len(r.rest) > 0
	c.ReadOnly = c.HasReadOnly && r.bool()
	return c, r.err
}

// AppendConnectResponse adds a server's first frame.
func AppendConnectResponse(dst []byte, c ConnectResponse) []byte {
	start := len(dst)
	dst = appendInt(appendInt(dst, int32(0)), protocolVersion)
	dst = appendBuffer(appendLong(appendInt(dst, c.Timeout), c.SessionID), c.Password)
	if c.HasReadOnly {
		dst = appendBool(dst, c.ReadOnly)
	}
	return seal(dst, start)
}

// DecodeConnectResponse reads a server's first frame.
func DecodeConnectResponse(body []byte) (ConnectResponse, error) {
	r := reader{rest: body}
	r.int()
	c := ConnectResponse{Timeout: r.int(), SessionID: r.long(), Password: r.buffer()}
	c.HasReadOnly = len(r.rest) > 0
	c.ReadOnly = c.HasReadOnly && r.bool()
	return c, r.err
}
