import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import org.apache.zookeeper.CreateMode;
import org.apache.zookeeper.KeeperException;
import org.apache.zookeeper.ZKUtil;
import org.apache.zookeeper.ZooDefs.Ids;
import org.apache.zookeeper.ZooDefs.Perms;
import org.apache.zookeeper.ZooKeeper;
import org.apache.zookeeper.data.ACL;
import org.apache.zookeeper.data.ClientInfo;
import org.apache.zookeeper.data.Id;
import org.apache.zookeeper.data.Stat;
import org.apache.zookeeper.server.auth.DigestAuthenticationProvider;

public class Permissions {
    static void tryAll(String who, ZooKeeper zk, String path) throws InterruptedException {
        List<Callable<Object>> calls = List.of(
            () -> new String(zk.getData(path, false, null)),
            () -> zk.setData(path, "new".getBytes(), -1).getDataLength(),
            () -> zk.create(path + "/" + who, null, Ids.OPEN_ACL_UNSAFE, CreateMode.EPHEMERAL),
            () -> zk.getACL(path, null).toString().replace("\n", ""));
        for (Callable<Object> call : calls) {
            try {
                System.out.println(who + ": " + call.call());
            } catch (Exception e) {
                System.out.println(who + ": " + e.getMessage());
            }
        }
    }

    public static void main(String[] args) throws Exception {
        System.out.println(DigestAuthenticationProvider.generateDigest("ann:se:cret") + " " + DigestAuthenticationProvider.generateDigest("bare"));
        ZooKeeper ann = new ZooKeeper(args[0], 10000, null), bob = new ZooKeeper(args[0], 10000, null);
        ann.addAuthInfo("digest", "ann:secret".getBytes());
        for (ClientInfo info : ann.whoAmI()) {
            if (info.getAuthScheme().equals("digest")) System.out.println(info.getUser());
        }
        ann.create("/private", "mine".getBytes(), Ids.CREATOR_ALL_ACL, CreateMode.PERSISTENT);
        tryAll("ann", ann, "/private");
        tryAll("nobody", bob, "/private");

        List<ACL> shared = new ArrayList<>(Ids.CREATOR_ALL_ACL);
        shared.add(new ACL(Perms.READ | Perms.CREATE, new Id("digest", DigestAuthenticationProvider.generateDigest("bob:pw"))));
        System.out.println(ann.setACL("/private", shared, 0).getAversion());
        bob.addAuthInfo("digest", "bob:pw".getBytes());
        tryAll("bob", bob, "/private");
        Stat stat = new Stat();
        System.out.println(ZKUtil.aclToString(ann.getACL("/private", stat)) + " " + stat.getNumChildren());

        ann.create("/notice", "read me".getBytes(), Ids.READ_ACL_UNSAFE, CreateMode.PERSISTENT);
        tryAll("ann", ann, "/notice");
        try {
            ann.setACL("/private", Arrays.asList(new ACL(Perms.ALL, new Id("digest", "no colon"))), -1);
        } catch (KeeperException.InvalidACLException e) {
            System.out.println(e.getMessage());
        }
        ann.close();
        bob.close();
    }
}
