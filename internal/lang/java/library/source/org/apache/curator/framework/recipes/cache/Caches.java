package org.apache.curator.framework.recipes.cache;

import java.util.concurrent.ThreadFactory;
import java.util.function.Consumer;
import org.apache.curator.framework.CuratorFramework;
import org.apache.zookeeper.KeeperException;
import org.apache.zookeeper.data.Stat;
import playground.internal.Machine;

/** What the caches have in common. */
final class Caches {
    static final int OK = 0, NO_NODE = -101;

    enum Phase { LATENT, STARTED, CLOSED }

    interface Work {
        void run() throws Exception;
    }

    private Caches() {}

    static void require(boolean holds, String message) { if (!holds) throw new IllegalStateException(message); }

    static void refuseCompression(boolean compressed) {
        if (compressed) throw Machine.unsupported("CompressionProvider");
    }

    static void attempt(Work work, Consumer<? super Exception> onFailure) {
        try {
            work.run();
        } catch (Exception e) {
            if (e instanceof InterruptedException) Thread.currentThread().interrupt();
            onFailure.accept(e);
        }
    }

    static ThreadFactory threads(String cache) {
        return task -> {
            Thread thread = new Thread(task, "Curator-" + cache + "-0");
            thread.setDaemon(true);
            return thread;
        };
    }

    /** Reads a node and waits for it. It is null if there is none. */
    static ChildData read(CuratorFramework client, String path) throws Exception {
        Stat stat = new Stat();
        try {
            return new ChildData(path, stat, client.getData().storingStatIn(stat).forPath(path));
        } catch (KeeperException.NoNodeException missing) {
            return null;
        }
    }

    static ChildData withoutBytes(ChildData node) { return new ChildData(node.getPath(), node.getStat(), null); }
}
