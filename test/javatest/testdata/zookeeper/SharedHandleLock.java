import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.Lock;
import org.apache.zookeeper.CreateMode;
import org.apache.zookeeper.KeeperException;
import org.apache.zookeeper.ZooDefs.Ids;
import org.apache.zookeeper.ZooKeeper;

/** A Lock on one ephemeral node, for the threads of a pool that share a handle. */
public class SharedHandleLock implements Lock {
    private final ZooKeeper zk;
    private final ThreadLocal<Integer> depth = ThreadLocal.withInitial(() -> 0);
    private static int stock = 12;

    SharedHandleLock(ZooKeeper zk) { this.zk = zk; }

    @Override
    public boolean tryLock(long time, TimeUnit unit) throws InterruptedException {
        try {
            while (depth.get() == 0) {
                try {
                    zk.create("/lock", Thread.currentThread().getName().getBytes(), Ids.OPEN_ACL_UNSAFE, CreateMode.EPHEMERAL);
                    break;
                } catch (KeeperException.NodeExistsException held) {
                    Semaphore released = new Semaphore(0);
                    if (zk.exists("/lock", event -> released.release()) != null && !released.tryAcquire(time, unit)) return false;
                }
            }
        } catch (KeeperException e) {
            throw new IllegalStateException(e);
        }
        depth.set(depth.get() + 1);
        return true;
    }

    @Override
    public void unlock() {
        depth.set(depth.get() - 1);
        try {
            if (depth.get() == 0) zk.delete("/lock", -1);
        } catch (KeeperException | InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }

    @Override
    public void lock() {
        try {
            lockInterruptibly();
        } catch (InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }

    @Override public void lockInterruptibly() throws InterruptedException { tryLock(1, TimeUnit.DAYS); }
    @Override public boolean tryLock() { throw new UnsupportedOperationException(); }
    @Override public Condition newCondition() { throw new UnsupportedOperationException(); }

    public static void main(String[] args) throws Exception {
        ZooKeeper zk = new ZooKeeper(args[0], 10000, event -> { });
        Lock lock = new SharedHandleLock(zk);
        ExecutorService pool = Executors.newFixedThreadPool(3);
        lock.lock();
        lock.lock();
        lock.unlock();
        System.out.println(new String(zk.getData("/lock", false, null)) + " " + pool.submit(() -> lock.tryLock(50, TimeUnit.MILLISECONDS)).get());
        for (int i = 0; i < 6; i++) {
            pool.execute(() -> {
                lock.lock();
                try {
                    stock -= 2;
                    System.out.println("stock " + stock);
                } finally {
                    lock.unlock();
                }
            });
        }
        lock.unlock();
        pool.shutdown();
        System.out.println(pool.awaitTermination(1, TimeUnit.MINUTES) + " " + zk.exists("/lock", false));
        zk.close();
    }
}
