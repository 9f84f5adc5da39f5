import org.apache.zookeeper.*;

/** The connection can be there before the main thread waits for it. */
public class EarlyNotify {
    static final Object monitor = new Object();
    static boolean connected;

    public static void main(String[] args) throws Exception {
        ZooKeeper zk = new ZooKeeper("localhost:2181", 30_000, event -> {
            synchronized (monitor) {
                connected = true;
                monitor.notifyAll();
            }
        });
        synchronized (monitor) {
            //+ while (!connected)
            monitor.wait();
        }
        zk.close();
    }
}
