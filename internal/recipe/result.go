package recipe

import (
	"fmt"
	"strings"

	"go.starlark.net/starlark"

	"github.com/zkplayground/zkplayground/internal/base/text"
	"github.com/zkplayground/zkplayground/internal/zk/proto"
)

// result stands in for a return value or an exception.
type result struct {
	opaque
	method string
	err    string
	fields starlark.StringDict
}

func (*result) Type() string { return "result" }

// String leaves the Stat out, so that printing a result is no way to read a zxid.
func (r *result) String() string {
	if r.err != "" {
		return "Result(err=" + r.err + ")"
	}
	var fields []string
	for _, name := range r.fields.Keys() {
		if name != "stat" {
			fields = append(fields, name+"="+show(r.fields[name]))
		}
	}
	return "Result(" + strings.Join(fields, ", ") + ")"
}

func (r *result) Attr(name string) (starlark.Value, error) {
	if name == "err" {
		return nameOrNone(r.err), nil
	}
	if value, ok := r.fields[name]; ok {
		return value, nil
	}
	if r.err != "" {
		return nil, text.M("recipe.failed-result", "method", r.method, "err", r.err, "name", name)
	}
	return nil, noField("result", name, append(r.fields.Keys(), "err"))
}

// Failure is the error that Java would throw for a reply: none for exists on a missing node,
// and for a failed multi the error of the operation that failed.
func Failure(response proto.Response) proto.Code {
	if response.Op == proto.OpExists && response.Err == proto.NoNode {
		return proto.OK
	}
	if response.Op == proto.OpMulti {
		for _, part := range response.Results {
			if part.Err != proto.OK {
				return part.Err
			}
		}
	}
	return response.Err
}

func resultValue(response proto.Response) starlark.Value {
	r := &result{method: response.Op.String(), fields: starlark.StringDict{}}
	if response.Op == proto.OpMulti || response.Op == proto.OpMultiRead {
		parts := make([]starlark.Value, len(response.Results))
		for i, part := range response.Results {
			parts[i] = resultValue(part)
		}
		r.fields["results"] = starlark.NewList(parts)
	}
	if code := Failure(response); code != proto.OK {
		r.err = code.String()
		return r
	}
	switch response.Op {
	case proto.OpCreate, proto.OpCreate2, proto.OpCreateContainer, proto.OpCreateTTL:
		r.fields["path"] = starlark.String(response.Path)
	case proto.OpExists, proto.OpSetData, proto.OpSetACL:
		r.fields["stat"] = statValue(response.Stat)
	case proto.OpGetData:
		r.fields["data"], r.fields["stat"] = textOrNone(response.Data), statValue(response.Stat)
	case proto.OpGetChildren, proto.OpGetChildren2:
		r.fields["children"], r.fields["stat"] = stringList(response.Children), statValue(response.Stat)
	case proto.OpGetACL:
		r.fields["acl"], r.fields["stat"] = stringList(ACLEntries(response.ACL)), statValue(response.Stat)
	case proto.OpGetEphemerals:
		r.fields["paths"] = stringList(response.Children)
	case proto.OpGetAllChildrenNumber:
		r.fields["count"] = starlark.MakeInt(int(response.Count))
	case proto.OpWhoAmI:
		r.fields["identities"] = stringList(Identities(response))
	}
	return r
}

// ACLEntries writes an ACL as a recipe does.
func ACLEntries(acl []proto.ACL) []string {
	entries := make([]string, len(acl))
	for i, entry := range acl {
		entries[i] = entry.String()
	}
	return entries
}

// Identities writes the answer to whoAmI as a recipe sees it.
func Identities(response proto.Response) []string {
	names := make([]string, len(response.Identities))
	for i, identity := range response.Identities {
		names[i] = identity.Scheme + ":" + identity.ID
	}
	return names
}

var statFields = []string{
	"version", "cversion", "aversion", "czxid", "mzxid", "pzxid", "ctime", "mtime",
	"ephemeral_owner", "data_length", "num_children",
}

func statNumbers(s *proto.Stat) [11]int64 {
	return [...]int64{
		int64(s.Version), int64(s.Cversion), int64(s.Aversion), s.Czxid, s.Mzxid, s.Pzxid, s.Ctime, s.Mtime,
		s.EphemeralOwner, int64(s.DataLength), int64(s.NumChildren),
	}
}

type stat struct {
	opaque
	of proto.Stat
}

func statValue(s *proto.Stat) starlark.Value {
	if s == nil {
		return starlark.None
	}
	return &stat{of: *s}
}

func (*stat) Type() string     { return "Stat" }
func (s *stat) String() string { return fmt.Sprintf("Stat(version=%d)", s.of.Version) }

func (s *stat) Attr(name string) (starlark.Value, error) {
	for i, field := range statFields {
		if field == name {
			return starlark.MakeInt64(statNumbers(&s.of)[i]), nil
		}
	}
	return nil, noField("Stat", name, statFields)
}

func eventValue(event proto.Event, h *handle) starlark.Value {
	return &record{kind: "event", text: EventText(event), fields: starlark.StringDict{
		"type": starlark.String(event.Type.String()), "state": starlark.String(event.State.String()),
		"path": nameOrNone(event.Path), "zk": h,
	}}
}

// EventText names an event: "NodeDeleted /a", or the state alone if it concerns the connection.
func EventText(event proto.Event) string {
	if event.Type == proto.None {
		return event.State.String()
	}
	return event.Type.String() + " " + event.Path
}
