import java.util.concurrent.TimeUnit;
import org.apache.curator.framework.CuratorFramework;
import org.apache.curator.framework.CuratorFrameworkFactory;
import org.apache.curator.framework.recipes.locks.InterProcessLock;
import org.apache.curator.framework.recipes.locks.InterProcessReadWriteLock;
import org.apache.curator.retry.RetryOneTime;

public class ReadersAndWriters {
    static InterProcessReadWriteLock open(String address) {
        CuratorFramework client = CuratorFrameworkFactory.newClient(address, new RetryOneTime(100));
        client.start();
        return new InterProcessReadWriteLock(client, "/rw", "me".getBytes());
    }

    static boolean tryFor(InterProcessLock lock) throws Exception { return lock.acquire(0, TimeUnit.MILLISECONDS); }

    public static void main(String[] args) throws Exception {
        InterProcessReadWriteLock a = open(args[0]), b = open(args[0]), c = open(args[0]);
        System.out.println(tryFor(a.readLock()) + " " + tryFor(b.readLock()) + " " + tryFor(c.writeLock()) + " " + tryFor(a.writeLock()));
        System.out.println(a.readLock().getParticipantNodes().size() + " " + a.writeLock().getParticipantNodes().size());
        a.readLock().release();
        b.readLock().release();
        System.out.println(tryFor(c.writeLock()) + " " + tryFor(a.readLock()) + " " + tryFor(c.readLock()));
        System.out.println(c.readLock().getParticipantNodes().toString().replaceAll("_c_.{36}", "ID"));
        c.writeLock().release();
        System.out.println(tryFor(a.readLock()) + " " + tryFor(b.writeLock()));
    }
}
