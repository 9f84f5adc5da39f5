// fails: exclusive
public class NameLock {
    public NameLock(ZooKeeper zk) {}

    public synchronized void runLocked(Runnable work) throws Exception {
        work.run();
    }
}
