import java.util.concurrent.TimeUnit;
import org.apache.curator.framework.*;
import org.apache.curator.framework.recipes.locks.*;
import org.apache.curator.retry.RetryOneTime;

/** Its calls vary, since giving up a lease fires the watcher that is about to be removed. */
public class CuratorLeaseTimeouts {
    public static void main(String[] args) throws Exception {
        CuratorFramework client = CuratorFrameworkFactory.newClient(args[0], new RetryOneTime(100));
        client.start();
        InterProcessSemaphoreV2 pool = new InterProcessSemaphoreV2(client, "/pool", 2);
        pool.acquire();
        System.out.println(pool.acquire(2, 100, TimeUnit.MILLISECONDS) + " " + pool.getParticipantNodes().size());
        InterProcessLock once = new InterProcessSemaphoreMutex(client, "/once");
        once.acquire();
        System.out.println(once.acquire(100, TimeUnit.MILLISECONDS) + " " + once.isAcquiredInThisProcess());
        client.close();
    }
}
