package org.apache.curator.framework.imps;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.concurrent.Future;
import org.apache.curator.RetryLoop;
import org.apache.curator.framework.api.BackgroundCallback;
import org.apache.curator.framework.api.CuratorEventType;
import org.apache.curator.framework.api.CuratorWatcher;
import org.apache.curator.framework.api.UnhandledErrorListener;
import org.apache.curator.utils.InternalACLProvider;
import org.apache.curator.utils.ZKPaths;
import org.apache.zookeeper.KeeperException.Code;
import org.apache.zookeeper.KeeperException;
import org.apache.zookeeper.WatchedEvent;
import org.apache.zookeeper.Watcher.Event.EventType;
import org.apache.zookeeper.Watcher.Event.KeeperState;
import org.apache.zookeeper.Watcher;
import org.apache.zookeeper.ZooKeeper;
import org.apache.zookeeper.data.ACL;
import org.apache.zookeeper.data.Stat;
import playground.internal.Jute;
import playground.internal.Retries;

/**
 * What the fluent builders share: B is the builder, and R the result of its blocking form. A builder may be used again,
 * so each path gets a copy of it, which is then the operation in progress.
 */
abstract class Operation<B, R> implements Cloneable {
    final CuratorFrameworkImpl view;
    final Core core;
    String path;
    byte[] data;
    int version = -1;
    Stat stat;
    List<ACL> acl;
    boolean aclForParents, makesParents, containers, idempotent, quietly, guaranteed, local, inBackground;
    Watcher watcher;
    CuratorWatcher curatorWatcher;
    boolean watched;
    Object context;

    private BackgroundCallback callback;
    private UnhandledErrorListener errorListener;
    private Retries retries;
    private long delayMs;
    private Future<?> patience;
    private boolean outOfPatience;

    Operation(CuratorFrameworkImpl view) {
        this.view = view;
        core = view.core;
    }

    /** One attempt at the blocking form. */
    abstract R call(ZooKeeper zooKeeper) throws Exception;

    /** One attempt at the background form, which ends in finish. */
    abstract void send(ZooKeeper zooKeeper) throws Exception;

    /** The retries are used up, or the caller was interrupted. */
    void gaveUp(Exception e) {}

    String inward(String given) { return view.inward(given, false); }

    @SuppressWarnings("unchecked")
    private B self() { return (B) this; }

    public B inBackground() { return inBackground(null, (Object) null); }
    public B inBackground(Object context) { return inBackground(null, context); }
    public B inBackground(BackgroundCallback callback) { return inBackground(callback, (Object) null); }
    public B inBackground(BackgroundCallback callback, Executor executor) { return inBackground(callback, null, executor); }

    public B inBackground(BackgroundCallback callback, Object context) {
        this.callback = callback;
        this.context = context;
        inBackground = true;
        return self();
    }

    public B inBackground(BackgroundCallback callback, Object context, Executor executor) {
        return inBackground((client, event) -> executor.execute(() -> {
            try {
                callback.processResult(view, event);
            } catch (Exception e) {
                core.noteFailure(e);
                core.logError("Background operation result handling threw exception", e);
            }
        }), context);
    }

    public B withUnhandledErrorListener(UnhandledErrorListener listener) { errorListener = listener; return self(); }
    public B withVersion(int value) { version = value; return self(); }
    public B storingStatIn(Stat value) { stat = value; return self(); }
    public B idempotent() { idempotent = true; return self(); }
    public B quietly() { quietly = true; return self(); }
    public B guaranteed() { guaranteed = true; return self(); }
    public B creatingParentsIfNeeded() { makesParents = true; return self(); }
    public B creatingParentContainersIfNeeded() { containers = core.containerParents; return creatingParentsIfNeeded(); }
    public B watched() { return watching(null, null, true); }
    public B usingWatcher(Watcher value) { return watching(value, null, false); }
    public B usingWatcher(CuratorWatcher value) { return watching(null, value, false); }
    public B withACL(List<ACL> aclList) { return withACL(aclList, false); }

    public B withACL(List<ACL> aclList, boolean applyToParents) {
        acl = aclList == null ? null : new ArrayList<>(aclList);
        aclForParents = applyToParents;
        return self();
    }

    private B watching(Watcher watcher, CuratorWatcher curatorWatcher, boolean watched) {
        this.watcher = watcher;
        this.curatorWatcher = curatorWatcher;
        this.watched = watched;
        return self();
    }

    public R forPath(String given) throws Exception { return forPath(given, core.defaultData); }

