package org.apache.zookeeper;

import java.util.ArrayList;
import java.util.List;
import org.apache.zookeeper.AsyncCallback.*;
import org.apache.zookeeper.OpResult.*;
import org.apache.zookeeper.ZooDefs.OpCode;
import org.apache.zookeeper.data.ACL;
import org.apache.zookeeper.data.Id;
import org.apache.zookeeper.data.Stat;
import playground.internal.Jute;

/** A call. The Go side reads its request from the fields, and later writes its reply over them. */
final class Packet {
    int op;
    /** The server's path; in a reply to a create, the new node's. For credentials, their scheme. */
    String path;
    byte[] data;
    /** A version, a mode of creating or watching, or a type of watcher; in a reply, a count. */
    int number;
    long ttl;
    boolean local;
    /** Only one of Curator's recipes will see the names in the reply. */
    boolean forRecipe;
    /** An ACL has a scheme and an id in names for each of its perms. A reply may have children or identities there. */
    int[] perms;
    String[] names;
    Packet[] parts;
    int err;
    /** Filled in if the reply has a Stat, and otherwise set to null. */
    Stat stat;

    /** The caller's Stat if that is of a subclass, which may hide the fields or override the setters. */
    private Stat subclassed;
    final String clientPath;
    Watcher watcher;
    AsyncCallback cb;
    Object ctx;
    boolean wantsStat;

    Packet(int op, String clientPath, String path) {
        this.op = op;
        this.clientPath = clientPath;
        this.path = path;
    }

    Packet writing(byte[] data, int version) {
        this.data = data;
        number = version;
        return this;
    }

    Packet creating(int flags, long ttl) {
        number = flags;
        this.ttl = Math.max(ttl, 0);
        return this;
    }

    Packet granting(List<ACL> acl) {
        int size = acl == null ? 0 : acl.size();
        perms = new int[size];
        names = new String[2 * size];
        for (int i = 0; i < size; i++) {
            ACL entry = acl.get(i);
            perms[i] = entry.getPerms();
            names[2 * i] = entry.getId().getScheme();
            names[2 * i + 1] = entry.getId().getId();
        }
        return this;
    }

    Packet watching(Watcher watcher, int how) {
        this.watcher = watcher;
        number = how;
        return this;
    }

    Packet filling(Stat stat) {
        if (stat != null && stat.getClass() != Stat.class) subclassed = stat;
        this.stat = subclassed == null ? stat : new Stat();
        return this;
    }

    void fillSubclassed() {
        if (subclassed != null && stat != null) Jute.copy(stat, subclassed);
    }

    List<String> names() {
        if (err != 0) return null;
        List<String> list = new ArrayList<>(names.length);
        for (String name : names) list.add(name);
        return list;
    }

    List<ACL> acl() {
        if (err != 0) return null;
        List<ACL> list = new ArrayList<>(perms.length);
        for (int i = 0; i < perms.length; i++) list.add(new ACL(perms[i], new Id(names[2 * i], names[2 * i + 1])));
        return list;
    }

    String created(String chroot) { return err != 0 ? null : chroot == null ? path : path.substring(chroot.length()); }

    List<OpResult> results() {
        if (err != 0) return null;
        List<OpResult> list = new ArrayList<>(parts.length);
        for (Packet part : parts) list.add(part.result());
        return list;
    }

    /** ZooKeeper leaves the chroot in the path of a CreateResult. */
    private OpResult result() {
        return switch (op) {
            case OpCode.create -> new CreateResult(path);
            case OpCode.delete -> new DeleteResult();
            case OpCode.setData -> new SetDataResult(stat);
            case OpCode.check -> new CheckResult();
            case OpCode.getChildren -> new GetChildrenResult(names());
            case OpCode.getData -> new GetDataResult(data, stat);
            case OpCode.error -> new ErrorResult(err);
            default -> new CreateResult(path, stat);
        };
    }

    int firstError() {
        int first = err;
        for (int i = 0; first == 0 && i < parts.length; i++) first = parts[i].err;
        return first;
    }

    /** The request decides which method is called, since one object may be several kinds of callback. */
    void callBack(String chroot) {
        if (cb == null) return;
        switch (op) {
            case OpCode.exists, OpCode.setData, OpCode.setACL -> ((StatCallback) cb).processResult(err, clientPath, ctx, stat);
            case OpCode.getData -> ((DataCallback) cb).processResult(err, clientPath, ctx, data, stat);
            case OpCode.getACL -> ((ACLCallback) cb).processResult(err, clientPath, ctx, acl(), stat);
            case OpCode.getChildren -> ((ChildrenCallback) cb).processResult(err, clientPath, ctx, names());
            case OpCode.getChildren2 -> ((Children2Callback) cb).processResult(err, clientPath, ctx, names(), stat);
            case OpCode.getEphemerals -> ((EphemeralsCallback) cb).processResult(err, ctx, names());
            case OpCode.getAllChildrenNumber -> ((AllChildrenNumberCallback) cb).processResult(err, clientPath, ctx, err == 0 ? number : -1);
            case OpCode.multi, OpCode.multiRead -> {
                if (parts.length == 0) err = 0;
                ((MultiCallback) cb).processResult(firstError(), null, ctx, results());
            }
            case OpCode.create, OpCode.create2, OpCode.createContainer, OpCode.createTTL -> {
                if (wantsStat) ((Create2Callback) cb).processResult(err, clientPath, ctx, created(chroot), stat);
                else ((StringCallback) cb).processResult(err, clientPath, ctx, created(chroot));
            }
            default -> ((VoidCallback) cb).processResult(err, clientPath, ctx);
        }
    }
}
