import org.apache.zookeeper.AddWatchMode;
import org.apache.zookeeper.WatchedEvent;
import org.apache.zookeeper.ZooKeeper;
import playground.Playground;

/** Clients A and B. Each watches /w in the mode that it is given. */
public class Observer {
    public static void main(String[] args) throws Exception {
        ZooKeeper zk = new ZooKeeper(Playground.hosts(), 10_000, null);
        zk.addWatch("/w", Observer::process,
            AddWatchMode.valueOf(args[0]));

        Thread.sleep(Long.MAX_VALUE);
    }

    private static void process(WatchedEvent event) {
        System.out.println(event.getType() + " " + event.getPath());
    }
}
