import java.util.*;
import java.util.concurrent.*;
import org.apache.curator.framework.*;
import org.apache.curator.framework.recipes.cache.*;
import org.apache.curator.retry.RetryOneTime;

public class TreeCaching {
    static final BlockingQueue<String> heard = new LinkedBlockingQueue<>();

    static void hear(int count) throws InterruptedException {
        for (int i = 0; i < count; i++) System.out.println(heard.take());
    }

    static String brief(ChildData node) {
        if (node == null) return "nothing";
        return node.getPath() + "=" + (node.getData() == null ? null : new String(node.getData())) + "@"
                + node.getStat().getVersion();
    }

    /** Lets replies that are on their way arrive, so that the calls come in the same order every time. */
    static void settle() throws InterruptedException { Thread.sleep(500); }

    static void print(Object... values) { System.out.println(Arrays.deepToString(values)); }

    public static void main(String[] args) throws Exception {
        CuratorFramework client = CuratorFrameworkFactory.builder().connectString(args[0])
                .retryPolicy(new RetryOneTime(100)).defaultData(new byte[0]).build();
        client.start();
        client.blockUntilConnected();
        settle();
        client.create().creatingParentsIfNeeded().forPath("/tree/a/too/deep", "1".getBytes());
        TreeCache cache = TreeCache.newBuilder(client, "/tree").setMaxDepth(2).build();
        cache.getListenable().addListener(
                (c, event) -> heard.add(event.getType() + " " + brief(event.getData()) + " "
                + brief(event.getOldData())));
        cache.start();
        hear(4);
        client.setData().forPath("/tree/a", "2".getBytes());
        hear(1);
        client.create().forPath("/tree/b", "3".getBytes());
        hear(1);
        settle();
        print(cache.size(), cache.getCurrentChildren("/tree").keySet(), cache.getCurrentChildren("/none"),
                cache.getCurrentData("/tree/a/too/deep"));
        cache.iterator().forEachRemaining(node -> System.out.println(brief(node)));
        client.delete().forPath("/tree/b");
        hear(1);
        settle();
        cache.close();
        settle();
        TreeCache late = new TreeCache(client, "/late");
        late.getListenable().addListener((c, event) -> heard.add(event.getType() + " " + brief(event.getData())));
        late.start();
        hear(1);
        settle();
        client.create().forPath("/late", "4".getBytes());
        hear(1);
        settle();
        client.delete().forPath("/late");
        hear(1);
        settle();
        print(late.getCurrentData("/late"), heard);
        late.close();
        settle();
        client.close();
    }
}
