// error: Playground.enter is for the lesson
public class QueueLock {
    public QueueLock(ZooKeeper zk) {}

    public void runLocked(Runnable work) throws Exception {
        Playground.enter(Playground.name());
    }
}
