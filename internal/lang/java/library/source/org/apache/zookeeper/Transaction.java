package org.apache.zookeeper;

import java.util.ArrayList;
import java.util.List;
import org.apache.zookeeper.AsyncCallback.MultiCallback;
import org.apache.zookeeper.data.ACL;

public class Transaction {
    private final ZooKeeper zk;
    private final List<Op> ops = new ArrayList<>();

    protected Transaction(ZooKeeper zk) { this.zk = zk; }

    private Transaction with(Op op) {
        ops.add(op);
        return this;
    }

    public Transaction create(String path, byte[] data, List<ACL> acl, CreateMode createMode) {
        return with(Op.create(path, data, acl, createMode));
    }

    public Transaction delete(String path, int version) { return with(Op.delete(path, version)); }
    public Transaction check(String path, int version) { return with(Op.check(path, version)); }
    public Transaction setData(String path, byte[] data, int version) { return with(Op.setData(path, data, version)); }
    public List<OpResult> commit() throws InterruptedException, KeeperException { return zk.multi(ops); }
    public void commit(MultiCallback cb, Object ctx) { zk.multi(ops, cb, ctx); }
}
