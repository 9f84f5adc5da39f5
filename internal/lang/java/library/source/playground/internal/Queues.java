package playground.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.apache.curator.framework.CuratorFramework;
import org.apache.curator.utils.ZKPaths;
import org.apache.zookeeper.KeeperException;

/** The queues of sequential nodes under Curator's locks and elections. */
public final class Queues {
    public static final String READER = "__READ__", WRITER = "__WRIT__";

    private Queues() {}

    /** Names begin with a random id, so the order is that of what follows the lock's name. */
    public static List<String> sorted(List<String> names, String lockName) {
        // Every waiter sorts the whole queue each time that it wakes, so each name is taken apart only once.
        String[] keyed = new String[names.size()];
        for (int i = 0; i < keyed.length; i++) keyed[i] = number(names.get(i), lockName) + "\0" + names.get(i);
        Arrays.sort(keyed);
        List<String> queue = new ArrayList<>(keyed.length);
        for (String key : keyed) queue.add(key.substring(key.indexOf('\0') + 1));
        return queue;
    }

    private static String number(String name, String lockName) {
        return lockName.equals(READER) || lockName.equals(WRITER) ? after(after(name, READER), WRITER) : after(name, lockName);
    }

    private static String after(String name, String part) {
        int at = name.lastIndexOf(part);
        return at < 0 ? name : name.substring(at + part.length());
    }

    public static List<String> list(CuratorFramework client, String basePath, String lockName) throws Exception {
        try {
            return sorted(client.getChildren().forPath(basePath), lockName);
        } catch (KeeperException.NoNodeException nobodyYet) {
            return new ArrayList<>();
        }
    }

    public static List<String> paths(CuratorFramework client, String basePath, String lockName) throws Exception {
        List<String> queue = list(client, basePath, lockName);
        queue.replaceAll(name -> ZKPaths.makePath(basePath, name));
        return Collections.unmodifiableList(queue);
    }
}
