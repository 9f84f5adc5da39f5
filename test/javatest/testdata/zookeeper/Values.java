import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import org.apache.zookeeper.CreateMode;
import org.apache.zookeeper.Op;
import org.apache.zookeeper.OpResult;
import org.apache.zookeeper.WatchedEvent;
import org.apache.zookeeper.Watcher.Event.EventType;
import org.apache.zookeeper.Watcher.Event.KeeperState;
import org.apache.zookeeper.ZooDefs.Ids;
import org.apache.zookeeper.ZooDefs.Perms;
import org.apache.zookeeper.data.ACL;
import org.apache.zookeeper.data.ClientInfo;
import org.apache.zookeeper.data.Id;
import org.apache.zookeeper.data.Stat;

public class Values {
    public static void main(String[] args) {
        Stat stat = new Stat(1L << 40, 2, 3, 4, 5, 6, 7, -8, 9, 10, 11), copy = new Stat();
        System.out.println(stat + "|" + copy + "|" + stat.hashCode() + " " + copy.hashCode() + " " + stat.compareTo(copy) + " " + copy.compareTo(stat));
        copy.setCzxid(stat.getCzxid());
        copy.setMzxid(stat.getMzxid());
        copy.setCtime(stat.getCtime());
        copy.setMtime(stat.getMtime());
        copy.setVersion(stat.getVersion());
        copy.setCversion(stat.getCversion());
        copy.setAversion(stat.getAversion());
        copy.setEphemeralOwner(stat.getEphemeralOwner());
        copy.setDataLength(stat.getDataLength());
        copy.setNumChildren(stat.getNumChildren());
        System.out.println(stat.equals(copy) + " " + stat.equals("stat"));
        copy.setPzxid(stat.getPzxid());
        System.out.println(stat.equals(copy));

        Id odd = new Id("digest", "a,b}c%d\ne");
        ACL acl = new ACL(Perms.READ | Perms.ADMIN, odd);
        System.out.println(odd + "|" + acl + "|" + odd.hashCode() + " " + acl.hashCode() + " " + odd.compareTo(Ids.ANYONE_ID_UNSAFE));
        System.out.println(Ids.OPEN_ACL_UNSAFE + " " + Ids.CREATOR_ALL_ACL + " " + Ids.READ_ACL_UNSAFE + " " + new Id() + new ACL());
        System.out.println(new ACL(31, new Id("world", "anyone")).equals(Ids.OPEN_ACL_UNSAFE.get(0)) + " " + acl.compareTo(new ACL(17, Ids.AUTH_IDS)));
        System.out.println(new HashSet<>(Arrays.asList(acl, Ids.OPEN_ACL_UNSAFE.get(0), Ids.READ_ACL_UNSAFE.get(0), new ACL(17, odd))));
        System.out.println(new ClientInfo("ip", "::1") + " " + new ClientInfo("ip", "::1").hashCode());
        System.out.println(Stat.signature() + ACL.signature() + Id.signature() + ClientInfo.signature());
        try {
            acl.compareTo(odd);
        } catch (ClassCastException e) {
            System.out.println(e.getMessage());
        }

        WatchedEvent event = new WatchedEvent(EventType.NodeDeleted, KeeperState.SyncConnected, "/x");
        System.out.println(event + " " + event.getWrapper() + event.equals(new WatchedEvent(event.getType(), event.getState(), "/x")));

        Op[] ops = {
            Op.create("/a", new byte[] {1}, Ids.OPEN_ACL_UNSAFE, CreateMode.PERSISTENT), Op.create("/b", new byte[] {1}, Ids.OPEN_ACL_UNSAFE, 0),
            Op.create("/a", null, Ids.OPEN_ACL_UNSAFE, CreateMode.CONTAINER), Op.create("/a", null, Ids.OPEN_ACL_UNSAFE, 5, 1000),
            Op.delete("/a", 1), Op.check("/a", 1), Op.setData("/a", new byte[2], 1), Op.getData("/a"), Op.getChildren("/a"),
        };
        for (Op op : ops) {
            System.out.println(op.getClass().getName() + " " + op.getType() + " " + op.getKind() + " " + op.getPath() + " " + op.hashCode()
                + " " + Arrays.asList(ops).indexOf(op));
        }
        OpResult[] results = {
            new OpResult.CreateResult("/a"), new OpResult.CreateResult("/a", stat), new OpResult.DeleteResult(), new OpResult.CheckResult(),
            new OpResult.SetDataResult(stat), new OpResult.SetDataResult(copy), new OpResult.ErrorResult(-101),
            new OpResult.GetChildrenResult(List.of("a")), new OpResult.GetDataResult(new byte[1], stat), new OpResult.DeleteResult(),
        };
        for (OpResult result : results) System.out.println(result.getType() + " " + result.hashCode() + " " + Arrays.asList(results).indexOf(result));
    }
}