    public R forPath(String given, byte[] bytes) throws Exception {
        Operation<B, R> copy = copyFor(given);
        copy.data = bytes;
        return copy.run();
    }

    @SuppressWarnings("unchecked")
    final Operation<B, R> copyFor(String given) {
        try {
            Operation<B, R> copy = (Operation<B, R>) clone();
            copy.path = copy.inward(given);
            return copy;
        } catch (CloneNotSupportedException e) {
            throw new AssertionError(e);
        }
    }

    R run() throws Exception {
        if (inBackground) {
            begin();
            return null;
        }
        try {
            return RetryLoop.callWithRetry(core.client, () -> call(core.client.getZooKeeper()));
        } catch (Exception e) {
            if (e instanceof InterruptedException || isRetryable(e)) gaveUp(e);
            throw e;
        }
    }

    private boolean isRetryable(Throwable e) { return core.client.getRetryPolicy().allowRetry(e); }

    // Helpers for the builders.

    final NamespaceWatcher wrapped() {
        return watcher == null && curatorWatcher == null ? null : new NamespaceWatcher(view, watcher, curatorWatcher, path);
    }

    final void noteWatchSet() {
        if (watcher != null || curatorWatcher != null) view.noteWatcher(wrapped(), true);
    }

    final List<ACL> aclOf(String node) {
        List<ACL> chosen = acl != null ? acl : core.aclProvider.getAclForPath(node);
        return chosen != null ? chosen : core.aclProvider.getDefaultAcl();
    }

    final void makeParents(ZooKeeper zooKeeper) throws Exception {
        InternalACLProvider provider = !aclForParents ? core.aclProvider : new InternalACLProvider() {
            public List<ACL> getDefaultAcl() { return core.aclProvider.getDefaultAcl(); }
            public List<ACL> getAclForPath(String parent) { return aclOf(parent); }
        };
        ZKPaths.mkdirs(zooKeeper, path, false, provider, containers);
    }

    final void store(Stat found) {
        if (stat != null && found != null) Jute.copy(found, stat);
    }

    final CuratorEventImpl event(CuratorEventType type, int rc, Stat found) {
        CuratorEventImpl event = new CuratorEventImpl(type, rc, view.outward(path), context);
        event.stat = found;
        return event;
    }

    // The background form.

    final void begin() {
        retries = new Retries(core.client.getRetryPolicy());
        outOfPatience = false; // an operation that begins again waits for a connection again
        attempt();
    }

    /** Makes the next attempt on the background thread, where it may block. */
    final void again() {
        core.later(this::attempt, delayMs);
        delayMs = 0;
    }

    private void attempt() {
        if (local || core.client.isConnected()) {
            try {
                send(core.client.getZooKeeper());
            } catch (Exception e) {
                if (errorListener != null) errorListener.unhandledError("n/a", e);
                else failed(e);
            }
        } else if (outOfPatience) {
            CuratorEventImpl event = new CuratorEventImpl(CuratorEventType.WATCHED, Code.CONNECTIONLOSS.intValue(), null, context);
            event.watchedEvent = new WatchedEvent(EventType.None, KeeperState.Disconnected, null);
            finish(event);
        } else if (core.isStarted()) {
            core.parked.add(this);
            patience = core.later(() -> {
                if (outOfPatience = core.parked.remove(this)) attempt();
            }, core.client.getConnectionTimeoutMs());
        }
    }

    final void unpark() {
        patience.cancel(false);
        patience = null;
        again();
    }

    private boolean retry() {
        boolean allowed = retries.allowAnother((time, unit) -> delayMs = unit.toMillis(time));
        if (allowed) again();
        return allowed;
    }

    private void failed(Exception e) {
        if (isRetryable(e)) {
            if (retry()) return;
            gaveUp(e);
        }
        core.logError("Background exception was not retry-able or retry gave up", e);
    }

    final void finish(CuratorEventImpl event) {
        KeeperException failure = event.getResultCode() == 0 ? null : KeeperException.create(event.getResultCode());
        boolean retryable = failure != null && isRetryable(failure);
        if (retryable) {
            if (retry()) return;
            gaveUp(failure);
        }
        try {
            if (callback != null) callback.processResult(core.root, event);
            else if (!retryable) core.tell(event);
        } catch (Exception e) {
            failed(e);
        }
        if (retryable) {
            core.noteFailure(failure);
            core.logError("Background operation retry gave up", failure);
        }
    }
}
