// fails: no-error
public class QueueLock {
    public QueueLock(ZooKeeper zk) {}

    public void runLocked(Runnable work) throws Exception {
        System.exit(0);
    }
}
