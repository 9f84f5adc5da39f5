package shell

import (
	"errors"
	"fmt"
	"strings"

	"github.com/zkplayground/zkplayground/internal/zk/proto"
)

// parseACL reads "scheme:id:perms,…". It complains of what it cannot read, and goes on without it.
func (r *runner) parseACL(list string) []proto.ACL {
	trimmed := strings.TrimRight(list, ",") // Java's split drops empty strings at the end
	if trimmed == "" && list != "" {
		return nil
	}
	var acl []proto.ACL
	for entry := range strings.SplitSeq(trimmed, ",") {
		first, last := strings.Index(entry, ":"), strings.LastIndex(entry, ":")
		if first == last {
			r.println(entry + " does not have the form scheme:id:perm")
			continue
		}
		var perms proto.Perms
		for _, letter := range entry[last+1:] {
			perm, ok := proto.PermOf(letter)
			if !ok {
				r.println("Unknown perm type: " + string(letter))
			}
			perms |= perm
		}
		acl = append(acl, proto.ACL{Perms: perms, Identity: proto.Identity{Scheme: entry[:first], ID: entry[first+1 : last]}})
	}
	return acl
}

// juteEscapes is how a Java record prints a string.
var juteEscapes = strings.NewReplacer("\x00", "%00", "\n", "%0A", "\r", "%0D", ",", "%2C", "}", "%7D", "%", "%25")

func (r *runner) getACL() error {
	response, err := r.call(proto.Request{Op: proto.OpGetACL, Path: r.words[1]})
	for _, entry := range response.ACL {
		r.println(fmt.Sprintf("'%s,'%s\n: %s", juteEscapes.Replace(entry.Scheme), juteEscapes.Replace(entry.ID), entry.Perms))
	}
	r.printStatIfAsked(response)
	return err
}

func (r *runner) setACL() error {
	acl := r.parseACL(r.words[2])
	version, err := r.expectedVersion()
	if err != nil {
		return err
	}
	setOn := func(path string) (proto.Response, error) {
		return r.call(proto.Request{Op: proto.OpSetACL, Path: path, ACL: acl, Version: version})
	}
	if !r.has('R') {
		response, err := setOn(r.words[1])
		r.printStatIfAsked(response)
		return err
	}
	return r.walk(r.words[1], false, func(path string) {
		_, err := setOn(path)
		if refusal, ok := errors.AsType[keeperError](err); ok {
			r.println(refusal.javaMessage())
		}
	})
}

// addAuth prints nothing: a refusal comes as the event AuthFailed.
func (r *runner) addAuth() error {
	r.session.Call(proto.Request{Op: proto.OpAuth, Scheme: r.words[1], Data: r.data(2)})
	return nil
}

func (r *runner) whoAmI() error {
	r.println("Auth scheme: User")
	for _, identity := range r.session.Call(proto.Request{Op: proto.OpWhoAmI}).Identities {
		r.println(identity.Scheme + ": " + identity.ID)
	}
	return nil
}
