// fails: served
public class QueueLock {
    public QueueLock(ZooKeeper zk) {}

    public void runLocked(Runnable work) throws Exception {
        // Nothing.
    }
}
