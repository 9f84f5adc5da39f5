import java.util.ArrayList;
import java.util.List;
import org.apache.zookeeper.ZooKeeper;
import playground.Playground;

/** Looks a provider up, as often as its argument says. */
public class Consumer {
    /** What the provider had announced before, and the answer. */
    private record Lookup(String notice, String answer) {
    }

    private static final List<Lookup> answers = new ArrayList<>();

    public static void main(String[] args) throws Exception {
        ZooKeeper zk = new ZooKeeper(Playground.hosts(), 10_000, null);
        Registry registry = new Registry(zk);
        for (int i = 0; i < Integer.parseInt(args[0]); i++) {
            String notice = Playground.store.await("P says");
            answers.add(new Lookup(notice, registry.lookup()));
        }

        Thread.sleep(Long.MAX_VALUE);
    }
}
