import java.util.Arrays;
import java.util.List;
import org.apache.zookeeper.AsyncCallback;
import org.apache.zookeeper.CreateMode;
import org.apache.zookeeper.ZooDefs.Ids;
import org.apache.zookeeper.ZooKeeper;
import org.apache.zookeeper.data.ACL;
import org.apache.zookeeper.data.Stat;

/** One object is every kind of callback, so only the request can say which method is meant. */
public class Callbacks implements AsyncCallback.StringCallback, AsyncCallback.Create2Callback, AsyncCallback.StatCallback,
        AsyncCallback.DataCallback, AsyncCallback.ChildrenCallback, AsyncCallback.VoidCallback, AsyncCallback.ACLCallback,
        AsyncCallback.AllChildrenNumberCallback, AsyncCallback.EphemeralsCallback {
    static void say(String kind, int rc, Object... rest) {
        for (int i = 0; i < rest.length; i++) {
            if (rest[i] instanceof Stat stat) rest[i] = "version " + stat.getVersion();
        }
        System.out.println(kind + " " + rc + " " + Arrays.deepToString(rest) + " " + Thread.currentThread().getName());
    }

    public void processResult(int rc, String path, Object ctx, String name) { say("string", rc, path, ctx, name); }
    public void processResult(int rc, String path, Object ctx, String name, Stat stat) { say("create2", rc, path, ctx, name, stat); }
    public void processResult(int rc, String path, Object ctx, Stat stat) { say("stat", rc, path, ctx, stat); }
    public void processResult(int rc, String path, Object ctx, byte[] data, Stat stat) { say("data", rc, path, ctx, data, stat); }
    public void processResult(int rc, String path, Object ctx, List<String> children) { say("children", rc, path, ctx, children); }
    public void processResult(int rc, String path, Object ctx) { say("void", rc, path, ctx); }
    public void processResult(int rc, String path, Object ctx, List<ACL> acl, Stat stat) { say("acl", rc, path, ctx, acl, stat); }
    public void processResult(int rc, String path, Object ctx, int number) { say("number", rc, path, ctx, number); }
    public void processResult(int rc, Object ctx, List<String> paths) { say("ephemerals", rc, ctx, paths.size()); }

    public static void main(String[] args) throws Exception {
        ZooKeeper zk = new ZooKeeper(args[0], 10000, null);
        Callbacks all = new Callbacks();
        for (String path : new String[] {"/c", "/no/parent"}) {
            zk.create(path, new byte[] {1, 2}, Ids.OPEN_ACL_UNSAFE, CreateMode.PERSISTENT, (AsyncCallback.StringCallback) all, 1);
            zk.create(path + "/s-", null, Ids.OPEN_ACL_UNSAFE, CreateMode.EPHEMERAL_SEQUENTIAL, (AsyncCallback.Create2Callback) all, 2);
            zk.create(path + "/box", null, Ids.OPEN_ACL_UNSAFE, CreateMode.CONTAINER, (AsyncCallback.StringCallback) all, 3);
            zk.create(path + "/bare", null, null, CreateMode.PERSISTENT, (AsyncCallback.StringCallback) all, 4);
            zk.exists(path, false, all, null);
            zk.getData(path, false, all, null);
            zk.setData(path, null, 0, all, null);
            zk.setData(path, null, 1, null, "no callback");
            zk.getChildren(path, false, all, null);
            zk.getChildren(path, null, (rc, p, ctx, children, stat) -> say("children2", rc, p, children, stat), null);
            zk.setACL(path, Ids.OPEN_ACL_UNSAFE, 0, all, null);
            zk.getACL(path, new Stat(), all, null);
            zk.getAllChildrenNumber(path, all, null);
            zk.getEphemerals(all, "mine");
            zk.sync(path, all, null);
            zk.delete(path, -1, all, null);
        }
        zk.close(5000);
    }
}
