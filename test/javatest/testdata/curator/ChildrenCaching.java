import java.util.*;
import java.util.concurrent.*;
import org.apache.curator.framework.*;
import org.apache.curator.framework.recipes.cache.*;
import org.apache.curator.retry.RetryOneTime;

public class ChildrenCaching {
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
        client.create().creatingParentsIfNeeded().forPath("/group/a", "1".getBytes());
        PathChildrenCacheListener listener = (c, event) -> heard.add(Thread.currentThread().getName()
                + " " + event.getType() + " " + brief(event.getData())
                + (event.getInitialData() == null ? "" : " of " + event.getInitialData().size()));
        PathChildrenCache cache = new PathChildrenCache(client, "/group", true);
        cache.getListenable().addListener(listener);
        cache.start(PathChildrenCache.StartMode.POST_INITIALIZED_EVENT);
        hear(2);
        client.create().forPath("/group/b", "2".getBytes());
        hear(1);
        client.setData().forPath("/group/a", "3".getBytes());
        hear(1);
        print(cache.getCurrentData().stream().map(ChildrenCaching::brief).toList(),
                cache.clearDataBytes("/group/a", 7));
        client.delete().forPath("/group/b");
        hear(1);
        settle();
        cache.close();
        settle();
        PathChildrenCache ready = new PathChildrenCache(client, "/group", false);
        ready.getListenable().addListener(listener);
        ready.start(PathChildrenCache.StartMode.BUILD_INITIAL_CACHE);
        print(brief(ready.getCurrentData("/group/a")));
        settle();
        client.setData().forPath("/group/a", "4".getBytes());
        hear(1);
        ready.close();
        settle();
        print(heard);
        client.close();
    }
}
