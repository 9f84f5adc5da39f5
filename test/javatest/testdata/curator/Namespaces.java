import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import org.apache.curator.framework.CuratorFramework;
import org.apache.curator.framework.CuratorFrameworkFactory;
import org.apache.curator.framework.WatcherRemoveCuratorFramework;
import org.apache.curator.framework.api.ACLProvider;
import org.apache.curator.framework.api.CuratorWatcher;
import org.apache.curator.retry.RetryNTimes;
import org.apache.zookeeper.AddWatchMode;
import org.apache.zookeeper.Watcher.WatcherType;
import org.apache.zookeeper.Watcher;
import org.apache.zookeeper.ZooDefs.Ids;
import org.apache.zookeeper.data.ACL;

public class Namespaces {
    public static void main(String[] args) throws Exception {
        try (CuratorFramework client = CuratorFrameworkFactory.builder().connectString(args[0]).sessionTimeoutMs(10000).namespace("shop/app")
                .authorization("digest", "ann:secret".getBytes()).defaultData("nothing".getBytes()).dontUseContainerParents()
                .aclProvider(new ACLProvider() {
                    public List<ACL> getDefaultAcl() { return Ids.CREATOR_ALL_ACL; }
                    public List<ACL> getAclForPath(String path) { return path.contains("open") ? Ids.OPEN_ACL_UNSAFE : null; }
                }).retryPolicy(new RetryNTimes(3, 100)).build()) {
            client.start();
            BlockingQueue<String> seen = new LinkedBlockingQueue<>();
            CuratorWatcher watcher = event -> seen.add(event.toString());
            client.checkExists().usingWatcher(watcher).forPath("/open/a");
            client.checkExists().usingWatcher(watcher).forPath("/open/a");
            System.out.println(client.create().creatingParentContainersIfNeeded().forPath("/open/a") + " " + seen.take());
            System.out.println(new String(client.getData().forPath("/open/a")) + " " + client.getChildren().forPath("/") + client.getNamespace());

            CuratorFramework shop = client.usingNamespace("shop");
            System.out.println(shop.getChildren().forPath("/") + " " + shop.getNamespace() + " " + (shop == client.usingNamespace("shop")));
            System.out.println(client.usingNamespace(null).getChildren().forPath("/shop/app"));

            Watcher tree = event -> seen.add(event.getType() + " " + event.getPath());
            shop.watchers().add().withMode(AddWatchMode.PERSISTENT_RECURSIVE).usingWatcher(tree).forPath("/app");
            client.setData().forPath("/open");
            System.out.println(seen.take());
            client.getChildren().usingWatcher(watcher).forPath("/open");
            client.watchers().remove(watcher).ofType(WatcherType.Children).forPath("/open");
            System.out.println(seen.take());
            client.watchers().removeAll().quietly().forPath("/open");

            WatcherRemoveCuratorFramework tidy = client.newWatcherRemoveCuratorFramework();
            tidy.getData().usingWatcher(watcher).forPath("/open/a");
            tidy.removeWatchers();
            System.out.println(seen.take() + " " + seen.size());
        }
    }
}
