import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import org.apache.curator.framework.CuratorFramework;
import org.apache.curator.framework.CuratorFrameworkFactory;
import org.apache.curator.retry.ExponentialBackoffRetry;
import org.apache.curator.retry.RetryOneTime;
import org.apache.curator.utils.CloseableUtils;
import org.apache.curator.utils.EnsurePath;
import org.apache.curator.utils.ZKPaths;
import org.apache.zookeeper.CreateMode;
import org.apache.zookeeper.ZooDefs.Ids;
import org.apache.zookeeper.data.Stat;

public class Fluent {
    static void attempt(Callable<Object> call) {
        try {
            Object result = call.call();
            System.out.println(result instanceof Stat stat ? "version " + stat.getVersion() : result instanceof byte[] data ? new String(data) : result);
        } catch (Exception e) {
            System.out.println(e);
        }
    }

    public static void main(String[] args) throws Exception {
        CuratorFramework client = CuratorFrameworkFactory.newClient(args[0], new ExponentialBackoffRetry(1000, 3));
        attempt(() -> client.create());
        client.start();
        attempt(() -> client.getState() + " '" + client.getNamespace() + "' " + client.blockUntilConnected(1, TimeUnit.MINUTES));
        Stat stat = new Stat();
        attempt(() -> client.create().forPath("/a/b"));
        attempt(() -> client.create().creatingParentsIfNeeded().withMode(CreateMode.EPHEMERAL_SEQUENTIAL).forPath("/a/b/c-", "one".getBytes()));
        attempt(() -> client.create().storingStatIn(stat).creatingParentContainersIfNeeded().forPath("/a/box/d", new byte[2]) + stat.getDataLength());
        attempt(() -> client.create().withTtl(600000).withMode(CreateMode.PERSISTENT_WITH_TTL).forPath("/a/ttl"));
        attempt(() -> client.create().withProtection().withMode(CreateMode.EPHEMERAL).forPath("/a/b/safe").matches("/a/b/_c_.{36}-safe"));
        attempt(() -> client.create().orSetData().forPath("/a", "two".getBytes()));
        attempt(() -> client.create().idempotent().forPath("/a/box/d", new byte[2]));
        attempt(() -> client.create().idempotent().forPath("/a/box/d", new byte[3]));
        attempt(() -> client.create().forPath("a"));
        attempt(() -> client.getData().storingStatIn(stat).forPath("/a"));
        attempt(() -> client.setData().withVersion(stat.getVersion()).forPath("/a", "three".getBytes()));
        attempt(() -> client.setData().withVersion(stat.getVersion()).forPath("/a", "four".getBytes()));
        attempt(() -> client.setData().idempotent().withVersion(stat.getVersion()).forPath("/a", "three".getBytes()));
        attempt(() -> client.getChildren().forPath("/a"));
        attempt(() -> client.checkExists().forPath("/none"));
        attempt(() -> client.checkExists().creatingParentsIfNeeded().forPath("/p/q/r"));
        client.createContainers("/p/x/y");
        attempt(() -> client.setACL().withVersion(0).withACL(Ids.OPEN_ACL_UNSAFE).forPath("/p"));
        attempt(() -> client.getACL().storingStatIn(stat).forPath("/p") + " " + stat.getAversion());
        attempt(() -> client.delete().forPath("/p"));
        attempt(() -> client.delete().withVersion(3).forPath("/p/q"));
        attempt(() -> client.delete().guaranteed().deletingChildrenIfNeeded().forPath("/p"));
        attempt(() -> client.delete().forPath("/p"));
        attempt(() -> client.delete().quietly().forPath("/p"));
        new EnsurePath("/e/f").ensure(client.getZookeeperClient());
        attempt(() -> ZKPaths.getSortedChildren(client.getZookeeperClient().getZooKeeper(), "/a"));
        System.out.println(ZKPaths.makePath("a/", "/b/", "c", null, "/") + ZKPaths.makePath(null, "") + " " + ZKPaths.getPathAndNode("/a")
            + ZKPaths.getPathAndNode("/") + ZKPaths.split("/a/b") + ZKPaths.split("/") + ZKPaths.extractSequentialSuffix("/x-0000000012"));
        CloseableUtils.closeQuietly(client);
        attempt(() -> client.getData());
        attempt(() -> { client.start(); return null; });
        attempt(() -> CuratorFrameworkFactory.builder().connectString(args[0]).build());
        attempt(() -> CuratorFrameworkFactory.builder().connectString(args[0]).retryPolicy(new RetryOneTime(1)).namespace("/app").build());
    }
}
