// fails: exclusive
public class QueueLock {
    public QueueLock(ZooKeeper zk) {}

    public synchronized void runLocked(Runnable work) throws Exception {
        work.run();
    }
}
