package org.apache.curator.framework.recipes.cache;

import java.util.Arrays;
import java.util.Objects;
import org.apache.curator.utils.PathUtils;
import org.apache.zookeeper.data.Stat;

public class ChildData implements Comparable<ChildData> {
    private final String path;
    private final Stat stat;
    private final byte[] data;

    public ChildData(String path, Stat stat, byte[] data) {
        this.path = PathUtils.validatePath(path);
        this.stat = stat;
        this.data = data;
    }

    public String getPath() { return path; }
    public Stat getStat() { return stat; }
    public byte[] getData() { return data; }
    public int compareTo(ChildData other) { return other == null ? -1 : path.compareTo(other.path); }
    public int hashCode() { return (path.hashCode() * 31 + Objects.hashCode(stat)) * 31 + Arrays.hashCode(data); }

    public String toString() {
        return "ChildData{path='" + path + "', stat=" + stat + ", data=" + Arrays.toString(data) + "}";
    }

    public boolean equals(Object o) {
        return o instanceof ChildData other && path.equals(other.path) && Objects.equals(stat, other.stat)
                && Arrays.equals(data, other.data);
    }
}
