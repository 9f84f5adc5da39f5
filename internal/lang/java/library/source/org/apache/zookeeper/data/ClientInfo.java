package org.apache.zookeeper.data;

import playground.internal.Jute;

public class ClientInfo {
    private String authScheme;
    private String user;

    public ClientInfo() {}

    public ClientInfo(String authScheme, String user) {
        this.authScheme = authScheme;
        this.user = user;
    }

    public String getAuthScheme() { return authScheme; }
    public void setAuthScheme(String value) { authScheme = value; }
    public String getUser() { return user; }
    public void setUser(String value) { user = value; }

    private Object[] fields() { return new Object[] {authScheme, user}; }

    public int compareTo(Object peer) { return Jute.compare(fields(), peer instanceof ClientInfo other ? other.fields() : null); }
    @Override public boolean equals(Object peer) { return peer == this || peer instanceof ClientInfo other && Jute.same(fields(), other.fields()); }
    @Override public int hashCode() { return Jute.hash(fields()); }
    @Override public String toString() { return Jute.spell(fields()); }
    public static String signature() { return "LClientInfo(ss)"; }
}
