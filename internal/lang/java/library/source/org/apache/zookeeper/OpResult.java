package org.apache.zookeeper;

import java.util.Arrays;
import java.util.List;
import org.apache.zookeeper.ZooDefs.OpCode;
import org.apache.zookeeper.data.Stat;

public abstract class OpResult {
    private final int type;

    private OpResult(int type) { this.type = type; }

    public int getType() { return type; }

    @Override public boolean equals(Object o) { return o instanceof OpResult other && type == other.type; }
    @Override public int hashCode() { return type; }

    public static class CreateResult extends OpResult {
        private final String path;
        private final Stat stat;

        public CreateResult(String path) { this(OpCode.create, path, null); }
        public CreateResult(String path, Stat stat) { this(OpCode.create2, path, stat); }

        private CreateResult(int type, String path, Stat stat) {
            super(type);
            this.path = path;
            this.stat = stat;
        }

        public String getPath() { return path; }
        public Stat getStat() { return stat; }

        private long zxid() { return stat == null ? 0 : stat.getMzxid(); }

        @Override
        public boolean equals(Object o) {
            return o instanceof CreateResult other && getType() == other.getType() && path.equals(other.path)
                && (stat == null) == (other.stat == null) && zxid() == other.zxid();
        }

        @Override public int hashCode() { return getType() * 35 + path.hashCode() + (int) zxid(); }
    }

    public static class DeleteResult extends OpResult {
        public DeleteResult() { super(OpCode.delete); }
    }

    public static class CheckResult extends OpResult {
        public CheckResult() { super(OpCode.check); }
    }

    public static class SetDataResult extends OpResult {
        private final Stat stat;

        public SetDataResult(Stat stat) {
            super(OpCode.setData);
            this.stat = stat;
        }

        public Stat getStat() { return stat; }

        @Override public boolean equals(Object o) { return o instanceof SetDataResult other && stat.getMzxid() == other.stat.getMzxid(); }
        @Override public int hashCode() { return getType() * 35 + (int) stat.getMzxid(); }
    }

    public static class GetChildrenResult extends OpResult {
        private final List<String> children;

        public GetChildrenResult(List<String> children) {
            super(OpCode.getChildren);
            this.children = children;
        }

        public List<String> getChildren() { return children; }

        @Override public boolean equals(Object o) { return o instanceof GetChildrenResult other && children.equals(other.children); }
        @Override public int hashCode() { return getType() * 35 + children.hashCode(); }
    }

    public static class GetDataResult extends OpResult {
        private final byte[] data;
        private final Stat stat;

        public GetDataResult(byte[] data, Stat stat) {
            super(OpCode.getData);
            this.data = data == null ? null : data.clone();
            this.stat = stat;
        }

        public byte[] getData() { return data == null ? null : data.clone(); }
        public Stat getStat() { return stat; }

        @Override
        public boolean equals(Object o) {
            return o instanceof GetDataResult other && stat.equals(other.stat) && Arrays.equals(data, other.data);
        }

        @Override public int hashCode() { return getType() * 35 + (int) stat.getMzxid() + Arrays.hashCode(data); }
    }

    public static class ErrorResult extends OpResult {
        private final int err;

        public ErrorResult(int err) {
            super(OpCode.error);
            this.err = err;
        }

        public int getErr() { return err; }

        @Override public boolean equals(Object o) { return o instanceof ErrorResult other && err == other.err; }
        @Override public int hashCode() { return getType() * 35 + err; }
    }
}
