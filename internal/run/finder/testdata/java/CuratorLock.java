public class CuratorLock {
    private final InterProcessMutex mutex;

    public CuratorLock() {
        CuratorFramework client = CuratorFrameworkFactory.newClient("localhost:2181", new ExponentialBackoffRetry(1000, 3));
        client.start();
        mutex = new InterProcessMutex(client, "/locks/orders");
    }

    public void lock() throws Exception {
        mutex.acquire();
    }

    public void unlock() throws Exception {
        mutex.release();
    }
}
