import java.util.concurrent.*;
import org.I0Itec.zkclient.*;
import org.apache.zookeeper.Watcher.Event.KeeperState;

public class Subscriptions {
    static final BlockingQueue<String> heard = new LinkedBlockingQueue<>();

    static void hear(int count) throws InterruptedException {
        for (int i = 0; i < count; i++) System.out.println(heard.take());
    }

    public static void main(String[] args) throws Exception {
        ZkConnection connection = new ZkConnection(args[0]);
        ZkClient client = new ZkClient(connection), other = new ZkClient(args[0]);
        System.out.println(client.subscribeChildChanges("/group", (path, children) -> heard.add(path + " has " + children)));
        other.createPersistent("/group");
        hear(1);
        other.createPersistent("/group/a");
        hear(1);
        other.delete("/group/a");
        hear(1);
        other.delete("/group");
        hear(1);

        IZkDataListener listener = new IZkDataListener() {
            public void handleDataChange(String path, Object data) { heard.add(path + " is " + data); }
            public void handleDataDeleted(String path) { heard.add(path + " is gone"); }
        };
        client.subscribeDataChanges("/config", listener);
        other.createPersistent("/config", "one");
        hear(1);
        other.writeData("/config", "two");
        hear(1);

        // After an expiry it opens a session by itself, and tells every listener though nothing has changed.
        client.subscribeStateChanges(new IZkStateListener() {
            public void handleStateChanged(KeeperState state) { heard.add("state " + state); }
            public void handleNewSession() { heard.add("new session"); }
            public void handleSessionEstablishmentError(Throwable error) { heard.add("failed: " + error); }
        });
        connection.getZookeeper().getTestable().injectSessionExpiration();
        hear(5);
        other.delete("/config");
        hear(1);

        client.unsubscribeDataChanges("/config", listener);
        other.createPersistent("/config", "unheard");
        System.out.println(client.waitUntilExists("/never", TimeUnit.MILLISECONDS, 100) + " " + client.numberOfListeners() + " " + heard);
        client.close();
        other.close();
    }
}
