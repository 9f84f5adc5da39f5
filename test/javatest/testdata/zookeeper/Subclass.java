import java.io.IOException;
import java.util.List;
import org.apache.zookeeper.CreateMode;
import org.apache.zookeeper.KeeperException;
import org.apache.zookeeper.Op;
import org.apache.zookeeper.OpResult;
import org.apache.zookeeper.Watcher;
import org.apache.zookeeper.ZooDefs.Ids;
import org.apache.zookeeper.ZooKeeper;
import org.apache.zookeeper.data.ACL;
import org.apache.zookeeper.data.Stat;

public class Subclass extends ZooKeeper {
    private int closes;

    Subclass(String address) throws IOException { super(address, 10000, event -> { }); }

    @Override
    public String create(String path, byte[] data, List<ACL> acl, CreateMode mode) throws KeeperException, InterruptedException {
        int slash = path.lastIndexOf('/');
        if (slash > 0 && exists(path.substring(0, slash), false) == null) create(path.substring(0, slash), null, acl, CreateMode.PERSISTENT);
        return super.create(path, data, acl, mode);
    }

    @Override
    public Stat exists(String path, Watcher watcher) throws KeeperException, InterruptedException {
        System.out.println("exists " + path + " " + (watcher != null));
        return super.exists(path, watcher);
    }

    @Override
    public List<OpResult> multi(Iterable<Op> ops) throws InterruptedException, KeeperException {
        for (Op op : ops) System.out.println("multi " + op.getPath());
        return super.multi(ops);
    }

    // The library's own helpers must not be taken for these.
    String on(int op, String path) { return "mine"; }
    public void call() { System.out.println("called"); }

    @Override
    public synchronized void close() throws InterruptedException {
        System.out.println("close " + ++closes);
        super.close();
    }

    public static void main(String[] args) throws Exception {
        try (Subclass zk = new Subclass(args[0])) {
            System.out.println(zk.create("/a/b/c", null, Ids.OPEN_ACL_UNSAFE, CreateMode.EPHEMERAL));
            zk.exists("/a", true);
            var described = new Stat() {
                String numChildren = "unknown";

                @Override
                public void setNumChildren(int count) { numChildren = count + " child"; }
            };
            zk.getData("/a", false, described);
            System.out.println(described.numChildren + " " + described.getNumChildren() + " " + described.getCversion());
            zk.transaction().delete("/a/b/c", -1).commit();
            zk.call();
            System.out.println(zk.close(5000));
        }
    }
}
