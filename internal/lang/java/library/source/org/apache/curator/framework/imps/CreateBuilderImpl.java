package org.apache.curator.framework.imps;

import java.util.Arrays;
import java.util.List;
import java.util.UUID;
import org.apache.curator.framework.api.*;
import org.apache.curator.utils.ZKPaths;
import org.apache.zookeeper.CreateMode;
import org.apache.zookeeper.KeeperException.Code;
import org.apache.zookeeper.KeeperException;
import org.apache.zookeeper.ZooKeeper;
import org.apache.zookeeper.data.Stat;
import playground.internal.Protection;

final class CreateBuilderImpl extends Operation<CreateBuilderImpl, String> implements CreateBuilder, CreateBuilder2,
        CreateProtectACLCreateModePathAndBytesable<String>, ProtectACLCreateModeStatPathAndBytesable<String>,
        ACLCreateModeStatBackgroundPathAndBytesable<String>, ACLPathAndBytesable<String>, ErrorListenerPathAndBytesable<String>, Protection.Markable {
    private CreateMode mode = CreateMode.PERSISTENT;
    private long ttl = -1;
    private boolean orSetData, lacksParents;
    /** What a protected node's name begins with, so that it can be found after a lost reply. */
    private String mark;
    /** Which of the client's handles made the last attempt, or 0. */
    private long triedOn;
    /** How many attempts in the background may have made the node, counted up to 2. */
    private int unrefused;

    CreateBuilderImpl(CuratorFrameworkImpl view) { super(view); }

    public CreateBuilderImpl withMode(CreateMode value) { mode = value; return this; }
    public CreateBuilderImpl withTtl(long value) { ttl = value; return this; }
    public CreateBuilderImpl orSetData() { return orSetData(-1); }
    public CreateBuilderImpl orSetData(int expected) { orSetData = true; return withVersion(expected); }
    public CreateBuilderImpl withProtection() { markWith(UUID.randomUUID().toString()); return this; }
    public void markWith(String id) { mark = "_c_" + id + "-"; }
    public CreateBuilderImpl withProtectedEphemeralSequential() { return withProtection().withMode(CreateMode.EPHEMERAL_SEQUENTIAL); }

    @Override
    String inward(String given) {
        String full = view.inward(given, mode.isSequential());
        return mark == null ? full : ZKPaths.makePath(parentOf(full), mark + ZKPaths.getNodeFromPath(full));
    }

    private static String parentOf(String path) { return ZKPaths.getPathAndNode(path).getPath(); }

    private String marked(List<String> names) {
        for (String name : names) {
            if (name.startsWith(Protection.shown(mark))) return ZKPaths.makePath(parentOf(path), name);
        }
        return null;
    }

    /** The node that an earlier attempt made, if any. An ephemeral one of an earlier session is of no use. */
    private String madeEarlier() throws Exception {
        if (mark == null) return null;
        long earlier = triedOn;
        String found = null;
        try {
            if (earlier != 0) {
                core.client.internalBlockUntilConnectedOrTimedOut();
                List<String> names = core.client.getZooKeeper().getChildren(parentOf(path), false);
                if (!inBackground || unrefused > 0) found = marked(names);
            }
        } catch (KeeperException.NoNodeException noParent) {
            found = null;
        }
        triedOn = core.client.getInstanceIndex();
        if (found == null || !mode.isEphemeral() || earlier == triedOn) return found;
        DeleteBuilderImpl.eventually(view, found);
        return null;
    }

    private boolean isOwn(byte[] found, Stat foundStat) { return foundStat.getVersion() == 0 && Arrays.equals(found, data); }

    String call(ZooKeeper unused) throws Exception {
        String made = madeEarlier();
        return view.outward(made != null ? made : create(core.client.getZooKeeper()));
    }

    private String create(ZooKeeper zooKeeper) throws Exception {
        try {
            return zooKeeper.create(path, data, aclOf(path), mode, stat, ttl);
        } catch (KeeperException.NoNodeException e) {
            if (!makesParents) throw e;
            return createWithParents(zooKeeper);
        } catch (KeeperException.NodeExistsException e) {
            Stat found = new Stat();
            if (orSetData) found = zooKeeper.setData(path, data, version);
            else if (!idempotent || !isOwn(zooKeeper.getData(path, false, found), found)) throw e;
            store(found);
            return path;
        }
    }

    private String createWithParents(ZooKeeper zooKeeper) throws Exception {
        makeParents(zooKeeper);
        return zooKeeper.create(path, data, aclOf(path), mode, stat, ttl);
    }

    void send(ZooKeeper zooKeeper) throws Exception {
        if (lacksParents) makeParents(zooKeeper);
        lacksParents = false;
        String made = madeEarlier();
        unrefused = Math.min(unrefused + 1, 2);
        if (made != null) answer(0, made, null);
        else core.client.getZooKeeper().create(path, data, aclOf(path), mode, (rc, p, c, name, found) -> created(zooKeeper, rc, name, found), null, ttl);
    }

    private void created(ZooKeeper zooKeeper, int rc, String name, Stat found) {
        store(found);
        if (rc == Code.NoNode && makesParents) {
            lacksParents = true;
            unrefused--;
            again();
        } else if (rc == Code.NodeExists && orSetData) {
            zooKeeper.setData(path, data, version, (code, p, c, written) -> answerAboutExisting(code, written), null);
        } else if (rc == Code.NodeExists && idempotent) {
            zooKeeper.getData(path, false, (code, p, c, bytes, read) -> answerAboutExisting(code == 0 && !isOwn(bytes, read) ? rc : code, read), null);
        } else {
            answer(rc, name, found);
        }
    }

    private void answerAboutExisting(int rc, Stat found) {
        if (rc == Code.NoNode) again();
        else answer(rc, path, found);
    }

    private void answer(int rc, String name, Stat found) {
        CuratorEventImpl event = event(CuratorEventType.CREATE, rc, found);
        event.name = view.outward(name);
        finish(event);
    }

    /** The node may exist all the same, and nobody would ever delete it. */
    @Override
    void gaveUp(Exception e) {
        if (mark == null || !inBackground && e instanceof KeeperException.SessionExpiredException) return;
        Operation<?, Void> search = new Operation<Object, Void>(view) {
            Void call(ZooKeeper zooKeeper) { throw new IllegalStateException(); }
            @Override void gaveUp(Exception again) { core.later(this::begin, 0); }

            void send(ZooKeeper zooKeeper) {
                zooKeeper.getChildren(path, false, (rc, p, c, names, found) -> {
                    if (rc != 0) finish(event(CuratorEventType.CHILDREN, rc, null));
                    else if (marked(names) != null) DeleteBuilderImpl.eventually(view, marked(names));
                }, null);
            }
        };
        search.path = parentOf(path);
        search.begin();
    }
}
