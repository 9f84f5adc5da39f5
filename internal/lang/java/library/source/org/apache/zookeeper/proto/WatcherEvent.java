package org.apache.zookeeper.proto;

import playground.internal.Jute;

public class WatcherEvent {
    private int type;
    private int state;
    private String path;

    public WatcherEvent() {}

    public WatcherEvent(int type, int state, String path) {
        this.type = type;
        this.state = state;
        this.path = path;
    }

    public int getType() { return type; }
    public void setType(int value) { type = value; }
    public int getState() { return state; }
    public void setState(int value) { state = value; }
    public String getPath() { return path; }
    public void setPath(String value) { path = value; }

    private Object[] fields() { return new Object[] {type, state, path}; }

    public int compareTo(Object peer) { return Jute.compare(fields(), peer instanceof WatcherEvent other ? other.fields() : null); }
    @Override public boolean equals(Object peer) { return peer == this || peer instanceof WatcherEvent other && Jute.same(fields(), other.fields()); }
    @Override public int hashCode() { return Jute.hash(fields()); }
    @Override public String toString() { return Jute.spell(fields()); }
    public static String signature() { return "LWatcherEvent(iis)"; }
}
