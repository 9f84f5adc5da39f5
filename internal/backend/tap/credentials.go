package tap

import "github.com/zkplayground/zkplayground/internal/zk/proto"

// Hidden stands for an id. A digest's is a password's hash, and a custom scheme's may be anything.
const Hidden = "***"

// SASL's tokens need no hiding: package jute does not read them.
func hideInRequest(request *proto.Request) {
	if request.Op == proto.OpAuth {
		request.Data = nil
	}
	hideInACL(request.ACL)
	for i := range request.Ops {
		hideInRequest(&request.Ops[i])
	}
}

func hideInResponse(response *proto.Response) {
	hideInACL(response.ACL)
	for i := range response.Identities {
		hide(&response.Identities[i])
	}
}

func hideInACL(acl []proto.ACL) {
	for i := range acl {
		hide(&acl[i].Identity)
	}
}

func hide(identity *proto.Identity) {
	if *identity != proto.Anyone && identity.Scheme != "ip" {
		identity.ID = Hidden
	}
}
