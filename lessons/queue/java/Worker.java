import org.apache.zookeeper.ZooKeeper;
import playground.Playground;

/** A consumer. It does jobs for as long as it runs. */
public class Worker {
    public static void main(String[] args) throws Exception {
        ZooKeeper zk = new ZooKeeper(Playground.hosts(), 10_000, null);
        new JobQueue(zk).consume(Worker::work);

        Thread.sleep(Long.MAX_VALUE);
    }

    /** Stands for real work, such as sending an e-mail. */
    private static void work(String job) {
        Playground.store.add("done", job);
    }
}
