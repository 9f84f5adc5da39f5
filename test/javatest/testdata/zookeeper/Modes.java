import java.util.TreeSet;
import org.apache.zookeeper.CreateMode;
import org.apache.zookeeper.KeeperException;
import org.apache.zookeeper.ZooDefs.Ids;
import org.apache.zookeeper.ZooKeeper;
import org.apache.zookeeper.data.Stat;

public class Modes {
    public static void main(String[] args) throws Exception {
        ZooKeeper zk = new ZooKeeper(args[0], 10000, null);
        zk.create("/m", null, Ids.OPEN_ACL_UNSAFE, CreateMode.PERSISTENT);
        for (CreateMode mode : CreateMode.values()) {
            System.out.println(mode + " " + mode.toFlag() + " " + mode.isEphemeral() + " " + mode.isSequential() + " "
                + mode.isContainer() + " " + mode.isTTL() + " " + (CreateMode.fromFlag(mode.toFlag()) == mode));
            Stat stat = new Stat();
            String path = zk.create("/m/" + mode.ordinal() + "-", new byte[3], Ids.OPEN_ACL_UNSAFE, mode, stat, mode.isTTL() ? 600000 : -1);
            System.out.println(path + " " + stat.getDataLength() + " " + (stat.getEphemeralOwner() == zk.getSessionId()));
            try {
                zk.create("/m/x", null, Ids.OPEN_ACL_UNSAFE, mode, null, mode.isTTL() ? 0 : 5);
            } catch (IllegalArgumentException e) {
                System.out.println(e.getMessage());
            }
        }
        System.out.println(zk.create("/m/", null, Ids.OPEN_ACL_UNSAFE, CreateMode.EPHEMERAL_SEQUENTIAL));
        System.out.println(zk.create("/m/box", null, Ids.OPEN_ACL_UNSAFE, CreateMode.CONTAINER));
        System.out.println(CreateMode.fromFlag(9, CreateMode.CONTAINER));
        try {
            CreateMode.fromFlag(9);
        } catch (KeeperException e) {
            System.out.println(e);
        }
        TreeSet<String> mine = new TreeSet<>();
        for (String path : zk.getEphemerals()) mine.add(path.substring(path.indexOf("/m/")));
        System.out.println(mine + " " + zk.getEphemerals("/elsewhere"));
        zk.close();

        ZooKeeper later = new ZooKeeper(args[0], 10000, null);
        System.out.println(new TreeSet<>(later.getChildren("/m", false)));
        later.close();
    }
}
