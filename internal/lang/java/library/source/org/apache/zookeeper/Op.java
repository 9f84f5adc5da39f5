package org.apache.zookeeper;

import java.util.Arrays;
import java.util.List;
import org.apache.zookeeper.ZooDefs.OpCode;
import org.apache.zookeeper.common.PathUtils;
import org.apache.zookeeper.data.ACL;

public abstract class Op {
    public enum OpKind { TRANSACTION, READ }

    private final int type;
    private final String path;
    final byte[] data;
    private final int version;

    private Op(int type, String path, byte[] data, int version) {
        this.type = type;
        this.path = path;
        this.data = data;
        this.version = version;
    }

    public static Op create(String path, byte[] data, List<ACL> acl, int flags) {
        return new Create(OpCode.create, path, data, acl, flags, -1);
    }

    public static Op create(String path, byte[] data, List<ACL> acl, int flags, long ttl) {
        boolean timed = CreateMode.fromFlag(flags, CreateMode.PERSISTENT).isTTL();
        return timed ? new CreateTTL(path, data, acl, flags, ttl) : create(path, data, acl, flags);
    }

    public static Op create(String path, byte[] data, List<ACL> acl, CreateMode createMode) {
        return create(path, data, acl, createMode.toFlag());
    }

    public static Op create(String path, byte[] data, List<ACL> acl, CreateMode createMode, long ttl) {
        return create(path, data, acl, createMode.toFlag(), ttl);
    }

    public static Op create(String path, byte[] data, CreateOptions options) {
        CreateMode mode = options.getCreateMode();
        if (mode.isTTL()) return create(path, data, options.getAcl(), mode, options.getTtl());
        return new Create(OpCode.create2, path, data, options.getAcl(), mode.toFlag(), -1);
    }

    public static Op delete(String path, int version) { return new Delete(path, version); }
    public static Op setData(String path, byte[] data, int version) { return new SetData(path, data, version); }
    public static Op check(String path, int version) { return new Check(path, version); }
    public static Op getChildren(String path) { return new GetChildren(path); }
    public static Op getData(String path) { return new GetData(path); }

    public int getType() { return type; }
    public String getPath() { return path; }
    public OpKind getKind() { return reads() ? OpKind.READ : OpKind.TRANSACTION; }

    boolean reads() { return type == OpCode.getData || type == OpCode.getChildren; }
    void validate() throws KeeperException { PathUtils.validatePath(path); }
    Packet toPacket(ClientCnxn cnxn) { return new Packet(type, path, cnxn.serverPath(path)).writing(data, version); }

    @Override
    public boolean equals(Object o) {
        return o instanceof Op op && type == op.type && version == op.version && path.equals(op.path) && Arrays.equals(data, op.data);
    }

    @Override
    public int hashCode() { return type + path.hashCode() + Arrays.hashCode(data) + version; }

    public static class Create extends Op {
        private final List<ACL> acl;
        private final int flags;
        final long ttl;

        private Create(int plainType, String path, byte[] data, List<ACL> acl, int flags, long ttl) {
            super(CreateMode.fromFlag(flags, CreateMode.PERSISTENT).opCode(plainType), path, data, 0);
            this.acl = acl;
            this.flags = flags;
            this.ttl = ttl;
        }

        @Override
        void validate() throws KeeperException {
            CreateMode mode = CreateMode.fromFlag(flags);
            PathUtils.validatePath(getPath(), mode.isSequential());
            mode.validateTTL(ttl);
        }

        @Override
        Packet toPacket(ClientCnxn cnxn) { return super.toPacket(cnxn).creating(flags, ttl).granting(acl); }

        /** As in ZooKeeper, neither the path nor the ACL counts. */
        @Override
        public boolean equals(Object o) {
            return o instanceof Create op && getType() == op.getType() && flags == op.flags && ttl == op.ttl && Arrays.equals(data, op.data);
        }
    }

    public static class CreateTTL extends Create {
        private CreateTTL(String path, byte[] data, List<ACL> acl, int flags, long ttl) { super(OpCode.createTTL, path, data, acl, flags, ttl); }

        @Override
        public int hashCode() { return super.hashCode() + Long.hashCode(ttl); }
    }

    public static class Delete extends Op {
        private Delete(String path, int version) { super(OpCode.delete, path, null, version); }
    }

    public static class SetData extends Op {
        private SetData(String path, byte[] data, int version) { super(OpCode.setData, path, data, version); }
    }

    public static class Check extends Op {
        private Check(String path, int version) { super(OpCode.check, path, null, version); }
    }

    public static class GetChildren extends Op {
        private GetChildren(String path) { super(OpCode.getChildren, path, null, 0); }
    }

    public static class GetData extends Op {
        private GetData(String path) { super(OpCode.getData, path, null, 0); }
    }
}
