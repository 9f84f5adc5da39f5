import java.util.ArrayList;
import java.util.List;
import org.apache.zookeeper.ZooKeeper;
import playground.Playground;

/** One copy of an application whose colour can be changed. */
public class App {
    private static final List<String> colours = new ArrayList<>();

    public static void main(String[] args) throws Exception {
        ZooKeeper zk = new ZooKeeper(Playground.hosts(), 10_000, null);
        new Setting(zk, "/config/colour", colours::add).read();

        Thread.sleep(Long.MAX_VALUE);
    }
}
