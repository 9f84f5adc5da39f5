package zookeeper

import (
	"github.com/zkplayground/zkplayground/internal/lang/java/machine"
	"github.com/zkplayground/zkplayground/internal/zk/proto"
)

func requestOf(c *machine.Call, packet machine.Value) proto.Request {
	r := proto.Request{
		Op: proto.Op(c.Field(packet, "op").Int()), Path: stringOf(c, c.Field(packet, "path")), Data: c.Bytes(c.Field(packet, "data")),
	}
	switch number := c.Field(packet, "number").Int(); r.Op {
	case proto.OpCreate, proto.OpCreate2, proto.OpCreateContainer, proto.OpCreateTTL:
		r.Mode, r.TTL, r.ACL = proto.CreateMode(number), c.Field(packet, "ttl").Long(), aclOf(c, packet)
	case proto.OpSetACL:
		r.Version, r.ACL = number, aclOf(c, packet)
	case proto.OpAddWatch:
		r.Recursive = number != 0
	case proto.OpCheckWatches, proto.OpRemoveWatches:
		r.WatchType = proto.WatchType(number)
	case proto.OpAuth:
		r.Scheme, r.Path = r.Path, ""
	case proto.OpMulti, proto.OpMultiRead:
		for _, part := range c.Elements(c.Field(packet, "parts")) {
			r.Ops = append(r.Ops, requestOf(c, part))
		}
	default:
		r.Version = number
	}
	return r
}

func aclOf(c *machine.Call, packet machine.Value) (acl []proto.ACL) {
	names := c.Elements(c.Field(packet, "names"))
	for i, perms := range c.Elements(c.Field(packet, "perms")) {
		identity := proto.Identity{Scheme: stringOf(c, names[2*i]), ID: stringOf(c, names[2*i+1])}
		acl = append(acl, proto.ACL{Perms: proto.Perms(perms.Int()), Identity: identity})
	}
	return acl
}

func receive(c *machine.Call, cnxn, packet machine.Value, response *proto.Response) {
	count(c, cnxn, traffic{received: 1, lastZxid: response.Zxid})
	writeReply(c, packet, response)
}

func writeReply(c *machine.Call, packet machine.Value, response *proto.Response) {
	c.SetField(packet, "err", machine.Int(int32(response.Err)))
	c.SetField(packet, "path", stringOrNull(c, response.Path))
	c.SetField(packet, "data", c.NewBytes(response.Data))
	if stat := c.Field(packet, "stat"); stat != machine.Null && response.Err == proto.OK && response.Stat != nil {
		writeStat(c, stat, response.Stat)
	} else {
		c.SetField(packet, "stat", machine.Null)
	}
	switch response.Op {
	case proto.OpGetChildren, proto.OpGetChildren2, proto.OpGetEphemerals:
		if writeNames(c, packet, response.Children); !c.Field(packet, "forRecipe").Bool() {
			noteShown(c, response.Children...)
		}
	case proto.OpGetAllChildrenNumber:
		c.SetField(packet, "number", machine.Int(response.Count))
	case proto.OpGetACL:
		writeACL(c, packet, response.ACL)
	case proto.OpWhoAmI:
		var names []string
		for _, identity := range response.Identities {
			names = append(names, identity.Scheme, identity.ID)
		}
		writeNames(c, packet, names)
	case proto.OpMulti, proto.OpMultiRead:
		parts := c.Elements(c.Field(packet, "parts"))
		for i := range min(len(parts), len(response.Results)) {
			c.SetField(parts[i], "op", machine.Int(int32(response.Results[i].Op)))
			writeReply(c, parts[i], &response.Results[i])
		}
	}
}

func writeNames(c *machine.Call, packet machine.Value, names []string) {
	values := make([]machine.Value, len(names))
	for i, name := range names {
		values[i] = c.NewString(name)
	}
	c.SetField(packet, "names", c.NewArray("java.lang.String", values...))
}

func writeACL(c *machine.Call, packet machine.Value, acl []proto.ACL) {
	var perms []machine.Value
	var names []string
	for _, entry := range acl {
		perms, names = append(perms, machine.Int(int32(entry.Perms))), append(names, entry.Scheme, entry.ID)
	}
	c.SetField(packet, "perms", c.NewArray("int", perms...))
	writeNames(c, packet, names)
}

func writeStat(c *machine.Call, object machine.Value, stat *proto.Stat) {
	c.SetField(object, "czxid", machine.Long(stat.Czxid))
	c.SetField(object, "mzxid", machine.Long(stat.Mzxid))
	c.SetField(object, "ctime", machine.Long(stat.Ctime))
	c.SetField(object, "mtime", machine.Long(stat.Mtime))
	c.SetField(object, "version", machine.Int(stat.Version))
	c.SetField(object, "cversion", machine.Int(stat.Cversion))
	c.SetField(object, "aversion", machine.Int(stat.Aversion))
	c.SetField(object, "ephemeralOwner", machine.Long(stat.EphemeralOwner))
	c.SetField(object, "dataLength", machine.Int(stat.DataLength))
	c.SetField(object, "numChildren", machine.Int(stat.NumChildren))
	c.SetField(object, "pzxid", machine.Long(stat.Pzxid))
}

func stringOf(c *machine.Call, v machine.Value) string {
	if v == machine.Null {
		return ""
	}
	return c.String(v)
}

func stringOrNull(c *machine.Call, s string) machine.Value {
	if s == "" {
		return machine.Null
	}
	return c.NewString(s)
}
