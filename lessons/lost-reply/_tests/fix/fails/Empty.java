// fails: exclusive
public class QueueLock {
    public QueueLock(ZooKeeper zk) {}

    public void lock() {}

    public void unlock() {}
}
