import java.util.concurrent.TimeUnit;
import org.apache.curator.framework.CuratorFramework;
import org.apache.curator.framework.recipes.locks.InterProcessMutex;

/** Curator's mutex as its own example takes it: with a timeout, and an exception if that runs out. */
public class TimedLock {
    private final InterProcessMutex mutex;

    public TimedLock(CuratorFramework client) { mutex = new InterProcessMutex(client, "/locks"); }

    public void lock() throws Exception {
        if (!mutex.acquire(10, TimeUnit.SECONDS)) throw new IllegalStateException("could not get the lock");
    }

    public void unlock() throws Exception { mutex.release(); }
}
