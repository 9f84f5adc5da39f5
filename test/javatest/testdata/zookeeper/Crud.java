import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import org.apache.zookeeper.CreateMode;
import org.apache.zookeeper.ZooDefs.Ids;
import org.apache.zookeeper.ZooKeeper;
import org.apache.zookeeper.data.Stat;

public class Crud {
    static String show(Stat s) {
        return "v" + s.getVersion() + " c" + s.getCversion() + " a" + s.getAversion() + " length " + s.getDataLength()
            + " children " + s.getNumChildren() + " owned " + (s.getEphemeralOwner() != 0) + " fresh " + (s.getCzxid() == s.getMzxid());
    }

    public static void main(String[] args) throws Exception {
        try (ZooKeeper zk = new ZooKeeper(args[0], 10000, null)) {
            System.out.println(zk.exists("/app", false));
            System.out.println(zk.create("/app", "one".getBytes(), Ids.OPEN_ACL_UNSAFE, CreateMode.PERSISTENT));
            Stat stat = new Stat();
            System.out.println(new String(zk.getData("/app", false, stat)) + " " + show(stat));
            System.out.println(stat.equals(zk.exists("/app", null)) + " " + (stat.getCtime() == stat.getMtime()));
            System.out.println(show(zk.setData("/app", "你好".getBytes(StandardCharsets.UTF_8), 0)));
            System.out.println(new String(zk.getData("/app", null, null), StandardCharsets.UTF_8));

            System.out.println(zk.create("/app/空", null, Ids.OPEN_ACL_UNSAFE, CreateMode.EPHEMERAL, stat) + " " + show(stat));
            System.out.println(stat.getEphemeralOwner() == zk.getSessionId());
            System.out.println(Arrays.toString(zk.getData("/app/空", false, null)));
            zk.setData("/app/空", new byte[0], -1);
            System.out.println(Arrays.toString(zk.getData("/app/空", false, null)));

            byte[] bytes = {0, -1, 127, -128};
            zk.setData("/app/空", bytes, -1);
            bytes[0] = 9;
            zk.getData("/app/空", false, null)[1] = 9;
            System.out.println(Arrays.toString(zk.getData("/app/空", false, null)));

            for (String name : "zebra apple mango kiwi fig".split(" ")) zk.create("/app/" + name, null, Ids.OPEN_ACL_UNSAFE, CreateMode.PERSISTENT);
            List<String> children = zk.getChildren("/app", false, stat);
            System.out.println(children + " " + children.getClass().getName() + " " + show(stat));
            zk.delete("/app/kiwi", 0);
            System.out.println(zk.getChildren("/app", false) + " " + zk.getAllChildrenNumber("/app") + " " + show(zk.exists("/app", false)));
        }
    }
}
