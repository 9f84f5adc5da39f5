package org.apache.curator.framework.recipes.locks;

import java.util.concurrent.TimeUnit;
import org.apache.curator.framework.CuratorFramework;

/** A semaphore of one. It knows no threads: its holder cannot take it again, and any thread can release it. */
public class InterProcessSemaphoreMutex implements InterProcessLock {
    private final InterProcessSemaphoreV2 semaphore;
    private Lease held;

    public InterProcessSemaphoreMutex(CuratorFramework client, String path) {
        semaphore = new InterProcessSemaphoreV2(client, path, 1);
    }

    public void acquire() throws Exception { held = semaphore.acquire(); }
    public boolean isAcquiredInThisProcess() { return held != null; }

    public boolean acquire(long time, TimeUnit unit) throws Exception {
        Lease granted = semaphore.acquire(time, unit);
        if (granted != null) held = granted;
        return granted != null;
    }

    public void release() throws Exception {
        if (held == null) throw new IllegalStateException("Not acquired");
        Lease returned = held;
        held = null;
        returned.close();
    }
}
