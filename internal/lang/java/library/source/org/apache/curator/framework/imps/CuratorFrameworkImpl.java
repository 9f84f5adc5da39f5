package org.apache.curator.framework.imps;

import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.apache.curator.CuratorZookeeperClient;
import org.apache.curator.RetryLoop;
import org.apache.curator.framework.CuratorFramework;
import org.apache.curator.framework.CuratorFrameworkFactory;
import org.apache.curator.framework.WatcherRemoveCuratorFramework;
import org.apache.curator.framework.api.*;
import org.apache.curator.framework.api.transaction.CuratorMultiTransaction;
import org.apache.curator.framework.api.transaction.CuratorTransaction;
import org.apache.curator.framework.api.transaction.TransactionOp;
import org.apache.curator.framework.listen.Listenable;
import org.apache.curator.framework.state.ConnectionStateErrorPolicy;
import org.apache.curator.framework.state.ConnectionStateListener;
import org.apache.curator.utils.EnsurePath;
import org.apache.curator.utils.PathUtils;
import org.apache.curator.utils.ZKPaths;
import org.apache.zookeeper.WatchedEvent;
import org.apache.zookeeper.Watcher;

/** A view of a client: the client itself, a namespace of it, or one that can take back the watches set through it. */
public class CuratorFrameworkImpl implements CuratorFramework {
    final Core core;
    /** The view whose namespace this one has. */
    private final CuratorFrameworkImpl space;
    private final String namespace;
    private boolean namespaceMade;

    public CuratorFrameworkImpl(CuratorFrameworkFactory.Builder builder) {
        core = new Core(this, builder);
        space = this;
        namespace = valid(builder.getNamespace());
    }

    CuratorFrameworkImpl(CuratorFrameworkImpl parent, String namespace, boolean sameSpace) {
        core = parent.core;
        space = sameSpace ? parent.space : this;
        this.namespace = namespace;
    }

    private static String valid(String namespace) {
        try {
            if (namespace != null) PathUtils.validatePath("/" + namespace);
            return namespace;
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException("Invalid namespace: " + namespace + ", " + e.getMessage());
        }
    }

    /** The first use of a namespace makes its node, as a container. */
    String inward(String path, boolean sequential) {
        if (namespace != null && !space.namespaceMade) {
            try {
                space.namespaceMade = RetryLoop.callWithRetry(core.client, () -> {
                    ZKPaths.mkdirs(core.client.getZooKeeper(), "/" + namespace, true, core.aclProvider, true);
                    return true;
                });
            } catch (Exception e) {
                core.logError("Ensure path threw exception", e);
            }
        }
        return ZKPaths.fixForNamespace(namespace, path, sequential);
    }

    String outward(String path) {
        if (namespace == null || namespace.isEmpty() || path == null || !path.startsWith("/" + namespace)) return path;
        return path.length() == namespace.length() + 1 ? "/" : path.substring(namespace.length() + 1);
    }

    WatchedEvent outward(WatchedEvent event) { return new WatchedEvent(event.getType(), event.getState(), outward(event.getPath())); }

    void noteWatcher(NamespaceWatcher watcher, boolean set) {}

    private CuratorFrameworkImpl started() {
        if (!isStarted()) throw new IllegalStateException("Expected state [STARTED] was [" + core.state + "]");
        return this;
    }

    private Core ownCore() {
        if (this != core.root) throw new UnsupportedOperationException();
        return core;
    }

    public void start() { ownCore().start(); }
    public void close() { ownCore().close(); }
    public CuratorFrameworkState getState() { return core.state; }
    public boolean isStarted() { return core.isStarted(); }

    public CreateBuilder create() { return new CreateBuilderImpl(started()); }
    public DeleteBuilder delete() { return new DeleteBuilderImpl(started()); }
    public ExistsBuilder checkExists() { return new ExistsBuilderImpl(started()); }
    public GetDataBuilder getData() { return new GetDataBuilderImpl(started()); }
    public SetDataBuilder setData() { return new SetDataBuilderImpl(started()); }
    public GetChildrenBuilder getChildren() { return new GetChildrenBuilderImpl(started()); }
    public GetACLBuilder getACL() { return new GetACLBuilderImpl(started()); }
    public SetACLBuilder setACL() { return new SetACLBuilderImpl(started()); }
    public CuratorTransaction inTransaction() { return new Transactions.Chain(started()); }
    public CuratorMultiTransaction transaction() { return new Transactions.Multi(started()); }
    public TransactionOp transactionOp() { return new Transactions.Ops(started()); }
    public SyncBuilder sync() { return new SyncBuilderImpl(this); }
    public RemoveWatchesBuilder watches() { return watchers(); }
    public WatchesBuilder watchers() { return new WatchesBuilderImpl(this); }
    public void sync(String path, Object context) { new SyncBuilderImpl(started()).inBackground(context).start(path); }

    public void createContainers(String path) throws Exception {
        checkExists().creatingParentContainersIfNeeded().forPath(ZKPaths.makePath(path, "foo"));
    }

    public Listenable<ConnectionStateListener> getConnectionStateListenable() { return core.states.listeners; }
    public Listenable<UnhandledErrorListener> getUnhandledErrorListenable() { return core.errorListeners; }

    public Listenable<CuratorListener> getCuratorListenable() {
        if (space == core.root) return core.listeners;
        throw new UnsupportedOperationException("getCuratorListenable() is only available from a non-namespaced CuratorFramework instance");
    }

    public CuratorFramework usingNamespace(String newNamespace) {
        for (CuratorFrameworkImpl view : started().core.namespaces) {
            if (Objects.equals(view.namespace, newNamespace)) return view;
        }
        CuratorFrameworkImpl view = new CuratorFrameworkImpl(this, valid(newNamespace), false);
        core.namespaces.add(view);
        return view;
    }

    public CuratorFramework nonNamespaceView() { return usingNamespace(null); }
    public String getNamespace() { return namespace == null && space == core.root ? "" : namespace; }
    public CuratorZookeeperClient getZookeeperClient() { return core.client; }
    public EnsurePath newNamespaceAwareEnsurePath(String path) { return new EnsurePath(inward(path, false), core.aclProvider); }
    public void clearWatcherReferences(Watcher watcher) {}
    public boolean blockUntilConnected(int maxWaitTime, TimeUnit units) throws InterruptedException { return core.states.await(maxWaitTime, units); }
    public void blockUntilConnected() throws InterruptedException { core.states.await(0, null); }
    public WatcherRemoveCuratorFramework newWatcherRemoveCuratorFramework() { return new WatcherRemovalFacade(this, namespace); }
    public ConnectionStateErrorPolicy getConnectionStateErrorPolicy() { return core.errorPolicy; }
    public CompletableFuture<Void> runSafe(Runnable runnable) { return core.runSafe(runnable); }
}
