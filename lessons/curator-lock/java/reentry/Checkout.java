import static java.util.concurrent.TimeUnit.SECONDS;

import org.apache.curator.framework.CuratorFramework;
import org.apache.curator.framework.recipes.locks.InterProcessMutex;

public class Checkout {
    private final InterProcessMutex lock;

    public Checkout(CuratorFramework client) {
        lock = new InterProcessMutex(client, "/locks/orders");
    }

    /** Returns true if the order has run, and false for "busy". */
    public boolean tryOrder(Runnable order) throws Exception {
        if (!lock.acquire(2, SECONDS)) {
            return false;
        }
        try {
            return reserveStock(order);
        } finally {
            lock.release();
        }
    }

    private boolean reserveStock(Runnable order) throws Exception {
        if (!lock.acquire(2, SECONDS)) {
            return false;
        }
        try {
            order.run();
            return true;
        } finally {
            lock.release();
        }
    }
}
