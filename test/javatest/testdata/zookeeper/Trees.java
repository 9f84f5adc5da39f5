import org.apache.zookeeper.CreateMode;
import org.apache.zookeeper.KeeperException;
import org.apache.zookeeper.ZKUtil;
import org.apache.zookeeper.ZooDefs.Ids;
import org.apache.zookeeper.ZooKeeper;

public class Trees {
    static void grow(ZooKeeper zk) throws Exception {
        for (String path : "/t /t/b /t/a /t/b/y /t/b/x /t/a/z /t/a/z/deep".split(" ")) zk.create(path, null, Ids.OPEN_ACL_UNSAFE, CreateMode.PERSISTENT);
    }

    public static void main(String[] args) throws Exception {
        ZooKeeper zk = new ZooKeeper(args[0], 10000, null);
        grow(zk);
        System.out.println(ZKUtil.listSubTreeBFS(zk, "/t") + " " + zk.getAllChildrenNumber("/t"));
        ZKUtil.visitSubTreeDFS(zk, "/t", false, (rc, path, ctx, name) -> System.out.println(rc + " " + path + " " + name));
        System.out.println(ZKUtil.deleteRecursive(zk, "/t", 3) + " " + zk.exists("/t", false));
        try {
            ZKUtil.deleteRecursive(zk, "/t");
        } catch (KeeperException e) {
            System.out.println(e.getMessage());
        }
        for (int perms : new int[] {0, 5, 26, 31}) System.out.println(ZKUtil.getPermString(perms));
        grow(zk);
        ZKUtil.deleteRecursive(zk, "/t", (rc, path, ctx) -> System.out.println(ctx + " " + path), "deleted");
        zk.close(5000);
    }
}
