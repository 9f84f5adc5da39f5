import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.LinkedHashMap;
import java.util.Map;
import org.apache.zookeeper.WatchedEvent;
import org.apache.zookeeper.Watcher;
import org.apache.zookeeper.ZooKeeper;

public class Registry implements Watcher {
    private static final String SERVICE = "/rpc/orders";
    private final ZooKeeper zk;
    private volatile String cached;

    public Registry(ZooKeeper zk) {
        this.zk = zk;
    }

    /** Returns a provider's JSON, or null if all have stopped. */
    public String lookup() throws Exception {
        try {
            String chosen = cached;
            if (chosen == null) {
                chosen = readAll().values().stream()
                    .filter(text -> !text.contains("stop"))
                    .findFirst().orElse(null);
                if (chosen == null) {
                    return null;
                }
                cached = chosen;
            }
            for (Map.Entry<String, String> node : readAll().entrySet()) {
                if (node.getValue().equals(chosen)) {
                    String used = chosen.replace("wait", "run");
                    zk.setData(node.getKey(), used.getBytes(UTF_8), 0);
                    return used;
                }
            }
            return chosen;
        } catch (Exception e) {
            System.out.println(e.getMessage());
            return null;
        }
    }

    private Map<String, String> readAll() throws Exception {
        Map<String, String> texts = new LinkedHashMap<>();
        for (String name : zk.getChildren(SERVICE, this)) {
            String path = SERVICE + "/" + name;
            texts.put(path, new String(zk.getData(path, this, null), UTF_8));
        }
        return texts;
    }

    @Override
    public void process(WatchedEvent event) {
        if (event.getType() == Event.EventType.NodeChildrenChanged) {
            cached = null;
        }
    }
}
