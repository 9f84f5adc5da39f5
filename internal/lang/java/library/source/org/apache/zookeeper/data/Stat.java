package org.apache.zookeeper.data;

import playground.internal.Jute;

public class Stat {
    // The bits of the Go side's StatFields.
    private static final int VERSION = 1, CVERSION = 2, AVERSION = 4, CZXID = 8, MZXID = 16, PZXID = 32, CTIME = 64, MTIME = 128,
        EPHEMERAL_OWNER = 256, DATA_LENGTH = 512, NUM_CHILDREN = 1024, WHOLE = 2047;

    private long czxid, mzxid, ctime, mtime;
    private int version, cversion, aversion;
    private long ephemeralOwner;
    private int dataLength, numChildren;
    private long pzxid;

    public Stat() {}

    public Stat(long czxid, long mzxid, long ctime, long mtime, int version, int cversion, int aversion, long ephemeralOwner,
            int dataLength, int numChildren, long pzxid) {
        this.czxid = czxid;
        this.mzxid = mzxid;
        this.ctime = ctime;
        this.mtime = mtime;
        this.version = version;
        this.cversion = cversion;
        this.aversion = aversion;
        this.ephemeralOwner = ephemeralOwner;
        this.dataLength = dataLength;
        this.numChildren = numChildren;
        this.pzxid = pzxid;
    }

    /** Tells a search which fields the program reads, since it takes states that differ only in the others for one. */
    private static native void look(int fields);

    public long getCzxid() { look(CZXID); return czxid; }
    public long getMzxid() { look(MZXID); return mzxid; }
    public long getCtime() { look(CTIME); return ctime; }
    public long getMtime() { look(MTIME); return mtime; }
    public int getVersion() { look(VERSION); return version; }
    public int getCversion() { look(CVERSION); return cversion; }
    public int getAversion() { look(AVERSION); return aversion; }
    public long getEphemeralOwner() { look(EPHEMERAL_OWNER); return ephemeralOwner; }
    public int getDataLength() { look(DATA_LENGTH); return dataLength; }
    public int getNumChildren() { look(NUM_CHILDREN); return numChildren; }
    public long getPzxid() { look(PZXID); return pzxid; }

    public void setCzxid(long value) { czxid = value; }
    public void setMzxid(long value) { mzxid = value; }
    public void setCtime(long value) { ctime = value; }
    public void setMtime(long value) { mtime = value; }
    public void setVersion(int value) { version = value; }
    public void setCversion(int value) { cversion = value; }
    public void setAversion(int value) { aversion = value; }
    public void setEphemeralOwner(long value) { ephemeralOwner = value; }
    public void setDataLength(int value) { dataLength = value; }
    public void setNumChildren(int value) { numChildren = value; }
    public void setPzxid(long value) { pzxid = value; }

    private Object[] fields() {
        look(WHOLE);
        return new Object[] {czxid, mzxid, ctime, mtime, version, cversion, aversion, ephemeralOwner, dataLength, numChildren, pzxid};
    }

    public int compareTo(Object peer) { return Jute.compare(fields(), peer instanceof Stat other ? other.fields() : null); }
    @Override public boolean equals(Object peer) { return peer instanceof Stat && compareTo(peer) == 0; }
    @Override public int hashCode() { return Jute.hash(fields()); }
    @Override public String toString() { return Jute.spell(fields()); }
    public static String signature() { return "LStat(lllliiiliil)"; }
}
