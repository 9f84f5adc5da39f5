package org.apache.curator.framework.recipes.locks;

import java.util.Collection;
import java.util.List;
import org.apache.curator.framework.CuratorFramework;
import org.apache.zookeeper.KeeperException;
import playground.internal.Queues;

/** Readers and writers stand in one queue. A writer waits for everyone before it, and a reader only for writers. */
public class InterProcessReadWriteLock {
    private final ReadLock readLock;
    private final WriteLock writeLock;

    public InterProcessReadWriteLock(CuratorFramework client, String basePath) { this(client, basePath, null); }

    public InterProcessReadWriteLock(CuratorFramework client, String basePath, byte[] lockData) {
        writeLock = new WriteLock(client, basePath, lockData);
        readLock = new ReadLock(client, basePath, lockData, writeLock);
    }

    public ReadLock readLock() { return readLock; }
    public WriteLock writeLock() { return writeLock; }

    private static class Side extends InterProcessMutex {
        private final String lockName;
        private final byte[] data;

        Side(CuratorFramework client, String basePath, String lockName, byte[] data) {
            super(client, basePath, lockName);
            this.lockName = lockName;
            this.data = data == null ? null : data.clone();
        }

        @Override
        protected byte[] getLockNodeBytes() { return data; }

        @Override
        public Collection<String> getParticipantNodes() throws Exception {
            return super.getParticipantNodes().stream().filter(node -> node.contains(lockName)).toList();
        }
    }

    public static class WriteLock extends Side {
        public WriteLock(CuratorFramework client, String basePath, byte[] lockData) { super(client, basePath, Queues.WRITER, lockData); }
    }

    public static class ReadLock extends Side {
        private final WriteLock writeLock;

        public ReadLock(CuratorFramework client, String basePath, byte[] lockData, WriteLock writeLock) {
            super(client, basePath, Queues.READER, lockData);
            this.writeLock = writeLock;
        }

        @Override
        String blockerOf(List<String> queue, int place, String node) throws KeeperException {
            // The writer may read at once. But its new node is at the back, so once it stops writing, a writer that
            // queued in between gets in beside it. Curator 5.4 has this fault, and 5.5 mends it.
            if (writeLock.isOwnedByCurrentThread() || super.blockerOf(queue, place, node) == null) return null;
            for (String earlier : queue.subList(0, place)) {
                if (earlier.contains(Queues.WRITER)) return earlier;
            }
            return null;
        }
    }
}
