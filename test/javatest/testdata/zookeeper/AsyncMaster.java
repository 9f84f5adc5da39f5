import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import org.apache.zookeeper.AsyncCallback;
import org.apache.zookeeper.CreateMode;
import org.apache.zookeeper.KeeperException.Code;
import org.apache.zookeeper.KeeperException;
import org.apache.zookeeper.Op;
import org.apache.zookeeper.Watcher.Event.EventType;
import org.apache.zookeeper.ZooDefs.Ids;
import org.apache.zookeeper.ZooKeeper;

/** Masters that do everything by callbacks: whoever creates /master assigns the tasks. */
public class AsyncMaster {
    static final BlockingQueue<String> log = new LinkedBlockingQueue<>();

    final ZooKeeper zk;
    final String id;

    AsyncMaster(String address, String id) throws IOException {
        this.zk = new ZooKeeper(address, 15000, event -> { });
        this.id = id;
    }

    AsyncCallback.StringCallback created = new AsyncCallback.StringCallback() {
        public void processResult(int rc, String path, Object ctx, String name) {
            switch (Code.get(rc)) {
                case OK:
                    log.add(id + " is master");
                    listTasks();
                    break;
                case NODEEXISTS:
                    watchMaster();
                    break;
                default:
                    log.add(KeeperException.create(Code.get(rc), path).toString());
            }
        }
    };

    void runForMaster() { zk.create("/master", id.getBytes(), Ids.OPEN_ACL_UNSAFE, CreateMode.EPHEMERAL, created, null); }

    void watchMaster() {
        zk.getData("/master", event -> {
            if (event.getType() == EventType.NodeDeleted) runForMaster();
        }, (rc, path, ctx, data, stat) -> log.add(id + " follows " + new String(data)), null);
    }

    void listTasks() {
        zk.getChildren("/tasks", event -> {
            if (event.getType() == EventType.NodeChildrenChanged) listTasks();
        }, (rc, path, ctx, tasks) -> {
            if (tasks != null) tasks.forEach(this::assign);
        }, null);
    }

    void assign(String task) {
        zk.multi(Arrays.asList(Op.delete("/tasks/" + task, -1), Op.create("/done/" + task, null, Ids.OPEN_ACL_UNSAFE, CreateMode.PERSISTENT)),
            (rc, path, ctx, results) -> {
                if (rc == 0) log.add(id + " assigned " + ctx);
            }, task);
    }

    public static void main(String[] args) throws Exception {
        ZooKeeper client = new ZooKeeper(args[0], 15000, null);
        for (String path : List.of("/tasks", "/done")) client.create(path, null, Ids.OPEN_ACL_UNSAFE, CreateMode.PERSISTENT);
        AsyncMaster first = new AsyncMaster(args[0], "m1"), backup = new AsyncMaster(args[0], "m2");
        first.runForMaster();
        System.out.println(log.take());
        backup.runForMaster();
        System.out.println(log.take());
        for (int i = 0; i < 4; i++) {
            if (i == 2) {
                first.zk.close();
                System.out.println(log.take());
            }
            client.create("/tasks/task-", null, Ids.OPEN_ACL_UNSAFE, CreateMode.PERSISTENT_SEQUENTIAL);
            System.out.println(log.take());
        }
        System.out.println(client.getChildren("/done", false));
    }
}
