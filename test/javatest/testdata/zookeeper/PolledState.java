import org.apache.zookeeper.ZooKeeper;

/** Waits for its connection in the ways that tutorials use instead of a latch, and never closes. */
public class PolledState {
    static volatile boolean connected;

    public static void main(String[] args) throws Exception {
        ZooKeeper sleepy = new ZooKeeper(args[0], 10000, null);
        while (sleepy.getState() != ZooKeeper.States.CONNECTED) Thread.sleep(20);
        System.out.println(sleepy.getState());

        ZooKeeper busy = new ZooKeeper(args[0], 10000, event -> { });
        while (!busy.getState().isConnected()) { }
        System.out.println(busy.getState());

        ZooKeeper flagged = new ZooKeeper(args[0], 10000, event -> connected = true);
        while (!connected) { }
        System.out.println(flagged.getState());
    }
}
