package org.apache.curator.framework.recipes.locks;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.apache.curator.framework.CuratorFramework;
import org.apache.curator.utils.ThreadUtils;

/** Takes locks in the order given, so two of these with different orders can deadlock. */
public class InterProcessMultiLock implements InterProcessLock {
    private final List<InterProcessLock> parts = new ArrayList<>();

    public InterProcessMultiLock(List<InterProcessLock> locks) { parts.addAll(locks); }

    public InterProcessMultiLock(CuratorFramework client, List<String> paths) {
        for (String path : paths) parts.add(new InterProcessMutex(client, path));
    }

    public void acquire() throws Exception { acquire(-1, null); }

    /** Each lock gets the whole time. As in Curator, a timeout ends the attempt, and an exception only spoils it. */
    public boolean acquire(long time, TimeUnit unit) throws Exception {
        List<InterProcessLock> taken = new ArrayList<>();
        Exception failure = null;
        for (InterProcessLock part : parts) {
            try {
                if (unit == null) part.acquire();
                else if (!part.acquire(time, unit)) break;
                taken.add(part);
            } catch (Exception e) {
                ThreadUtils.checkInterrupted(e);
                failure = e;
            }
        }
        if (taken.size() == parts.size()) return true;
        releaseBackwards(taken);
        if (failure != null) throw failure;
        return false;
    }

    public synchronized void release() throws Exception {
        Exception failure = releaseBackwards(parts);
        if (failure != null) throw failure;
    }

    /** Returns the first failure, wrapped once for each later one. */
    private static Exception releaseBackwards(List<InterProcessLock> locks) {
        Exception failure = null;
        for (int i = locks.size() - 1; i >= 0; i--) {
            try {
                locks.get(i).release();
            } catch (Exception e) {
                ThreadUtils.checkInterrupted(e);
                failure = failure == null ? e : new Exception(failure);
            }
        }
        return failure;
    }

    public synchronized boolean isAcquiredInThisProcess() {
        for (InterProcessLock part : parts) if (!part.isAcquiredInThisProcess()) return false;
        return true;
    }
}
