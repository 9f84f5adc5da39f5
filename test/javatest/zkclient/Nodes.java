import java.util.*;
import java.util.concurrent.Callable;
import org.I0Itec.zkclient.ZkClient;
import org.I0Itec.zkclient.serialize.BytesPushThroughSerializer;
import org.apache.zookeeper.*;
import org.apache.zookeeper.data.Stat;

public class Nodes {
    static void print(Object... values) { System.out.println(Arrays.deepToString(values)); }

    static void attempt(Callable<Object> call) {
        try {
            System.out.println(call.call());
        } catch (Exception e) {
            System.out.println(e);
        }
    }

    public static void main(String[] args) {
        ZkClient client = new ZkClient(args[0]), raw = new ZkClient(args[0], 10000, 10000, new BytesPushThroughSerializer());
        client.createPersistent("/app/a/b", true);
        client.createPersistent("/app/a/b", true);
        print(client.createEphemeralSequential("/app/n-", "hi"), new TreeSet<>(client.getChildren("/app")));
        print(client.<Object>readData("/app"), client.<Object>readData("/none", true), client.countChildren("/none"));
        attempt(() -> client.create("/app", null, CreateMode.PERSISTENT));
        attempt(() -> client.readData("/none"));
        attempt(() -> client.delete("/app"));
        attempt(() -> client.writeDataReturnStat("/app", 1, 7));

        // Values are serialized Java objects, and so plain text from another client cannot be read.
        print(client.<String>readData("/app/n-0000000001"), raw.<byte[]>readData("/app/n-0000000001"));
        raw.writeData("/app/a", "text".getBytes());
        attempt(() -> client.readData("/app/a"));

        client.writeData("/app", 1);
        client.<Integer>updateDataSerialized("/app", old -> {
            if (old == 1) client.writeData("/app", 10);
            return old + 1;
        });
        Stat stat = new Stat();
        print(client.<Integer>readData("/app", stat), stat.getVersion(), client.getAcl("/app").getKey().get(0).getPerms());
        print(client.multi(List.of(Op.check("/app", 3), Op.delete("/app/a/b", 0))).size(), client.getCreationTime("/none"));
        print(client.delete("/none"), client.deleteRecursive("/app"), client.exists("/app"));

        raw.createEphemeral("/mine");
        raw.close();
        print(client.exists("/mine"));
        attempt(() -> raw.exists("/mine"));
        client.close();
    }
}
