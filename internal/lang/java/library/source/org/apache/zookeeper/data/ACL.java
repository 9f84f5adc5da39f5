package org.apache.zookeeper.data;

import playground.internal.Jute;

public class ACL {
    private int perms;
    private Id id;

    public ACL() {}

    public ACL(int perms, Id id) {
        this.perms = perms;
        this.id = id;
    }

    public int getPerms() { return perms; }
    public void setPerms(int value) { perms = value; }
    public Id getId() { return id; }
    public void setId(Id value) { id = value; }

    private Object[] fields() { return new Object[] {perms, id}; }

    public int compareTo(Object peer) { return Jute.compare(fields(), peer instanceof ACL other ? other.fields() : null); }
    @Override public boolean equals(Object peer) { return peer == this || peer instanceof ACL other && Jute.same(fields(), other.fields()); }
    @Override public int hashCode() { return Jute.hash(fields()); }
    @Override public String toString() { return id == null ? perms + "\n" : Jute.spell(fields()); }
    public static String signature() { return "LACL(iLId(ss))"; }
}
