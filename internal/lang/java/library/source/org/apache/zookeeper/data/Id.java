package org.apache.zookeeper.data;

import playground.internal.Jute;

public class Id {
    private String scheme;
    private String id;

    public Id() {}

    public Id(String scheme, String id) {
        this.scheme = scheme;
        this.id = id;
    }

    public String getScheme() { return scheme; }
    public void setScheme(String value) { scheme = value; }
    public String getId() { return id; }
    public void setId(String value) { id = value; }

    private Object[] fields() { return new Object[] {scheme, id}; }

    public int compareTo(Object peer) { return Jute.compare(fields(), peer instanceof Id other ? other.fields() : null); }
    @Override public boolean equals(Object peer) { return peer == this || peer instanceof Id other && Jute.same(fields(), other.fields()); }
    @Override public int hashCode() { return Jute.hash(fields()); }
    @Override public String toString() { return Jute.spell(fields()); }
    public static String signature() { return "LId(ss)"; }
}
