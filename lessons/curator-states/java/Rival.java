import org.apache.curator.framework.CuratorFramework;
import org.apache.curator.framework.CuratorFrameworkFactory;
import org.apache.curator.framework.recipes.locks.InterProcessMutex;
import org.apache.curator.retry.RetryForever;
import playground.Playground;

/** A standby, which runs the job as soon as it gets the lock. */
public class Rival {
    private static boolean running;

    public static void main(String[] args) throws Exception {
        CuratorFramework client = CuratorFrameworkFactory.builder()
            .connectString(Playground.hosts())
            .sessionTimeoutMs(10_000).connectionTimeoutMs(10_000)
            .retryPolicy(new RetryForever(1000))
            .ensembleTracker(false).build();
        client.start();
        new InterProcessMutex(client, "/locks/billing").acquire();
        running = true;

        Thread.sleep(Long.MAX_VALUE);
    }
}
