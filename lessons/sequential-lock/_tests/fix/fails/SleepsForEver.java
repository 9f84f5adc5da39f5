// fails: progress
public class QueueLock {
    public QueueLock(ZooKeeper zk) {}

    public void runLocked(Runnable work) throws Exception {
        Thread.sleep(Long.MAX_VALUE);
    }
}
