package org.apache.curator.framework;

import java.io.Closeable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.apache.curator.CuratorZookeeperClient;
import org.apache.curator.framework.api.*;
import org.apache.curator.framework.api.transaction.CuratorMultiTransaction;
import org.apache.curator.framework.api.transaction.CuratorTransaction;
import org.apache.curator.framework.api.transaction.TransactionOp;
import org.apache.curator.framework.imps.CuratorFrameworkState;
import org.apache.curator.framework.listen.Listenable;
import org.apache.curator.framework.state.ConnectionStateErrorPolicy;
import org.apache.curator.framework.state.ConnectionStateListener;
import org.apache.curator.utils.EnsurePath;
import org.apache.zookeeper.Watcher;

public interface CuratorFramework extends Closeable {
    void start();
    void close();
    CuratorFrameworkState getState();
    boolean isStarted();
    CreateBuilder create();
    DeleteBuilder delete();
    ExistsBuilder checkExists();
    GetDataBuilder getData();
    SetDataBuilder setData();
    GetChildrenBuilder getChildren();
    GetACLBuilder getACL();
    SetACLBuilder setACL();
    CuratorTransaction inTransaction();
    CuratorMultiTransaction transaction();
    TransactionOp transactionOp();
    void sync(String path, Object backgroundContextObject);
    SyncBuilder sync();
    void createContainers(String path) throws Exception;
    RemoveWatchesBuilder watches();
    WatchesBuilder watchers();
    Listenable<ConnectionStateListener> getConnectionStateListenable();
    Listenable<CuratorListener> getCuratorListenable();
    Listenable<UnhandledErrorListener> getUnhandledErrorListenable();
    CuratorFramework nonNamespaceView();
    CuratorFramework usingNamespace(String newNamespace);
    String getNamespace();
    CuratorZookeeperClient getZookeeperClient();
    EnsurePath newNamespaceAwareEnsurePath(String path);
    void clearWatcherReferences(Watcher watcher);
    boolean blockUntilConnected(int maxWaitTime, TimeUnit units) throws InterruptedException;
    void blockUntilConnected() throws InterruptedException;
    WatcherRemoveCuratorFramework newWatcherRemoveCuratorFramework();
    ConnectionStateErrorPolicy getConnectionStateErrorPolicy();
    CompletableFuture<Void> runSafe(Runnable runnable);

    default CompletableFuture<Void> postSafeNotify(Object monitorHolder) {
        return runSafe(() -> {
            synchronized (monitorHolder) {
                monitorHolder.notifyAll();
            }
        });
    }
}
